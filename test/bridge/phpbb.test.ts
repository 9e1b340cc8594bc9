import { expect, test } from 'vitest';
import { describeContract } from './contract.ts';
import { trialOn } from './forum-trial.ts';
import { startPhpbb } from './stand-ins/phpbb.ts';
import { describeTroubles } from './troubles.ts';
import { describeWholeGame } from './whole-game.ts';

const HOUR = 3_600_000;

describeContract('phpBB', startPhpbb);
describeWholeGame('phpBB', startPhpbb);
describeTroubles('phpBB', startPhpbb);

test('messages that a full inbox holds back are let in, and none is deleted before it is stored', async () => {
  const { clock, community, ann, platform, readInbox } = await trialOn(startPhpbb);
  // Some that were sent in one second fall on both sides of a page's end.
  const write = (count: number) =>
    Array.from({ length: count }, (_, n) => {
      if (n % 7 === 0) clock.time += 1000;
      return community.start(ann, 'Orders', 'Protect: Bob', [community.bot]).id;
    });
  const { cursor: start } = await readInbox();
  const first = write(45);
  await platform.readInbox(start, async () => []);
  // That answer was never stored, and the next 70 do not fit.
  const second = write(70);
  const { ids, cursor } = await readInbox(start);
  expect(ids).toEqual([...first, ...second]);
  const third = write(1);
  expect((await readInbox(cursor)).ids).toEqual(third);
});

test('no message is lost of over a page that were sent in one second, nor of those that come meanwhile', async () => {
  const { clock, community, ann, wire, readInbox } = await trialOn(startPhpbb);
  const write = (count: number) => {
    clock.time += 1000;
    return Array.from({ length: count }, () => community.start(ann, 'Orders', 'Protect: Bob', [community.bot]).id);
  };
  const { cursor } = await readInbox();
  const ids = write(32);
  wire.requests.length = 0;
  wire.trouble = () => {
    if (wire.requests.length === 2) ids.push(...write(15));
    return null;
  };
  expect((await readInbox(cursor)).ids).toEqual(ids);
  expect(ids).toHaveLength(47);
});

test('an account that may not ignore the flood limit is refused once, and then keeps the interval', async () => {
  const { clock, community, thread, ann, wire, inThread, letterTo, send } = await trialOn(startPhpbb);
  community.ignoresFlood = false;
  await send(inThread);
  for (const to of [letterTo(ann), inThread, letterTo(ann)]) {
    const fault = await send(to).catch((error) => error);
    expect(fault).toMatchObject({ kind: 'rate-limit', message: expect.stringContaining('Can ignore flood limit') });
    clock.time += fault.wait;
    await send(to);
  }
  expect([thread.posts.length, community.received(ann).length, wire.breaches.length]).toEqual([3, 2, 1]);
});

test("a reply goes in though someone posts meanwhile, and leaves a moderator's lock on", async () => {
  const { thread, wire, chatter, inThread, send } = await trialOn(startPhpbb);
  thread.locked = true;
  wire.trouble = () => void chatter(1);
  const { id } = await send(inThread);
  expect([thread.posts.at(-1).id, thread.locked]).toEqual([id, true]);
});

test('an ended session is renewed unnoticed', async () => {
  const { clock, chatter, readThread } = await trialOn(startPhpbb);
  clock.time += 2 * HOUR;
  const [post] = chatter(1);
  expect((await readThread()).ids.at(-1)).toBe(post.id);
});

test('a wrong password is tried once an hour, so that it brings no captcha, and is not shown', async () => {
  const { clock, connect } = await trialOn(startPhpbb);
  const platform = connect('wrong horse');
  for (let tries = 0; tries < 10; tries++) {
    clock.time += 60_000;
    const { kind, message } = await platform.check().catch((error) => error);
    expect([kind, message.includes('incorrect password'), message.includes('horse')]).toEqual(['revoked', true, false]);
  }
  expect((await connect().check()).missing).toEqual([]);
});

test('the deleted posts that a moderator is shown do not count, nor do signatures or guests', async () => {
  const { community, thread, cal, chatter, readThread } = await trialOn(startPhpbb);
  community.seesDeleted = true;
  const [kept, deleted] = chatter(2);
  community.remove(thread, deleted);
  community.post(cal, thread, `[url=./memberlist.php?mode=viewprofile&u=${kept.author.id}]Bob[/url]`);
  cal.gone = true;
  expect((await readThread()).messages.slice(1)).toMatchObject([{ id: kept.id, body: kept.text }]);
});

test('a room that is over the limit of recipients goes to nobody, and the limit is named', async () => {
  const { community, ann, bob, cal, roomOf, send } = await trialOn(startPhpbb);
  community.mostRecipients = 2;
  await expect(send(roomOf([ann, bob, cal]))).rejects.toThrow('Maximum number of allowed recipients');
  expect(community.received(ann)).toEqual([]);
});

test('a long subject keeps its room and mark', async () => {
  const { community, ann, bob, platform, roomOf, outgoing, send, readInbox } = await trialOn(startPhpbb);
  const { cursor } = await readInbox();
  const message = { ...outgoing(), subject: `[room other] ${'🎲'.repeat(100)}` };
  const sent = await send(roomOf([ann, bob]), message);
  expect(await platform.findSent(roomOf([ann, bob]), message, 0)).toEqual(sent);
  community.reply(ann, community.received(ann)[0].topic, 'Kill: Cal');
  expect((await readInbox(cursor)).messages).toMatchObject([{ conversation: sent.conversation }]);
});

test('a link to a post finds its topic, and a forum where the account cannot lock is refused', async () => {
  const { community, thread, wire, platform, chatter } = await trialOn(startPhpbb);
  const { id } = chatter(15).at(-1);
  const link = `${wire.url}/viewtopic.php?p=${id}#p${id}`;
  expect(await platform.findThread(link)).toMatchObject({ id: thread.id, starter: thread.starter.id });
  community.mayLock = false;
  await expect(platform.findThread(link)).rejects.toThrow(/Can lock topics.*Forum moderators/);
  await expect(platform.setLocked({ thread: thread.id }, true)).rejects.toThrow('Can lock topics');
});
