import { expect, test } from 'vitest';
import { describeContract } from './contract.ts';
import { trialOn } from './forum-trial.ts';
import { startXenforo } from './stand-ins/xenforo.ts';
import { describeTroubles } from './troubles.ts';
import { describeWholeGame } from './whole-game.ts';

describeContract('XenForo', startXenforo);
describeWholeGame('XenForo', startXenforo);
describeTroubles('XenForo', startXenforo);

test('each scope that the key lacks is named', async () => {
  const { community, platform } = await trialOn(startXenforo);
  community.scopes = ['thread:read', 'thread:write', 'conversation:read'];
  const { missing } = await platform.check();
  expect(missing.map(({ right }) => right)).toEqual(['Scope conversation:write', 'Scope user:read']);
});

test('a thread is found by each form of its link, unless the account cannot lock it', async () => {
  const { community, thread, wire, platform, linkTo } = await trialOn(startXenforo);
  const paths = [
    'threads/ID',
    'threads/v1.2-mill.ID/unread',
    'index.php?threads/mill.ID/',
    `posts/${thread.posts[0].id}/`,
  ];
  for (const path of paths) {
    expect((await platform.findThread(`${wire.url}/${path.replace('ID', thread.id)}`))?.id, path).toBe(thread.id);
  }
  community.mayLock = false;
  await expect(platform.findThread(linkTo(thread))).rejects.toThrow('Lock / unlock threads');
});

test('a room takes a new member, and cannot lose one', async () => {
  const { community, ann, bob, cal, platform, roomOf, send } = await trialOn(startXenforo);
  const { conversation } = await send(roomOf([ann]));
  expect(await platform.setMembers(conversation, [ann, bob])).toBe(true);
  expect(await platform.setMembers(conversation, [ann, cal])).toBe(false);
  expect(community.topic(conversation).members).toEqual([community.bot, ann, bob]);
});

test('a room that is over the limit of recipients names the permission', async () => {
  const { community, roomOf, send } = await trialOn(startXenforo);
  community.mostRecipients = 5;
  const dead = Array.from({ length: 6 }, (_, n) => community.addUser(`Ghost${n}`));
  await expect(send(roomOf(dead))).rejects.toThrow('Maximum direct message recipients');
});
