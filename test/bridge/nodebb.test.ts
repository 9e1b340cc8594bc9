import { expect, test } from 'vitest';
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
