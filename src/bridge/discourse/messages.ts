import * as z from 'zod';
import { absent, cut } from '../forum/answers.ts';
import type { Api } from '../forum/api.ts';
import type { Listing } from '../forum/conversations.ts';
import type { Messenger } from '../forum/forum.ts';
import { END } from '../forum/slices.ts';
import type { Connection } from '../platform/platform.ts';
import { NewPost, Success, Time, topicsOf, User } from './topics.ts';

const TITLE_LENGTH = 255;

const Member = User.extend({ active: z.boolean(), suspended_till: Time.nullish() });
const TopicList = z.object({
  topic_list: z.object({
    more_topics_url: z.string().nullish(),
    topics: z.array(z.object({ id: z.int(), highest_post_number: z.int(), last_posted_at: Time.nullable() })),
  }),
});

export function messengerOf(api: Api, { address, account }: Connection): Messenger {
  const topics = topicsOf(api, address, 'conversation-gone');

  const listOf =
    (box: string) =>
    async (page: number): Promise<Listing> => {
      const path = `/topics/${box}/${encodeURIComponent(account)}.json`;
      const { topic_list, answered } = await api(path, TopicList, { query: { page: page || undefined } });
      const conversations = topic_list.topics.map((topic) => ({
        id: `${topic.id}`,
        place: topic.highest_post_number,
        time: topic.last_posted_at ?? 0,
      }));
      return { conversations, more: Boolean(topic_list.more_topics_url), time: answered };
    };

  return {
    list: listOf('private-messages'),
    listSent: listOf('private-messages-sent'),
    slicesOf: topics.slicesOf,
    end: END,
    setLocked: topics.setLocked,

    // A message is addressed by name, and a name may have passed to someone else.
    async reach({ id }) {
      const user = await api(`/admin/users/${id}.json`, Member, { gone: 'person-gone' });
      if (!user.active || (user.suspended_till ?? 0) > user.answered) throw absent('undeliverable');
      return { id, name: user.username };
    },

    async open(members, { subject, text }) {
      const target_recipients = members.map(({ name }) => name).join(',');
      const json = { archetype: 'private_message', title: cut(subject, TITLE_LENGTH), raw: text, target_recipients };
      const post = await api('/posts.json', NewPost, { json });
      return { id: `${post.id}`, conversation: `${post.topic_id}` };
    },

    reply: async (conversation, text) => (await topics.post(conversation, text)).id,

    async membersOf(conversation) {
      const { details } = await topics.read(conversation);
      return details.allowed_users.map(({ id, username }) => ({ id: `${id}`, name: username }));
    },

    async add(conversation, { name }) {
      await api(`/t/${conversation}/invite.json`, z.object({ user: User }), { json: { user: name } });
    },

    async remove(conversation, { name }) {
      await api(`/t/${conversation}/remove-allowed-user.json`, Success, { method: 'PUT', json: { username: name } });
    },
  };
}
