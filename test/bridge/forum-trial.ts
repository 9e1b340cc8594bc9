import { onTestFinished } from 'vitest';
import type { Address, Message, Page } from '../../src/bridge/platform/platform.ts';
import { TestClock } from '../support/server.ts';
import type { User } from './stand-ins/community.ts';
import { type StandIn, timerOn } from './stand-ins/stand-in.ts';

/** An adapter that is signed in to its stand-in, where Ann has started a thread. */
export async function trialOn<Started extends StandIn>(start: (clock: TestClock) => Promise<Started>) {
  const clock = new TestClock();
  const standIn = await start(clock);
  onTestFinished(() => standIn.wire.close());
  const community: Started['community'] = standIn.community;
  const [ann, bob, cal] = ['Ann', 'Bob', 'Cal'].map((name) => community.addUser(name));
  const thread = community.start(ann, 'Murder at the Mill', 'Sign up here for a game of Mafia.');
  const connect = (secret = standIn.connection.secret) =>
    standIn.entry.connect({ ...standIn.connection, secret, timer: timerOn(clock) });
  const platform = connect();
  const { sendGap } = await platform.check();
  let marks = 0;

  async function readAll(read: (cursor: string | null) => Promise<Page>, from: string | null) {
    const messages = new Map<string, Message>();
    for (let page = await read(from); ; page = await read(page.cursor)) {
      for (const message of page.messages) messages.set(message.id, message);
      if (!page.more) return { ...page, messages: [...messages.values()], ids: [...messages.keys()] };
    }
  }

  function outgoing() {
    const mark = `c0de${++marks}x`;
    return { subject: 'Murder at the Mill', text: `Something that the organizer has to say.\n\n${mark}`, mark };
  }

  return {
    ...standIn,
    ...{ clock, community, ann, bob, cal, thread, connect, platform, outgoing },
    inThread: { kind: 'thread', thread: thread.id, locked: false } as Address,
    letterTo: (person: User, conversation: string = null): Address => ({ kind: 'letter', person, conversation }),
    roomOf: (members: User[], conversation: string = null): Address => ({
      kind: 'room',
      thread: thread.id,
      members,
      conversation,
    }),
    chatter: (count: number) => Array.from({ length: count }, (_, n) => community.post(bob, thread, `Remark ${n}.`)),
    readThread: (cursor: string = null, since?: number) =>
      readAll((at) => platform.readThread(thread.id, at, since), cursor),
    readInbox: (cursor: string = null) => readAll((at) => platform.readInbox(at, async () => []), cursor),
    send(to: Address, message = outgoing()) {
      clock.time += sendGap;
      return platform.send(to, message);
    },
  };
}
