import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../src/server/server.ts';
import { HOUR, MINUTE } from '../../src/service/context.ts';
import { takeHeartbeat } from '../../src/service/games/clock/heartbeat.ts';
import { openService } from '../../src/service/startup/service.ts';
import { actsIn, newsFor } from '../games/server.ts';
import { onEachDatabase } from '../support/database.ts';
import { TestGame } from '../support/game.ts';
import { storeAddress } from '../support/mail.ts';
import type { TestServer } from '../support/server.ts';
import { Ledger } from './ledger.ts';
import { BY_DAY, PATIENTLY, serverForThisTest } from './servers.ts';

/** Takes connections and never says a word. */
async function startMuteServer() {
  const callers: Socket[] = [];
  const server = createServer((socket) => callers.push(socket.on('error', () => {}))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => {
    server.close();
    for (const caller of callers) caller.destroy();
  };
  onTestFinished(close);
  return { port: (server.address() as AddressInfo).port, callers, close };
}

/** Spoils a game's journal while the server is down for `downtime`. Returns how to mend it. */
async function breakGame(server: TestServer, { id }: TestGame, downtime = 0): Promise<() => Promise<unknown>> {
  const rewrite = (change: (entry: string) => string) =>
    server.service.store.write(async ({ db }) => {
      const first = (where) => where.and({ game: id, number: 1 });
      const { entry } = await db.selectFrom('journal').select('entry').where(first).executeTakeFirstOrThrow();
      await db
        .updateTable('journal')
        .set({ entry: change(entry) })
        .where(first)
        .execute();
    });
  await rewrite((entry) => `!${entry}`);
  await server.restart(() => {
    server.clock.time += downtime;
  });
  return () => rewrite((entry) => entry.slice(1));
}

onEachDatabase('A game in a troubled house', (flavour) => {
  test('meets its deadline while the mail server hangs', async () => {
    const mute = await startMuteServer();
    const mail = { smtpUrl: `smtp://127.0.0.1:${mute.port}`, from: 'organizer@deathpost.invalid' };
    const server = await serverForThisTest({ flavour, settings: { mail, publicUrl: 'http://deathpost.invalid' } });
    const game = await TestGame.start(server, BY_DAY);
    for (const [seat, player] of game.players.entries()) {
      await storeAddress(server, player, `${seat}@deathpost.invalid`);
    }
    server.clock.time = (await game.deadline()) - 1;
    await takeHeartbeat(server.service);
    server.service.poll();
    await expect.poll(() => mute.callers.length, PATIENTLY).toBeGreaterThan(0);

    await game.move(game.players[0], 'lynch', (await game.living('citizen'))[0]);
    server.clock.time++;
    await expect.poll(() => game.phase(), PATIENTLY).toBe(2);
    expect(mute.callers.length, 'reminders still wait their turn').toBeLessThan(game.players.length);
    mute.close();
  });

  test('gets its time back from a server that kept starting and failing to listen', async () => {
    const [server, taken] = [await serverForThisTest({ flavour }), await startMuteServer()];
    const game = await TestGame.start(server, BY_DAY);
    await server.advance((await game.deadline()) - MINUTE - server.clock.now());
    await server.restart(async () => {
      for (let start = 0; start < 7; start++) {
        server.clock.time += 10_000;
        const service = await openService({ database: server.database, clock: server.clock });
        await expect(startServer(service, { port: taken.port, host: '127.0.0.1' })).rejects.toThrow('in use');
        await service.close();
      }
    });
    await server.tick();
    expect([await game.phase(), await game.deadline()]).toEqual([1, server.clock.now() + MINUTE]);
  });

  test.each([MINUTE, 3 * HOUR])('keeps its deadline when the clock steps back %d ms over a restart', async (step) => {
    const server = await serverForThisTest({ flavour });
    const ledger = new Ledger(await TestGame.start(server, BY_DAY));
    const { game } = ledger;
    const deadline = await game.deadline();
    await server.advance(deadline - 1 - server.clock.now());
    await ledger.rush(await ledger.compose(1));
    await server.restart(() => {
      server.clock.time -= step;
    });
    await ledger.rush(await ledger.compose(1));
    await server.advance(step);
    expect([await game.phase(), await game.deadline(), await actsIn(game)]).toEqual([1, deadline, ['deal']]);
    await server.advance(1);
    expect(ledger.acknowledged).toEqual(ledger.attempts);
    expect(await ledger.audit()).toBe(1);
  });

  test('that cannot be read is halted as soon as anyone looks, and its clock waits for the mend', async () => {
    const server = await serverForThisTest({ flavour });
    const [game, sound] = [await TestGame.start(server, BY_DAY), await TestGame.start(server)];
    const [ann, bob] = game.players;
    const left = (await game.deadline()) - server.clock.now();
    const mend = await breakGame(server, game);
    await expect(game.view(ann)).rejects.toMatchObject({ status: 500 });
    await server.tick();
    expect(await newsFor(game.host, 'host')).toEqual([expect.stringContaining('halted')]);

    await expect(game.desk({ action: 'resume' })).rejects.toMatchObject({ status: 500 });
    await server.advance(2 * left);
    expect(await sound.phase()).toBe(2);
    await mend();
    await expect(game.move(ann, 'lynch', bob)).rejects.toThrow('A fault has halted the game');
    await game.desk({ action: 'resume' });
    expect([await game.phase(), await game.deadline()]).toEqual([1, server.clock.now() + left]);
    expect((await game.move(ann, 'lynch', bob)).receipts).toMatchObject([{ counted: true }]);
    expect(await newsFor(game.host, 'host')).toHaveLength(1);
  });

  test('that comes out of an outage broken is still owed that time', async () => {
    const server = await serverForThisTest({ flavour });
    const game = await TestGame.start(server, BY_DAY);
    const left = (await game.deadline()) - server.clock.now();
    const mend = await breakGame(server, game, 2 * left);
    await server.tick();
    await server.advance(HOUR);
    await mend();
    await game.desk({ action: 'resume' });
    expect([await game.phase(), await game.deadline()]).toEqual([1, server.clock.now() + left]);
  });
});
