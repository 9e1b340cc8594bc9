import { expect, test } from 'vitest';
import { createReader } from '../../src/bridge/courier/reading.ts';
import { courierRoutes } from '../../src/protocol/api/couriers.ts';
import { describeContract } from './contract.ts';
import { trialOn } from './forum-trial.ts';
import { startNodebb } from './stand-ins/nodebb.ts';
import { describeTroubles } from './troubles.ts';
import { describeWholeGame } from './whole-game.ts';

describeContract('NodeBB', startNodebb);
describeWholeGame('NodeBB', startNodebb);
describeTroubles('NodeBB', startNodebb);

test("it tells the forum's own limits, of which a chat's is the shorter", async () => {
  const { platform } = await trialOn(startNodebb);
  expect((await platform.check()).limits).toEqual({ post: 32_767, private: 1000 });
});

test('a chat that was made before a crash is used, and not made again', async () => {
  const { community, ann, wire, letterTo, outgoing, send } = await trialOn(startNodebb);
  const message = outgoing();
  wire.trouble = ({ method }) => (method === 'POST' ? 'answer-lost' : null);
  await expect(send(letterTo(ann), message)).rejects.toMatchObject({ kind: 'down' });
  wire.trouble = () => null;
  await send(letterTo(ann), message);
  expect(community.topics.filter(({ members }) => members).map(({ posts }) => posts.length)).toEqual([1]);
});

test('a revoked token is noticed although a guest may read the topic', async () => {
  const { community, readThread } = await trialOn(startNodebb);
  community.revoked = true;
  await expect(readThread()).rejects.toMatchObject({ kind: 'revoked' });
});

test('a link to a post finds its topic, and a category that the account does not moderate is refused', async () => {
  const { community, thread, wire, platform, inThread, send } = await trialOn(startNodebb);
  const link = `${wire.url}/post/${thread.posts[0].id}`;
  expect((await platform.findThread(link)).id).toBe(thread.id);
  community.mayLock = false;
  await expect(platform.findThread(link)).rejects.toThrow(/Moderate.*Privileges/);
  await expect(send(inThread)).rejects.toThrow('Moderate');
});

test('a backlog of chat that is too long for one request reaches the server whole, and the cursor last', async () => {
  const { community, ann, platform, readInbox } = await trialOn(startNodebb);
  const { cursor } = await readInbox();
  const room = community.start(ann, 'Chatter', null, [community.bot]);
  const ids = Array.from({ length: 2100 }, () => community.post(ann, room, 'Hm.').id);
  const brought = [];
  const site = async (route, { body }) => void brought.push(courierRoutes[route].body.parse(body));
  await createReader(platform, site).readInbox(cursor);
  expect(brought.flatMap(({ messages }) => messages.map(({ id }) => id))).toEqual(ids);
  expect(brought.filter((body) => !body.more || body.cursor !== cursor)).toEqual([brought.at(-1)]);
});

test('a post whose smileys make it too long for the server is brought without them', async () => {
  const smileys = '<img src="/assets/plugins/emoji/android/1f642.png" class="emoji" alt="🙂">'.repeat(8000);
  const post = {
    id: '7',
    author: { id: '2', name: 'Ann' },
    time: 0,
    format: 'html',
    body: `${smileys}<b>Vote: Bob</b>`,
  };
  const { platform } = await trialOn(startNodebb);
  platform.readThread = async () => ({ messages: [post], cursor: '7', more: false, time: 0 });
  const brought = [];
  const site = async (route, { body }) => void brought.push(...courierRoutes[route].body.parse(body).messages);
  await createReader(platform, site).readThread({ game: 'a', thread: '1', cursor: null, since: 0 }, true);
  expect(brought.map(({ body }) => body.trim())).toEqual(['<b>Vote: Bob</b>']);
});
