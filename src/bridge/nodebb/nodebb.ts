import * as z from 'zod';
import { PLATFORMS } from '../../forums/report/platforms.ts';
import type { Api } from '../forum/api.ts';
import { platformOf } from '../forum/forum.ts';
import { isFault } from '../platform/faults.ts';
import type { PlatformEntry, Standing } from '../platform/platform.ts';
import { SECOND } from '../platform/timer.ts';
import { CHATS, messengerOf, Rooms } from './chats.ts';
import { createClient, LABEL, User, WHO_AM_I } from './client.ts';
import { MODERATE, threadsOf } from './topics.ts';

/** Between two chat messages. A moderator's posts have no delay, and pass the queue. */
const CHAT_DELAY = 2 * SECOND;

const CHAT = { right: 'Chat', where: 'ACP > Manage > Privileges > Global' };
const CHAT_IS_ON = { right: 'Disable chat: off', where: 'ACP > Settings > Chats' };

const Self = User.extend({ isAdminOrGlobalModeratorOrModerator: z.boolean() });
const Config = z.object({ disableChat: z.boolean(), maximumPostLength: z.int(), maximumChatMessageLength: z.int() });

export const nodebb: PlatformEntry = {
  name: 'nodebb',
  label: LABEL,
  dialect: PLATFORMS.nodebb,
  secret: { variable: 'DEATHPOST_NODEBB_TOKEN', about: 'the API token' },
  needsAccount: false,
  connect(connection) {
    const api = createClient(connection);
    return platformOf(() => check(api), threadsOf(api, connection.address), messengerOf(api));
  },
};

/** Rights in one category show only on its topics, so `findThread` checks those. */
async function check(api: Api): Promise<Standing> {
  const self = await api(WHO_AM_I, Self);
  const config = await api('/api/config', Config);
  const chats = await api(CHATS, Rooms, { query: { perPage: 1 } }).catch((error) => {
    if (!isFault(error, 'refused')) throw error;
  });
  const missing = [
    !self.isAdminOrGlobalModeratorOrModerator && MODERATE,
    !chats && CHAT,
    config.disableChat && CHAT_IS_ON,
  ];
  return {
    account: { id: self.uid, name: self.username },
    missing: missing.flatMap((right) => right || []),
    pollsPerMinute: 60,
    sendGap: CHAT_DELAY,
    limits: { post: config.maximumPostLength, private: config.maximumChatMessageLength },
  };
}
