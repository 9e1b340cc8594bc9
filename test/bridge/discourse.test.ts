import { expect, test } from 'vitest';
import { describeContract } from './contract.ts';
import { trialOn } from './forum-trial.ts';
import { startDiscourse } from './stand-ins/discourse.ts';
import { describeTroubles } from './troubles.ts';
import { describeWholeGame } from './whole-game.ts';

describeContract('Discourse', startDiscourse);
describeWholeGame('Discourse', startDiscourse);
describeTroubles('Discourse', startDiscourse);

test('"closed" and "opened" take a number, and are no posts', async () => {
  const { thread, platform, chatter, readThread } = await trialOn(startDiscourse);
  for (const locked of [true, false]) await platform.setLocked({ thread: thread.id }, locked);
  chatter(1);
  expect((await readThread()).messages.map(({ number }) => number)).toEqual([1, 4]);
});

test('a topic is found by each form of its link', async () => {
  const { thread, wire, platform } = await trialOn(startDiscourse);
  for (const path of ['ID', 'ID/7', '-/ID', 'the-mill/ID', '2031-mill/ID/7', 'the-mill/ID?page=2', 'ID?u=ann']) {
    const found = await platform.findThread(`${wire.url}/t/${path.replace('ID', thread.id)}`);
    expect(found?.id, path).toBe(thread.id);
  }
});

test('a private message is read as typed, since its links are shown as titles', async () => {
  const { community, ann, thread, linkTo, readInbox } = await trialOn(startDiscourse);
  const { cursor } = await readInbox();
  const body = `open classic ${linkTo(thread)}`;
  community.start(ann, 'A game', body, [community.bot]);
  expect((await readInbox(cursor)).messages).toMatchObject([{ body, format: 'text' }]);
});

test('a right that was taken away is not mistaken for a revoked key', async () => {
  const { community, thread, platform } = await trialOn(startDiscourse);
  community.mayLock = false;
  await expect(platform.setLocked({ thread: thread.id }, true)).rejects.toMatchObject({ kind: 'refused' });
});
