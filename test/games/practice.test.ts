import { expect, test } from 'vitest';
import { HOUR } from '../../src/service/context.ts';
import { onEachDatabase } from '../support/database.ts';
import { ENTROPY, TestGame } from '../support/game.ts';
import { serverForEachTest } from './server.ts';

onEachDatabase('Practice', (flavour) => {
  const limits = { practiceGames: 3, practiceGamesPerAccount: 2 };
  const server = serverForEachTest({ flavour, settings: { limits } });

  async function practise(guest, rules = 'classic', role = undefined) {
    const { id } = await guest.call('POST /practice', { body: { rules, role, entropy: ENTROPY } });
    return new TestGame(server(), id, guest);
  }

  test.each([
    ['classic', 'police-officer'],
    ['deathmatch', 'heister'],
  ])('a guest plays %s as the %s against labelled bots, to the end', async (rules, role) => {
    const game = await practise(server().visitor(), rules, role);
    const { hand, members } = await game.view();
    expect(hand.role).toBe(role);
    expect(members.filter(({ bot }) => !bot)).toMatchObject([{ name: 'Guest' }]);
    for (let phase = 1; phase > 0; phase = await game.phase()) await game.desk({ action: 'end-phase', phase });
    const { summary, members: after } = await game.view();
    expect(summary.stage).toBe('over');
    expect(summary.winner).not.toBe('draw');
    expect(after.filter(({ posts }) => posts > 0).length).toBeGreaterThan(4);
    expect(server().log).toEqual([]);
  });

  test('the bots answer the player', async () => {
    const game = await practise(server().visitor(), 'deathmatch');
    const { post } = await game.post(game.host, 'Agnes, who do you suspect?');
    expect((await game.page(game.host, 'thread', { after: post.number })).posts).not.toEqual([]);
  });

  test('is private, and gives its player no other power of a host', async () => {
    const game = await practise(server().visitor());
    await expect(game.view(server().visitor())).rejects.toMatchObject({ status: 404 });
    await expect(game.desk({ action: 'take-sight' })).rejects.toMatchObject({ status: 403 });
    const body = { setup: { rules: 'classic' }, hosting: { title: 'Mine' } };
    await expect(game.host.call('POST /games', { body })).rejects.toThrow('Register');
  });

  test('an unknown role is refused with the known ones, and makes no guest', async () => {
    const visitor = server().visitor();
    await expect(practise(visitor, 'classic', 'jester')).rejects.toThrow('Choose citizen');
    expect(visitor.cookie).toBe('');
  });

  test('is capped for a player and for the site, and expires', async () => {
    const guest = server().visitor();
    const oldest = await practise(guest);
    await server().advance(HOUR);
    const kept = await practise(guest);
    await practise(guest);
    await expect(oldest.view()).rejects.toMatchObject({ status: 404 });
    await practise(server().visitor());
    await expect(practise(server().visitor())).rejects.toMatchObject({ status: 429 });
    expect((await kept.view()).summary.kind).toBe('practice');
    await server().advance(24 * HOUR);
    await expect(kept.view()).rejects.toMatchObject({ status: 404 });
    expect(await server().service.store.db.selectFrom('posts').select('number').execute()).toEqual([]);
  });
});
