import { textContent } from 'domutils';
import * as z from 'zod';
import { parsePage } from '../../forums/pages/dom.ts';
import { absent, refused } from '../forum/answers.ts';
import { type Api, createApi } from '../forum/api.ts';
import { PlatformFault } from '../platform/faults.ts';
import { createHttp, type Http, jsonIn } from '../platform/http.ts';
import type { Connection } from '../platform/platform.ts';
import { SECOND } from '../platform/timer.ts';

export const LABEL = 'NodeBB';
export const WHO_AM_I = '/api/self';
const POST_DELAY = 10 * SECOND;

/** Someone on another server has an address for an id. */
export const Id = z.union([z.int(), z.string()]).transform(String);
export const Flag = z.union([z.boolean(), z.number()]).nullish().transform(Boolean);
/** Names come escaped for HTML. */
export const Name = z.string().transform((html) => textContent(parsePage(html)));
export const User = z.object({ uid: Id, username: Name });

/** What the write API answers. */
export function responseOf<Shape>(shape: z.ZodType<Shape>): z.ZodType<Shape> {
  return z.object({ status: z.object({ code: z.literal('ok') }), response: shape }).transform((body) => body.response);
}
export const Done = responseOf(z.object({}));

/** From the write API, and from a page. */
const Failure = z.union([
  z.object({ status: z.object({ message: z.string() }) }).transform(({ status }) => status.message),
  z.object({ path: z.string(), title: z.string() }).transform(({ title }) => title),
]);

export function revoked(): PlatformFault {
  return new PlatformFault('revoked', 'NodeBB does not take the token. Make one at ACP > Settings > API Access.');
}

export function createClient({ address, secret, timer }: Connection): Api {
  const headers = { authorization: `Bearer ${secret}` };
  const plain = createHttp({ label: LABEL, address, timer, perMinute: 120, headers });
  // Errors have no codes, so they are asked for in English.
  const http: Http = (path, request) => plain(path, { ...request, query: { ...request?.query, lang: 'en-GB' } });
  return createApi(LABEL, http, async (reply, { gone, json, method }) => {
    const reason = jsonIn(reply, Failure);
    // A bad token makes us a guest, who is refused like a member without the right.
    const status = [403, 404].includes(reply.status) ? (await http(WHO_AM_I)).status : reply.status;
    if (status === 401) return revoked();
    if (reason === undefined) return undefined;
    if (/only post once every|too many messages|required to wait/.test(reason)) {
      const wait = Number(/(\d+) second/.exec(reason)?.[1]) * SECOND || POST_DELAY;
      return new PlatformFault('rate-limit', 'NodeBB has asked the bridge to slow down.', wait);
    }
    const isHidden = reply.status === 403 && (gone !== 'thread-gone' || !(json || method));
    if (gone && (reply.status === 404 || isHidden)) return absent(gone);
    return refused(LABEL, gone === 'thread-gone' ? reason : undefined);
  });
}

/** Guests, and people on other servers, cannot be players. */
export function isMember(id: string): boolean {
  return /^[1-9]\d*$/.test(id);
}
