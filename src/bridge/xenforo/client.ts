import * as z from 'zod';
import { absent, lacks, refused } from '../forum/answers.ts';
import { type Api, createApi } from '../forum/api.ts';
import { END, type Entry, type ReadSlice } from '../forum/slices.ts';
import { isFault, PlatformFault } from '../platform/faults.ts';
import { createHttp, jsonIn } from '../platform/http.ts';
import type { Connection, MissingRight } from '../platform/platform.ts';
import { SECOND } from '../platform/timer.ts';

export const LABEL = 'XenForo';
export const KEYS = 'Admin control panel > Setup > API keys';
export const SCOPES = ['thread:read', 'thread:write', 'conversation:read', 'conversation:write', 'user:read'];

export const Time = z.int().transform((seconds) => seconds * SECOND);
export const Pagination = z.object({ current_page: z.int(), last_page: z.int() });
const Failure = z.object({ errors: z.array(z.object({ code: z.string(), message: z.string() })).min(1) });

export function scopeRight(scope: string): MissingRight {
  return { right: `Scope ${scope}`, where: `${KEYS} > the bridge's key > Allowed scopes` };
}

export function createClient({ address, secret, timer }: Connection): Api {
  const headers = { 'xf-api-key': secret };
  const http = createHttp({ label: LABEL, address: `${address}/api`, timer, perMinute: 120, headers });
  return createApi(LABEL, http, async (reply, { gone, form }) => {
    const [error] = jsonIn(reply, Failure)?.errors ?? [];
    if (!error) return undefined;
    if (reply.status === 401 || error.code.includes('api_key')) {
      return new PlatformFault('revoked', `XenForo does not take the API key. It must be active at ${KEYS}.`);
    }
    if (error.code.includes('scope')) return lacks(scopeRight(SCOPES.join(', ')));
    // To a write, a 403 means a missing right.
    if (gone && (reply.status === 404 || (reply.status === 403 && !form))) return absent(gone);
    return refused(LABEL, gone === 'thread-gone' ? error.message : undefined);
  });
}

type Page = { entries: Entry[]; pagination: z.infer<typeof Pagination>; answered: number };

/** XenForo refuses a page past the last, and the first page tells which is the last. */
export function byPages(readPage: (page: number) => Promise<Page>): ReadSlice {
  async function readLast(): Promise<Page> {
    const first = await readPage(1);
    return first.pagination.last_page > 1 ? readPage(first.pagination.last_page) : first;
  }
  const orLast = (error: unknown): Promise<Page> => {
    if (isFault(error, 'refused', 'thread-gone')) return readLast();
    throw error;
  };
  return async (position) => {
    const page = await (position === END ? readLast() : readPage(Math.max(position, 1)).catch(orLast));
    const { current_page: number, last_page: last } = page.pagination;
    return {
      entries: page.entries,
      earlier: number > 1 ? Math.min(number - 1, last) : null,
      later: number < last ? number + 1 : null,
      again: Math.min(number, last),
      time: page.answered,
    };
  };
}
