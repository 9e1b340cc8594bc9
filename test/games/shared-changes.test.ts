import { expect, test } from 'vitest';
import { arrive } from '../../src/service/games/writing/arrivals.ts';
import { submitPost } from '../../src/service/games/writing/posting.ts';
import { onEachDatabase } from '../support/database.ts';
import { TestGame } from '../support/game.ts';
import { serverForEachTest } from './server.ts';

onEachDatabase('Posts that wait for a game together', (flavour) => {
  const server = serverForEachTest({ flavour });

  async function begin() {
    const game = await TestGame.start(server(), { players: 5, setup: { options: { opening: 'day' } } });
    const context = server().service;
    const send = (seat: number, text: string, key = text, feed = 'thread') => {
      const arrival = arrive(context, game.id);
      const { account } = game.players[seat];
      return submitPost(context, account, game.id, { feed, text, phase: 1 }, key, arrival).finally(arrival.leave);
    };
    const said = async () => (await game.page(game.host)).posts.flatMap(({ text }) => text || []);
    return { game, send, said, context };
  }

  test('share one write, in order, and a refused one costs the others nothing', async () => {
    const { game, send, said, context } = await begin();
    const writes: string[] = [];
    context.bus.subscribe(
      `game ${game.id}`,
      (message) => writes.push(JSON.stringify(message)),
      () => {},
    );
    const sent = await Promise.allSettled([
      send(0, 'One'),
      send(1, 'Psst', 'k', 'pm-0'),
      send(2, 'Two'),
      send(3, 'Three'),
    ]);
    expect(sent.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled', 'fulfilled']);
    expect(await said()).toEqual(['One', 'Two', 'Three']);
    // On PostgreSQL, what began the game may still have been on its way.
    await expect.poll(() => writes.find((write) => write.includes('"One"'))).toMatch(/One.*Two.*Three/);
  });

  test('are posted once, though a retry is among them', async () => {
    const { send, said } = await begin();
    const first = await send(0, 'Early');
    const [again, one, twin] = await Promise.all([send(0, 'Early'), send(1, 'One'), send(1, 'One'), send(2, 'Two')]);
    expect([again, twin]).toEqual([first, one]);
    expect((await said()).toSorted()).toEqual(['Early', 'One', 'Two']);
  });
});
