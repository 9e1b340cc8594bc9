import { expect, test } from 'vitest';
import { verifyArchive } from '../../src/index.ts';
import { HOUR } from '../../src/service/context.ts';
import { personNamed, TestGame } from '../support/game.ts';
import { newsFor, serverForEachTest } from './server.ts';

const server = serverForEachTest({});
const BY_DAY = { options: { opening: 'day' } };

const arrange = (game: TestGame, by, action, name?) =>
  by.call('POST /games/:game/hydra', { ...game.address, body: { action, name } });

async function share(game: TestGame, head, name: string) {
  const partner = await personNamed(server(), name);
  await arrange(game, head, 'invite', name);
  await arrange(game, partner, 'accept', head.account.name);
  return partner;
}

test('a seat is shared only by invitation and consent, by two, and before the deal', async () => {
  const game = await TestGame.open(server(), { hosting: { visibility: 'invite-only' } });
  const [ann, bob] = game.players;
  const [kit, lou] = [await personNamed(server(), 'Kit'), await personNamed(server(), 'Lou')];
  await expect(arrange(game, ann, 'invite', 'ann')).rejects.toThrow('other than yourself');
  await expect(arrange(game, game.host, 'invite', 'Kit')).rejects.toThrow('Sign up first');
  await arrange(game, ann, 'invite', 'Bob');
  await expect(arrange(game, bob, 'accept', 'Ann')).rejects.toThrow('a place of your own');

  await arrange(game, ann, 'invite', 'kit');
  expect(await newsFor(kit, 'host')).toEqual(['Ann invites you to share a seat.']);
  expect(await game.view(kit)).toMatchObject({ you: null, hydra: { invitedBy: ['Ann'] } });
  await arrange(game, kit, 'decline', 'Ann');
  await expect(arrange(game, kit, 'accept', 'Ann')).rejects.toThrow('No invitation');
  await share(game, ann, 'Kit');
  for (const head of [ann, kit]) await expect(arrange(game, head, 'invite', 'Lou')).rejects.toThrow('two at most');
  const { summary, members } = await game.view();
  expect(summary.players).toBe(7);
  expect(members.filter(({ playedBy }) => playedBy)).toMatchObject([{ name: 'Ann', playedBy: ['Ann', 'Kit'] }]);

  await game.desk({ action: 'edit', hosting: { hydras: false } });
  await expect(arrange(game, bob, 'invite', 'Lou')).rejects.toThrow('no shared seats');
  await game.desk({ action: 'edit', hosting: { hydras: true } });
  await arrange(game, bob, 'invite', 'Lou');
  await game.desk({ action: 'deal' });
  await expect(arrange(game, lou, 'accept', 'Bob')).rejects.toThrow('ends with the deal');
});

test('a hydra has one role, vote, count and prod, outlasts either half, and is replaced whole', async () => {
  const game = await TestGame.open(server(), { setup: BY_DAY, hosting: { prodAfterHours: 10 } });
  const [ann, bob, cal] = game.players;
  const [kit, lou] = [await share(game, ann, 'Kit'), await share(game, bob, 'Lou')];
  await game.desk({ action: 'deal' });
  for (const player of [kit, ...game.players.slice(1)])
    await player.call('POST /games/:game/confirmation', game.address);
  expect((await game.view(kit)).hand).toEqual((await game.view(ann)).hand);

  await game.post(ann, '[b]Vote: Cal[/b]');
  await server().advance(6 * HOUR);
  expect((await game.post(kit, '[b]Unvote[/b] [b]Vote: Lou[/b]')).post).toMatchObject({ author: 'Ann', seat: 0 });
  await game.post(cal, '@Ann, which of you?');
  await server().advance(6 * HOUR);
  const { table, members } = await game.view();
  expect(table.counts[0].votes).toMatchObject([{ voter: 0, choice: 1 }]);
  expect(members.slice(1, 3)).toMatchObject([
    { name: 'Ann', posts: 2, prods: 0 },
    { name: 'Bob', prods: 1 },
  ]);
  for (const half of [ann, kit]) expect(await newsFor(half, 'mention')).toHaveLength(1);
  for (const half of [bob, lou]) expect(await newsFor(half, 'prod')).toHaveLength(1);

  await ann.call('DELETE /games/:game/membership', game.address);
  expect((await game.view(ann)).hand).toBeNull();
  expect(await game.view(kit)).toMatchObject({ you: { name: 'Kit', seat: 0, posts: 2, needsReplacement: false } });
  expect((await game.post(kit, 'Alone now')).post.author).toBe('Kit');

  const jon = await game.join('Jon');
  const ivy = await share(game, jon, 'Ivy');
  await game.desk({ action: 'replace', seat: 1, name: 'Ivy' });
  const seats = await Promise.all([bob, lou, jon, ivy].map(async (each) => (await game.view(each)).hand?.seat));
  expect(seats).toEqual([undefined, undefined, 1, 1]);
  await expect(game.desk({ action: 'replace', seat: 2, name: 'Lou' })).rejects.toThrow('has held a seat');
  await game.desk({ action: 'call-off' });
  expect(verifyArchive(await kit.call('GET /games/:game/archive', game.address)).verified).toBe(true);
});

test('before the deal a hydra keeps its turn when one half goes, and loses it whole when removed', async () => {
  const game = await TestGame.open(server(), { players: 3 });
  const [ann, bob] = game.players;
  await share(game, ann, 'Kit');
  await share(game, bob, 'Lou');
  await ann.call('DELETE /games/:game/membership', game.address);
  await game.desk({ action: 'remove-sign-up', name: 'Bob' });
  expect((await game.view()).members.map(({ name }) => name)).toEqual(['Hope', 'Kit', 'Cal']);
});
