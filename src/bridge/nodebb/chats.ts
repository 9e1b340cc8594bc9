import * as z from 'zod';
import { bodyIn, takeBody } from '../../forums/pages/dom.ts';
import { absent, cut } from '../forum/answers.ts';
import type { Api } from '../forum/api.ts';
import type { Messenger } from '../forum/forum.ts';
import type { Entry } from '../forum/slices.ts';
import type { Person } from '../platform/platform.ts';
import { Done, Flag, Id, isMember, Name, responseOf, User } from './client.ts';

export const CHATS = '/api/v3/chats';
const gone = 'conversation-gone';
const PAGE = 50;
const NAME_LENGTH = 50;

const Room = z.object({
  roomId: Id,
  roomName: Name.nullish(),
  timestamp: z.number(),
  messageCount: z.int(),
  userCount: z.int(),
  users: z.array(User),
  teaser: z.object({ timestamp: z.number() }).nullish(),
});

const Chat = z.object({
  messageId: Id,
  index: z.int(),
  timestamp: z.number(),
  content: z.string(),
  system: Flag,
  deleted: Flag,
  fromuid: Id,
  fromUser: z.object({ username: Name }),
});

export const Rooms = responseOf(z.object({ rooms: z.array(Room) }));
const Chats = responseOf(z.object({ messages: z.array(Chat) }));

function letterOf({ messageId: id, timestamp: time, fromuid, ...chat }: z.infer<typeof Chat>): Entry {
  const [author, body] = [{ id: fromuid, name: chat.fromUser.username }, bodyIn(chat.content, takeBody)];
  const counts = !chat.system && !chat.deleted && isMember(fromuid);
  return { id, time, place: chat.index + 1, message: counts ? { id, author, time, body, format: 'html' } : null };
}

function uidsOf(people: Person[]): { uids: number[] } {
  return { uids: people.map(({ id }) => Number(id)) };
}

/** A chat cannot be locked. */
export function messengerOf(api: Api): Messenger {
  const roomsFrom = (start: number) => api(CHATS, Rooms, { query: { start, perPage: PAGE } });

  /** A chat is made first and written in after, so a crash may have left an empty one for this very message. */
  async function roomFor(members: Person[], roomName: string): Promise<string> {
    const empty = (await roomsFrom(0)).rooms.find(
      (room) =>
        room.messageCount === 0 &&
        room.roomName === roomName &&
        room.userCount === members.length + 1 &&
        members.every(({ id }) => room.users.some(({ uid }) => uid === id)),
    );
    const json = { ...uidsOf(members), roomName };
    return (empty ?? (await api(CHATS, responseOf(Room.pick({ roomId: true })), { json }))).roomId;
  }

  async function reply(room: string, message: string): Promise<string> {
    const call = { json: { message }, gone } as const;
    return (await api(`${CHATS}/${room}`, responseOf(Chat.pick({ messageId: true })), call)).messageId;
  }

  return {
    // Positions count back from the newest message.
    end: 0,
    reply,

    async list(page) {
      const { rooms, answered } = await roomsFrom(page * PAGE);
      const conversations = rooms.map(({ roomId, messageCount, teaser, timestamp }) => ({
        id: roomId,
        place: messageCount,
        time: teaser?.timestamp ?? timestamp,
      }));
      return { conversations, more: rooms.length >= PAGE, time: answered };
    },

    slicesOf: (room) => async (start) => {
      const { messages, answered } = await api(`${CHATS}/${room}/messages`, Chats, { query: { start }, gone });
      const earlier = messages.length >= PAGE ? start + PAGE : null;
      return { entries: messages.map(letterOf), earlier, later: null, again: 0, time: answered };
    },

    async reach({ id }) {
      const call = { gone: 'person-gone' } as const;
      const { userslug } = await api(`/api/v3/users/${id}`, responseOf(z.object({ userslug: z.string() })), call);
      const Profile = User.extend({ canChat: z.boolean(), banned: Flag });
      const user = await api(`/api/user/${encodeURIComponent(userslug)}`, Profile, call);
      if (!user.canChat || user.banned) throw absent('undeliverable');
      return { id, name: user.username };
    },

    async open(members, { subject, text }) {
      const conversation = await roomFor(members, cut(subject, NAME_LENGTH).trim());
      return { id: await reply(conversation, text), conversation };
    },

    async membersOf(room) {
      const { users } = await api(`${CHATS}/${room}/users`, responseOf(z.object({ users: z.array(User) })), { gone });
      return users.map(({ uid, username }) => ({ id: uid, name: username }));
    },

    async add(room, person) {
      await api(`${CHATS}/${room}/users`, Done, { json: uidsOf([person]), gone });
    },

    async remove(room, person) {
      await api(`${CHATS}/${room}/users`, Done, { method: 'DELETE', json: uidsOf([person]), gone });
    },
  };
}
