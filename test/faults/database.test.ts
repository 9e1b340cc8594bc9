import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/service/context.ts';
import { actsIn, newsFor } from '../games/server.ts';
import { TestGame } from '../support/game.ts';
import { hasPostgres } from '../support/postgres.ts';
import { Ledger } from './ledger.ts';
import { startProxy } from './proxy.ts';
import { BY_DAY, databaseForThisTest, serverForThisTest } from './servers.ts';

async function gameNearItsDeadline() {
  const proxy = await startProxy((await databaseForThisTest('postgres')).url);
  const server = await serverForThisTest({ database: { url: proxy.url } });
  const game = await TestGame.start(server, BY_DAY);
  await server.advance((await game.deadline()) - 10 * MINUTE - server.clock.now());
  return { proxy, server, game, ledger: new Ledger(game) };
}

describe.skipIf(!hasPostgres)('A PostgreSQL database', () => {
  test('that goes away in a rush and returns after the deadline costs no vote and no time', async () => {
    const { proxy, server, game, ledger } = await gameNearItsDeadline();
    const stream = await game.listen(game.host);
    const rush = ledger.rush(await ledger.compose(4));
    await stream.until(({ type }) => type === 'post');
    await proxy.whileCut(async () => {
      await rush;
      const refusal = { status: 503, message: expect.stringContaining('cannot use its database') };
      await expect(game.post(game.players[0], 'Anyone there?', { phase: 1 })).rejects.toMatchObject(refusal);
      await server.advance(HOUR);
    });
    expect(ledger.unanswered.length).toBeGreaterThan(0);
    await expect(stream.until(() => false)).rejects.toThrow('The stream ended');

    const again = await game.listen(game.host);
    await ledger.retry();
    await again.until(({ post }) => post?.notice?.action === 'outage');
    expect(ledger.acknowledged).toEqual(ledger.attempts);
    expect(await game.deadline()).toBe(server.clock.now() + 10 * MINUTE);
    await game.reachDeadline();
    expect(await newsFor(game.host, 'host')).toEqual([]);
    expect(await ledger.audit()).toBe(1);
  });

  test('that hangs until after the deadline counts the votes that waited for it', async () => {
    const { proxy, server, game, ledger } = await gameNearItsDeadline();
    const lists = await ledger.compose(2);
    server.service.poll();
    let rush: Promise<void>;
    await proxy.whileStalled(async () => {
      rush = ledger.rush(lists);
      await fetch(`${server.url}/api/v1/openapi.json`).then((response) => response.text());
      server.clock.time += HOUR;
    });
    await rush;
    await ledger.retry();
    expect(ledger.acknowledged).toEqual(ledger.attempts);
    expect(await actsIn(game)).toEqual(['deal', 'outage']);
    expect(await game.deadline()).toBe(server.clock.now() + 10 * MINUTE);
  });

  test('that commits without being heard has a post once, and closes a phase once', async () => {
    const { proxy, server, game, ledger } = await gameNearItsDeadline();
    const lists = await ledger.compose(1);
    proxy.loseNextCommit();
    await ledger.rush(lists);
    expect(ledger.unanswered.length).toBeGreaterThan(0);
    await ledger.retry();

    await server.advance(10 * MINUTE - 1);
    proxy.loseNextCommit();
    await server.advance(1);
    expect(server.log.join()).toContain('game not attended to');
    await server.tick();
    expect((await game.view()).summary.clock.halt).toBeNull();
    expect(await ledger.audit()).toBe(1);
  });
});
