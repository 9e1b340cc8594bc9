import * as z from 'zod';
import { absent, refused } from '../forum/answers.ts';
import { type Api, createApi } from '../forum/api.ts';
import { PlatformFault } from '../platform/faults.ts';
import { createHttp, type Http, jsonIn } from '../platform/http.ts';
import type { Connection } from '../platform/platform.ts';
import { MINUTE, type Timer } from '../platform/timer.ts';

export const LABEL = 'Discourse';
export const WHO_AM_I = '/session/current.json';
/** All of a site's admin keys share 60 requests a minute. */
const PER_MINUTE = 60;
/** So many may go at once, which keeps the night's last orders from delaying the deathpost. */
const BURST = 18;
const GAP = MINUTE / (PER_MINUTE - BURST - 2);

const Failure = z.object({ errors: z.array(z.string()).min(1) });

/** A new process does not know how many requests the last one made, so it starts with none saved up. */
function evenly(http: Http, timer: Timer): Http {
  let spentTo = timer.now();
  return async (path, request) => {
    spentTo = Math.max(spentTo, timer.now() - BURST * GAP) + GAP;
    if (spentTo > timer.now()) await timer.sleep(spentTo - timer.now());
    return http(path, request);
  };
}

export function createClient({ address, account, secret, timer }: Connection): Api {
  const headers = { 'api-key': secret, 'api-username': account, accept: 'application/json' };
  const http = evenly(createHttp({ label: LABEL, address, timer, perMinute: PER_MINUTE, headers }), timer);
  return createApi(LABEL, http, async (reply, { gone }) => {
    const reason = jsonIn(reply, Failure)?.errors.join(' ');
    if (reason === undefined) return undefined;
    // A bad key and a missing right are both a 403, and differ only in words that may be translated.
    if (reply.status === 403 && (await http(WHO_AM_I)).status === 403) {
      const fix = `At Admin > Advanced > API keys, it must be active, for the user ${account}, with the scope Global.`;
      return new PlatformFault('revoked', `Discourse does not take the API key. ${fix}`);
    }
    if (gone && [403, 404, 410].includes(reply.status)) return absent(gone);
    return refused(LABEL, gone === 'thread-gone' ? reason : undefined);
  });
}
