import { isFault } from '../platform/faults.ts';
import type { Address, Outgoing, Person, Platform, Sent } from '../platform/platform.ts';
import { absent } from './answers.ts';
import { type Conversations, findLetter, readLetters } from './conversations.ts';
import { findMessage, type ReadSlice, readPosts } from './slices.ts';

export type Threads = Pick<Platform, 'findThread'> & {
  slicesOf(thread: string): ReadSlice;
  post(thread: string, text: string): Promise<Sent>;
  setLocked(thread: string, locked: boolean): Promise<void>;
};

/** Members are everyone but the account. */
export type Messenger = Conversations & {
  /** The person as they are called now. It throws if they cannot be written to. */
  reach(person: Person): Promise<Person>;
  open(members: Person[], message: Outgoing): Promise<Required<Pick<Sent, 'id' | 'conversation'>>>;
  /** Gives the message's id. */
  reply(conversation: string, text: string): Promise<string>;
  membersOf(conversation: string): Promise<Person[]>;
  add(conversation: string, person: Person): Promise<void>;
  remove?(conversation: string, person: Person): Promise<void>;
  setLocked?(conversation: string, locked: boolean): Promise<void>;
};

/** A forum with an API, whose private messages are conversations. */
export function platformOf(check: Platform['check'], threads: Threads, messenger: Messenger): Platform {
  let account = '';
  const others = async (conversation: string): Promise<Person[]> =>
    (await messenger.membersOf(conversation)).filter(({ id }) => id !== account);

  async function write(to: Exclude<Address, { kind: 'thread' }>, message: Outgoing): Promise<Sent> {
    const { conversation } = to;
    if (conversation === null) {
      const members =
        to.kind === 'letter' ? [await messenger.reach(to.person)] : await reachable(messenger, to.members);
      return messenger.open(members, message);
    }
    // A forum takes a reply gladly after its reader has left, or has let someone else in.
    if (to.kind === 'letter' && `${(await others(conversation)).map(({ id }) => id)}` !== to.person.id) {
      throw absent('conversation-gone');
    }
    return { id: await messenger.reply(conversation, message.text), conversation };
  }

  async function setMembers(conversation: string, members: Person[]): Promise<boolean> {
    const present = await others(conversation);
    const leavers = without(present, members);
    if (leavers.length > 0 && !messenger.remove) return false;
    for (const person of leavers) await messenger.remove?.(conversation, person);
    for (const person of without(members, present)) await messenger.add(conversation, await messenger.reach(person));
    return true;
  }

  return {
    async check() {
      const standing = await check();
      account = standing.account.id;
      return standing;
    },
    findThread: threads.findThread,
    readThread: (thread, cursor, since) => readPosts(threads.slicesOf(thread), cursor, since),
    readInbox: (cursor) => readLetters(messenger, account, cursor),
    send: (to, message) => (to.kind === 'thread' ? threads.post(to.thread, message.text) : write(to, message)),

    async findSent(to, { mark }, since) {
      if (to.kind !== 'thread') return findLetter(messenger, to.conversation, { account, mark, since });
      const post = await findMessage(threads.slicesOf(to.thread), { account, mark, since });
      return post ? { id: post.id, url: post.url } : null;
    },

    setMembers: (conversation, members) =>
      setMembers(conversation, members).catch((error) => {
        if (isFault(error, 'conversation-gone', 'refused', 'undeliverable', 'person-gone')) return false;
        throw error;
      }),

    async setLocked(place, locked) {
      if ('thread' in place) await threads.setLocked(place.thread, locked);
      else await messenger.setLocked?.(place.conversation, locked);
    },
  };
}

/** One member who cannot be written to does not keep the others from their room. */
async function reachable(messenger: Messenger, members: Person[]): Promise<Person[]> {
  const reached: Person[] = [];
  for (const member of members) {
    try {
      reached.push(await messenger.reach(member));
    } catch (error) {
      if (!isFault(error, 'undeliverable', 'person-gone')) throw error;
    }
  }
  if (reached.length === 0) throw absent('undeliverable');
  return reached;
}

function without(people: Person[], others: Person[]): Person[] {
  return people.filter(({ id }) => !others.some((other) => other.id === id));
}
