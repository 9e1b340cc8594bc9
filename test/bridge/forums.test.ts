import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { trialOn } from './forum-trial.ts';
import { shownIn } from './stand-ins/community.ts';
import { startDiscourse } from './stand-ins/discourse.ts';
import { startNodebb } from './stand-ins/nodebb.ts';
import { startPhpbb } from './stand-ins/phpbb.ts';
import type { StartStandIn } from './stand-ins/stand-in.ts';
import { startXenforo } from './stand-ins/xenforo.ts';

const HOUR = 3_600_000;
const WITH_CONVERSATIONS: [string, StartStandIn][] = [
  ['Discourse', startDiscourse],
  ['XenForo', startXenforo],
  ['NodeBB', startNodebb],
];
const pagedNodebb: StartStandIn = async (clock) => {
  const standIn = await startNodebb(clock);
  standIn.community.usesPagination = true;
  return standIn;
};
const FORUMS: [string, StartStandIn][] = [
  ['phpBB', startPhpbb],
  ...WITH_CONVERSATIONS,
  ['NodeBB in pages', pagedNodebb],
];

describe.each(FORUMS)('on %s', (_, start) => {
  test('no post is skipped while others are written and deleted between any two requests', async () => {
    const { community, thread, wire, chatter, readThread } = await trialOn(start);
    const steps = fc.sample(fc.tuple(fc.nat(6), fc.nat(3), fc.nat(30)), { numRuns: 60, seed: 15 });
    wire.trouble = () => {
      const [written = 0, deleted = 0, back = 0] = steps.pop() ?? [];
      chatter(written);
      for (const post of shownIn(thread)
        .slice(1)
        .slice(-back - 1)
        .slice(0, deleted))
        community.remove(thread, post);
      return null;
    };
    chatter(45);
    const seen = new Set<string>();
    for (let cursor: string = null, isLast = false; !isLast; ) {
      isLast = steps.length === 0;
      const page = await readThread(cursor);
      for (const id of page.ids) seen.add(id);
      cursor = page.cursor;
    }
    expect(shownIn(thread).length).toBeGreaterThan(100);
    expect(shownIn(thread).filter(({ id }) => !seen.has(id))).toEqual([]);
  });

  test('a game in a thread of 10,000 posts begins at its end, and a quiet look is still one request', async () => {
    const { clock, wire, chatter, readThread } = await trialOn(start);
    chatter(10_020);
    clock.time += HOUR;
    const since = clock.now();
    const fresh = chatter(25).map(({ id }) => id);
    wire.requests.length = 0;
    const { ids, cursor } = await readThread(null, since);
    expect(ids.slice(-25)).toEqual(fresh);
    expect(wire.requests.length).toBeLessThan(12);
    wire.requests.length = 0;
    await readThread((await readThread(cursor)).cursor);
    expect(wire.requests).toHaveLength(2);
  });

  test('the deletion of a post shows although others have followed it', async () => {
    const { community, thread, chatter, readThread } = await trialOn(start);
    const posts = chatter(27);
    const { cursor } = await readThread((await readThread()).cursor);
    community.remove(thread, posts.at(-4));
    const { ids } = await readThread(cursor);
    expect(ids.slice(-4)).toEqual([-5, -3, -2, -1].map((at) => posts.at(at).id));
  });

  test('names and titles arrive as typed', async () => {
    const { community, platform, linkTo, thread, readThread, readInbox } = await trialOn(start);
    const odd = community.addUser(`O'Hara & <b>"Co"]`);
    thread.title = `Fish & <i>"chips"`;
    const { cursor } = await readInbox();
    community.post(odd, thread, 'Hello there, everybody.');
    community.start(odd, 'A word', 'Hello there, organizer.', [community.bot]);
    expect((await platform.findThread(linkTo(thread))).title).toBe(thread.title);
    const messages = [(await readThread()).messages.at(-1), ...(await readInbox(cursor)).messages];
    expect(messages.map(({ author }) => author.name)).toEqual([odd.name, odd.name]);
  });

  test('a room opens for the others when a member has left or takes no messages', async () => {
    const { community, ann, bob, cal, roomOf, send } = await trialOn(start);
    [bob.gone, cal.closed] = [true, true];
    await send(roomOf([ann, bob, cal]));
    expect([ann, bob, cal].map((user) => community.received(user).length)).toEqual([1, 0, 0]);
    await expect(send(roomOf([bob, cal]))).rejects.toMatchObject({ kind: 'undeliverable' });
  });

  test("a link to another site's thread of the same number is not followed", async () => {
    const { platform, thread, linkTo, wire } = await trialOn(start);
    wire.requests.length = 0;
    expect(await platform.findThread(linkTo(thread).replace(wire.url, `${wire.url}0`))).toBeNull();
    expect(wire.requests).toEqual([]);
  });
});

test.each(FORUMS.filter(([label]) => label !== 'Discourse'))(
  'on %s, a post that is approved late and goes in pages back is read',
  async (label, start) => {
    const { community, thread, cal, wire, chatter, readThread } = await trialOn(start);
    chatter(10);
    const queued = community.post(cal, thread, 'A vote that waits for approval.');
    thread.posts.pop();
    chatter(95);
    const { cursor } = await readThread((await readThread()).cursor);
    // NodeBB makes the post, and so its id, only now.
    if (label.startsWith('NodeBB')) queued.id = community.newId();
    thread.posts.splice(11, 0, queued);
    const found = await readThread(cursor);
    expect(found.ids).toContain(queued.id);
    wire.requests.length = 0;
    await readThread(found.cursor);
    expect(wire.requests).toHaveLength(1);
  },
);

describe.each(WITH_CONVERSATIONS)('the conversations of %s', (_, start) => {
  test('no letter goes where its reader has left, or has let someone else in', async () => {
    const { community, ann, bob, letterTo, send } = await trialOn(start);
    const { conversation } = await send(letterTo(ann));
    const topic = community.topic(conversation);
    for (const members of [[ann, bob], []]) {
      topic.members = [community.bot, ...members];
      await expect(send(letterTo(ann, conversation))).rejects.toMatchObject({ kind: 'conversation-gone' });
    }
    topic.deleted = true;
    await expect(send(letterTo(ann, conversation))).rejects.toMatchObject({ kind: 'conversation-gone' });
    expect(topic.posts).toHaveLength(1);
  });

  test('messages come once, in the order written, from a long conversation and many others', async () => {
    const { clock, community, ann, wire, readInbox } = await trialOn(start);
    const { cursor } = await readInbox();
    const write = (topic) => {
      clock.time += 1000;
      return community.post(ann, topic, 'A word for the organizer.').id;
    };
    const topics = Array.from({ length: 60 }, () => community.start(ann, 'Orders', null, [community.bot]));
    const ids = topics.flatMap((topic) => [write(topic), write(topics[59])]);
    // The oldest conversation jumps to the top while the bridge turns the pages.
    wire.requests.length = 0;
    wire.trouble = () => {
      if (wire.requests.length === 2) ids.push(write(topics[0]));
      return null;
    };
    const first = await readInbox(cursor);
    expect(first.ids).toEqual(ids);
    const last = write(topics[59]);
    expect((await readInbox(first.cursor)).ids).toEqual([last]);
    expect(first.cursor.length).toBeLessThan(300);
  });
});
