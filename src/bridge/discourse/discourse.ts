import * as z from 'zod';
import { PLATFORMS } from '../../forums/report/platforms.ts';
import type { Api } from '../forum/api.ts';
import { platformOf } from '../forum/forum.ts';
import type { PlatformEntry, Standing } from '../platform/platform.ts';
import { createClient, LABEL, WHO_AM_I } from './client.ts';
import { messengerOf } from './messages.ts';
import { threadsOf, User } from './topics.ts';

const Session = z.object({ current_user: User.extend({ staff: z.boolean() }) });

export const discourse: PlatformEntry = {
  name: 'discourse',
  label: LABEL,
  dialect: PLATFORMS.discourse,
  secret: { variable: 'DEATHPOST_DISCOURSE_KEY', about: 'the API key' },
  needsAccount: true,
  connect(connection) {
    const api = createClient(connection);
    return platformOf(() => check(api), threadsOf(api, connection.address), messengerOf(api, connection));
  },
};

/** Only staff may close a topic, and are free of the limits on posts: others send 20 messages a day, too few for a deal. */
async function check(api: Api): Promise<Standing> {
  const { id, username, staff } = (await api(WHO_AM_I, Session)).current_user;
  const missing = staff ? [] : [{ right: 'Moderator', where: `Admin > Users > ${username} > Grant Moderation` }];
  return { account: { id: `${id}`, name: username }, missing, pollsPerMinute: 30, sendGap: 0 };
}
