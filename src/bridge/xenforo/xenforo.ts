import * as z from 'zod';
import { PLATFORMS } from '../../forums/report/platforms.ts';
import { lacks } from '../forum/answers.ts';
import type { Api } from '../forum/api.ts';
import { platformOf } from '../forum/forum.ts';
import type { PlatformEntry, Standing } from '../platform/platform.ts';
import { createClient, KEYS, LABEL, SCOPES, scopeRight } from './client.ts';
import { messengerOf } from './conversations.ts';
import { LOCK, threadsOf } from './threads.ts';

const Scopes = z.union([z.array(z.string()), z.record(z.string(), z.unknown()).transform(Object.keys)]);
const Index = z.object({
  key: z.object({ type: z.string(), user_id: z.int().nullable(), allow_all_scopes: z.boolean(), scopes: Scopes }),
});
const Me = z.object({ me: z.object({ username: z.string(), is_moderator: z.boolean().optional() }) });

const USER_KEY = { right: 'Key type: User key', where: `${KEYS} > Add API key` };

export const xenforo: PlatformEntry = {
  name: 'xenforo',
  label: LABEL,
  dialect: PLATFORMS.xenforo,
  secret: { variable: 'DEATHPOST_XENFORO_KEY', about: 'the API key' },
  needsAccount: false,
  connect(connection) {
    const api = createClient(connection);
    return platformOf(() => check(api), threadsOf(api, connection.address), messengerOf(api));
  },
};

/** Rights in one forum show only on its threads, so `findThread` checks those. */
async function check(api: Api): Promise<Standing> {
  const { key } = await api('/index/', Index);
  if (key.type !== 'user') throw lacks(USER_KEY);
  const lacking = key.allow_all_scopes ? [] : SCOPES.filter((scope) => !key.scopes.includes(scope));
  const me = lacking.includes('user:read') ? undefined : (await api('/me/', Me)).me;
  return {
    account: { id: `${key.user_id}`, name: me?.username ?? `user ${key.user_id}` },
    missing: [...lacking.map(scopeRight), ...(me?.is_moderator === false ? [LOCK] : [])],
    pollsPerMinute: 60,
    sendGap: 0,
  };
}
