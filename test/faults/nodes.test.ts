import { describe, expect, test } from 'vitest';
import { LONGEST_POST } from '../../src/protocol/api/limits.ts';
import { type EventStream, TestGame } from '../support/game.ts';
import { hasPostgres } from '../support/postgres.ts';
import { Ledger, wholeFeed } from './ledger.ts';
import { A_CLOSING, ServerProcess } from './process.ts';
import { BY_DAY, databaseForThisTest } from './servers.ts';

async function twoNodes() {
  const east = new ServerProcess(await databaseForThisTest('postgres'));
  const west = new ServerProcess(east.database);
  await Promise.all([east.start(), west.start()]);
  const ledger = new Ledger(await TestGame.start(east, { ...BY_DAY, players: 10 }));
  return { east, west, ledger, game: ledger.game, eitherNode: (place) => (place % 2 ? west : east).url };
}

/** Ends the game's talk, and checks that each stream carried the thread from `after` on, whole and in order. */
async function expectWholeThread(game: TestGame, streams: EventStream[], after: number): Promise<void> {
  await game.desk({ action: 'announce', text: 'The end' });
  const thread = (await wholeFeed(game, game.host, 'thread', after)).slice(0, -1);
  for (const stream of streams) {
    const events = await stream.before('The end');
    expect(events.filter(({ feed }) => feed === 'thread').map(({ post }) => post)).toEqual(thread);
  }
}

describe.skipIf(!hasPostgres)('Two servers on one PostgreSQL database', () => {
  test('agree on racing votes and retries, and pass each other the longest posts', async () => {
    const { east, west, ledger, game, eitherNode } = await twoNodes();
    const before = (await wholeFeed(game, game.host)).length;
    const streams = [await game.listen(east.visitor()), await game.listen(west.visitor())];
    const lists = await ledger.compose(4);
    await Promise.all([
      ledger.rush(lists, eitherNode),
      ledger.rush(lists, (place) => eitherNode(place + 1)),
      game.post(game.players[0].at(east.url), '語'.repeat(LONGEST_POST)),
      game.post(game.players[1].at(west.url), '😀'.repeat(LONGEST_POST / 2)),
    ]);
    expect(await game.view(west.visitor())).toEqual(await game.view(east.visitor()));

    const wait = (await game.deadline()) - east.clock.now();
    await Promise.all([east.advance(wait), west.advance(wait)]);
    await expectWholeThread(game, streams, before);
    expect(await ledger.audit()).toBe(1);
  });

  test('play a game to its end though one is killed at a deadline, before its commit and then after', async () => {
    const { east, west, ledger, game, eitherNode } = await twoNodes();
    const before = (await wholeFeed(game, game.host)).length;
    const stream = await game.listen(east.visitor());

    for (const at of ['before the commit', 'after the commit'] as const) {
      if (at === 'after the commit') await west.start();
      const [phase, wait] = [await game.phase(), (await game.deadline()) - 1 - east.clock.now()];
      await Promise.all([east.advance(wait), west.advance(east.clock.now() - west.clock.now())]);
      await ledger.rush(await ledger.compose(1), eitherNode);
      const lists = await ledger.compose(3);
      // West's clock is a millisecond ahead, so the closing is surely its own.
      west.clock.time++;
      await Promise.all([ledger.rush(lists, eitherNode), west.tell({ trap: { at, marker: A_CLOSING, skip: 0 } })]);
      expect(await west.ended).toEqual({ by: 'SIGKILL', log: '' });
      expect(await game.phase()).toBe(at === 'before the commit' ? phase : phase + 1);
      await east.advance(1);
      expect(await game.phase()).toBe(phase + 1);
      await ledger.retry(east.url);
    }

    await ledger.playOut();
    await expectWholeThread(game, [stream], before);
    expect(await ledger.audit()).toBeGreaterThan(2);
    expect(await east.signal('SIGTERM')).toEqual({ by: 0, log: '' });
  });
});
