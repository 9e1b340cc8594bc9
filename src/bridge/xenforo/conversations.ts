import * as z from 'zod';
import { absent, cut, lacks } from '../forum/answers.ts';
import type { Api } from '../forum/api.ts';
import type { Messenger } from '../forum/forum.ts';
import { END, type Entry } from '../forum/slices.ts';
import { isFault } from '../platform/faults.ts';
import { byPages, Pagination, Time } from './client.ts';

const gone = 'conversation-gone';
const TITLE_LENGTH = 150;
/** How many a member may write to at once, by default. */
const USUAL_RECIPIENTS = 5;

const RECIPIENTS = {
  right: 'Maximum direct message recipients: Unlimited',
  where: 'Admin control panel > Groups & permissions > User permissions > the account',
};

const Conversation = z.object({
  conversation_id: z.int(),
  first_message_id: z.int(),
  last_message_id: z.int(),
  last_message_date: Time,
  // PHP writes an empty map as a list.
  recipients: z.union([z.record(z.string(), z.string()), z.tuple([]).transform(() => ({}))]),
});

const Message = z.object({
  message_id: z.int(),
  message_date: Time,
  user_id: z.int(),
  username: z.string(),
  message: z.string(),
  User: z.object({ username: z.string() }).nullish(),
});

const OneConversation = z.object({ conversation: Conversation });
const ConversationPage = z.object({ conversations: z.array(Conversation), pagination: Pagination });
const MessagePage = z.object({ messages: z.array(Message), pagination: Pagination });
const OneUser = z.object({ user: z.object({ username: z.string(), can_converse: z.boolean() }) });

function letterOf({
  message_id,
  message_date: time,
  user_id,
  username,
  message,
  User,
}: z.infer<typeof Message>): Entry {
  const [id, author] = [`${message_id}`, { id: `${user_id}`, name: User?.username ?? username }];
  return { id, place: message_id, time, message: user_id ? { id, author, time, body: message, format: 'text' } : null };
}

function addressedTo(people: { id: string }[], fields: Record<string, string> = {}): URLSearchParams {
  const form = new URLSearchParams(fields);
  for (const { id } of people) form.append('recipient_ids[]', id);
  return form;
}

/** Nobody can be taken out of a conversation. */
export function messengerOf(api: Api): Messenger {
  return {
    end: END,

    async list(page) {
      const shown = await api('/conversations/', ConversationPage, { query: { page: page + 1 } });
      const conversations = shown.conversations.map((conversation) => ({
        id: `${conversation.conversation_id}`,
        place: conversation.last_message_id,
        time: conversation.last_message_date,
      }));
      return { conversations, more: page + 1 < shown.pagination.last_page, time: shown.answered };
    },

    slicesOf: (id) =>
      byPages(async (page) => {
        const shown = await api(`/conversations/${id}/messages`, MessagePage, { query: { page }, gone });
        return { ...shown, entries: shown.messages.map(letterOf) };
      }),

    async reach({ id }) {
      const { user } = await api(`/users/${id}/`, OneUser, { gone: 'person-gone' });
      if (!user.can_converse) throw absent('undeliverable');
      return { id, name: user.username };
    },

    async open(members, { subject, text }) {
      const form = addressedTo(members, { title: cut(subject, TITLE_LENGTH), message: text, open_invite: '0' });
      form.set('conversation_open', '1');
      const { conversation } = await api('/conversations/', OneConversation, { form }).catch((error) => {
        throw isFault(error, 'refused') && members.length > USUAL_RECIPIENTS ? lacks(RECIPIENTS) : error;
      });
      return { id: `${conversation.first_message_id}`, conversation: `${conversation.conversation_id}` };
    },

    async reply(conversation_id, message) {
      const form = { conversation_id, message };
      const made = await api('/conversation-messages/', z.object({ message: Message }), { form, gone }).catch(
        (error) => {
          // Its starter may have closed it, and a new one will do as well.
          throw isFault(error, 'refused') ? absent(gone) : error;
        },
      );
      return `${made.message.message_id}`;
    },

    async membersOf(id) {
      const { conversation } = await api(`/conversations/${id}/`, OneConversation, { gone });
      return Object.entries<string>(conversation.recipients).map(([id, name]) => ({ id, name }));
    },

    async add(id, person) {
      await api(`/conversations/${id}/invite`, z.object({ success: z.literal(true) }), { form: addressedTo([person]) });
    },

    async setLocked(id, locked) {
      await api(`/conversations/${id}/`, OneConversation, { form: { conversation_open: locked ? '0' : '1' }, gone });
    },
  };
}
