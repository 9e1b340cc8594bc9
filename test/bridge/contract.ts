import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { isFault } from '../../src/bridge/platform/faults.ts';
import type { Address, Message, Page, Platform, Standing } from '../../src/bridge/platform/platform.ts';
import { Message as MessageSchema } from '../../src/protocol/carrying.ts';
import { proseOfHtml } from '../../src/reader/html.ts';
import { proseOfMarkup } from '../../src/reader/prose.ts';
import { TestClock } from '../support/server.ts';
import { type Community, shownIn, type Topic, type User } from './stand-ins/community.ts';
import { type StandIn, type StartStandIn, timerOn } from './stand-ins/stand-in.ts';
import { RETRY_AFTER } from './stand-ins/wire.ts';

const MINUTE = 60_000;

const proseOf = ({ body, format }: Message) => (format === 'html' ? proseOfHtml(body) : proseOfMarkup(body));
const personOf = ({ id, name }: User) => ({ id, name });

/** What the shared bridge relies on, from every platform's adapter. */
export function describeContract(label: string, start: StartStandIn): void {
  describe(`the contract, on ${label}`, () => {
    let clock: TestClock;
    let standIn: StandIn;
    let community: Community;
    let platform: Platform;
    let standing: Standing;
    let thread: Topic;
    let [ann, bob, cal]: User[] = [];
    let marks = 0;
    let conversations: string[];

    async function connect(): Promise<void> {
      await platform?.live?.close();
      platform = standIn.entry.connect({ ...standIn.connection, timer: timerOn(clock) });
      standing = await platform.check();
    }

    beforeEach(async () => {
      clock = new TestClock();
      standIn = await start(clock);
      community = standIn.community;
      [ann, bob, cal] = ['Ann', 'Bob', 'Cal'].map((name) => community.addUser(name));
      thread = community.start(ann, 'Murder at the Mill', 'Sign up here for a game of Mafia.');
      conversations = [];
      await connect();
    });
    afterEach(async () => {
      await platform.live?.close();
      await standIn.wire.close();
      expect(standIn.wire.breaches).toEqual([]);
    });

    function outgoing(words = 'Something that the organizer has to say.') {
      const mark = `c0de${(0x1000 + ++marks).toString(16)}`;
      return { subject: 'Murder at the Mill: news', text: `${words}\n\n${mark}`, mark };
    }

    async function send(to: Address, message = outgoing()) {
      clock.time += Math.max(standing.sendGap, 1000);
      const sent = await platform.send(to, message);
      if (sent.conversation) conversations.push(sent.conversation);
      return sent;
    }

    const inThread = (locked = false): Address => ({ kind: 'thread', thread: thread.id, locked });
    const letterTo = (user: User, conversation: string | null = null): Address => ({
      kind: 'letter',
      person: personOf(user),
      conversation,
    });
    const roomOf = (users: User[], conversation: string | null = null): Address => ({
      kind: 'room',
      thread: thread.id,
      members: users.map(personOf),
      conversation,
    });
    const textsOf = (user: User) => community.received(user).map(({ post }) => post.text);

    async function readAll(read: (cursor: string | null) => Promise<Page>, from: string | null) {
      const messages = new Map<string, Message>();
      for (let cursor = from; ; ) {
        clock.time += 2000;
        const page = await read(cursor);
        for (const message of page.messages) messages.set(message.id, MessageSchema.parse(message));
        cursor = page.cursor;
        if (!page.more) return { messages: [...messages.values()], cursor, time: page.time };
      }
    }
    const readThread = (cursor: string | null) => readAll((at) => platform.readThread(thread.id, at), cursor);
    const readInbox = (cursor: string | null) =>
      readAll((at) => platform.readInbox(at, async () => conversations), cursor);
    const chatter = (count: number) =>
      Array.from({ length: count }, (_, n) => community.post(bob, thread, `Remark number ${n} of many.`));
    const faultOf = (call: Promise<unknown>) =>
      call.then(
        () => 'no fault',
        (error) => error.kind ?? error,
      );

    test('it knows its account, and names a right that it lacks and where to grant it', async () => {
      expect(standing).toMatchObject({ account: personOf(community.bot), missing: [] });
      community.mayLock = false;
      const { missing } = await platform.check();
      expect(missing).toContainEqual({ right: expect.stringMatching(/\w/), where: expect.stringMatching(/\w/) });
    });

    test('it finds a thread by its link, and no other', async () => {
      const link = standIn.linkTo(thread);
      expect(await platform.findThread(link)).toMatchObject({ id: thread.id, title: thread.title, starter: ann.id });
      const secret = community.start(ann, 'Between us', 'A private word with the bot.', [community.bot]);
      thread.deleted = true;
      expect(await platform.findThread(link)).toBeNull();
      expect(await platform.findThread('http://127.0.0.1:1/elsewhere')).toBeNull();
      expect((await platform.findThread(standIn.linkTo(secret)))?.id).not.toBe(secret.id);
    });

    test('it reads every post in order, with its author, time and bold', async () => {
      chatter(130);
      clock.time += MINUTE;
      const vote = community.post(cal, thread, `Well then. ${standIn.entry.dialect.markup.bold('Vote: Bob')}`);
      const { messages, time } = await readThread(null);
      expect(messages.map(({ id }) => id)).toEqual(thread.posts.map(({ id }) => id));
      expect(messages.at(-1)).toMatchObject({ author: personOf(cal), time: vote.time });
      const { text, weight } = proseOf(messages.at(-1));
      expect(text.trim()).toBe('Well then. Vote: Bob');
      expect([weight[0], weight[text.indexOf('Vote')] > 0]).toEqual([0, true]);
      expect(time).toBeGreaterThanOrEqual(vote.time);
      expect(time).toBeLessThanOrEqual(clock.now());
    });

    test.each([0, 19, 39, 140])('a quiet look costs one request each, after %i posts', async (posts) => {
      chatter(posts);
      const cursors = [(await readThread(null)).cursor, (await readInbox((await readInbox(null)).cursor)).cursor];
      clock.time += MINUTE;
      const before = standIn.wire.requests.length;
      await readThread(cursors[0]);
      await readInbox(cursors[1]);
      expect(standIn.wire.requests.length - before).toBeLessThanOrEqual(2);
    });

    test('a new process goes on from the cursor, and skips nothing when deletions have moved the pages', async () => {
      const old = chatter(70);
      const { cursor } = await readThread(null);
      for (const post of [...old.slice(0, 45), old.at(-1)]) community.remove(thread, post);
      const fresh = chatter(60).map(({ id }) => id);
      await connect();
      const ids = (await readThread(cursor)).messages.map(({ id }) => id);
      expect(ids.slice(-60)).toEqual(fresh);
      expect(ids).not.toContain(old.at(-1).id);
    });

    test('an edit or a deletion among the latest posts shows', async () => {
      const [first, second, third] = chatter(3);
      const { cursor } = await readThread(null);
      community.edit(thread, first, 'Second thoughts about all this.');
      community.remove(thread, second);
      const { messages } = await readThread(cursor);
      expect(messages.slice(-2).map(({ id }) => id)).toEqual([first.id, third.id]);
      expect(proseOf(messages.at(-2)).text.trim()).toBe('Second thoughts about all this.');
    });

    test('it posts, up to the limit, and a post leaves the lock as it was', async () => {
      const long = outgoing('word '.repeat(standIn.entry.dialect.limit).slice(0, standIn.entry.dialect.limit - 200));
      const { id } = await send(inThread(), long);
      expect(thread.posts.at(-1)).toMatchObject({
        id,
        author: community.bot,
        text: expect.stringContaining(long.mark),
      });
      expect(thread.locked).toBeFalsy();
      for (const locked of [true, true, false]) {
        clock.time += MINUTE;
        await platform.setLocked({ thread: thread.id }, locked);
        await send(inThread(locked));
        expect(Boolean(thread.locked)).toBe(locked);
      }
      expect(shownIn(thread)).toHaveLength(5);
    });

    test('a letter reaches its person alone, even renamed, and the answer comes back', async () => {
      community.start(cal, 'Long ago', 'From before the bridge was set up.', [community.bot]);
      const first = await readInbox(null);
      expect(first.messages).toEqual([]);
      const address = letterTo(ann);
      [ann.name, bob.name] = ['Annie', 'Ann'];
      const { conversation } = await send(address);
      await send({ ...address, conversation: conversation ?? null } as Address);
      expect([ann, bob, cal].map((user) => textsOf(user).length)).toEqual([2, 0, 0]);
      const answer = community.reply(ann, community.received(ann).at(-1).topic, 'Investigate: Cal, if you please');
      const { messages } = await readInbox(first.cursor);
      expect(messages).toMatchObject([{ author: personOf(ann), time: answer.time }]);
      expect(proseOf(messages[0]).text.trim()).toBe('Investigate: Cal, if you please');
      if (conversation) expect(messages[0].conversation).toBe(conversation);
      else expect(messages[0].subject).toContain('Murder at the Mill');
    });

    test('no private message is lost, however many come while the bridge is away', async () => {
      const { cursor } = await readInbox(null);
      const users = Array.from({ length: 30 }, (_, n) => community.addUser(`Player${n}`));
      for (const user of users) await send(letterTo(user));
      await platform.live?.close();
      const texts = [1, 2].flatMap((round) =>
        users.map((user) => {
          clock.time += 1000;
          const text = `Message ${round} from ${user.name} to the organizer`;
          return community.reply(user, community.received(user)[0].topic, text).text;
        }),
      );
      await connect();
      const { messages } = await readInbox(cursor);
      expect(messages.map((message) => proseOf(message).text.trim()).sort()).toEqual(texts.sort());
    });

    test('a room holds its members and nobody else, and what they write comes with its id', async () => {
      const { cursor } = await readInbox(null);
      let { conversation } = await send(roomOf([ann, bob]));
      community.reply(bob, community.received(bob).at(-1).topic, 'Kill: Cal, and be quick about it');
      expect((await readInbox(cursor)).messages).toMatchObject([{ author: { id: bob.id }, conversation }]);
      expect([ann, bob, cal].map((user) => textsOf(user).length)).toEqual([2, 1, 0]);
      if (!(await platform.setMembers(conversation, [ann, cal].map(personOf), [bob.id]))) conversation = null;
      ({ conversation } = await send(roomOf([ann, cal], conversation)));
      for (const locked of [true, false]) await platform.setLocked({ conversation }, locked);
      expect([ann, bob, cal].map((user) => textsOf(user).length)).toEqual([3, 1, 1]);
    });

    test('after a lost answer, a new process finds its own message, and only that one', async () => {
      const room = await send(roomOf([ann, bob]));
      const addresses = [inThread(), letterTo(cal), roomOf([bob, cal]), roomOf([ann, bob], room.conversation)];
      for (const to of addresses) {
        const message = outgoing();
        const since = clock.now();
        community.post(bob, thread, `Somebody else's copy of ${message.mark}`);
        expect(await platform.findSent(to, message, since), to.kind).toBeNull();
        const { id, conversation } = await send(to, message);
        chatter(110);
        clock.time += MINUTE;
        await connect();
        const found = await platform.findSent(to, message, since);
        expect([found?.conversation, to.kind === 'thread' ? found?.id : Boolean(found)], to.kind).toEqual([
          conversation,
          to.kind === 'thread' ? id : true,
        ]);
      }
    });

    test.each([
      ['down', ['down']],
      ['dropped', ['down']],
      ['login-page', ['nonsense', 'revoked']],
      ['nonsense', ['nonsense', 'revoked']],
    ] as const)('a platform in trouble (%s) gives a fault, and then goes on', async (trouble, kinds) => {
      const { cursor } = await readThread(null);
      standIn.wire.trouble = () => trouble;
      expect(kinds).toContain(await faultOf(readThread(cursor)));
      expect(kinds).toContain(await faultOf(send(inThread())));
      expect(kinds).toContain(await faultOf(platform.findSent(inThread(), outgoing(), clock.now())));
      standIn.wire.trouble = () => null;
      const [post] = chatter(1);
      await platform.check();
      expect((await readThread(cursor)).messages.at(-1).id).toBe(post.id);
    });

    test('it obeys Retry-After', async () => {
      standIn.wire.trouble = () => 'rate-limit';
      const fault = await platform.readThread(thread.id, null).catch((error) => error);
      expect(isFault(fault, 'rate-limit') && fault.wait).toBeGreaterThanOrEqual(RETRY_AFTER * 1000);
      standIn.wire.trouble = () => null;
      const before = standIn.wire.requests.length;
      expect(await faultOf(platform.readThread(thread.id, null))).toBe('rate-limit');
      expect(standIn.wire.requests).toHaveLength(before);
      clock.time += fault.wait;
      expect((await readThread(null)).messages).toHaveLength(1);
    });

    test('it tells a closed inbox, a leaver, a deleted thread and a revoked key apart', async () => {
      ann.closed = true;
      bob.gone = true;
      expect(await faultOf(send(letterTo(ann)))).toBe('undeliverable');
      expect(await faultOf(send(letterTo(bob)))).toBe('person-gone');
      thread.deleted = true;
      expect([await faultOf(readThread(null)), await faultOf(send(inThread()))]).toEqual([
        'thread-gone',
        'thread-gone',
      ]);
      thread.deleted = false;
      community.revoked = true;
      expect([await faultOf(send(inThread())), await faultOf(platform.check())]).toEqual(['revoked', 'revoked']);
      community.revoked = false;
      clock.time += 60 * MINUTE;
      await platform.check();
      await send(inThread());
    });
  });
}
