import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/service/context.ts';
import { expectSteadyHeartbeat } from '../../src/service/games/clock/heartbeat.ts';
import { settledUpTo, watchBacklog } from '../../src/service/games/writing/arrivals.ts';
import { onEachDatabase } from '../support/database.ts';
import { TestGame } from '../support/game.ts';
import { actsIn, serverForEachTest } from './server.ts';

const BY_DAY = { setup: { options: { opening: 'day' } } };

onEachDatabase('Time', (flavour) => {
  const server = serverForEachTest({ flavour });

  test('a vote that came in time counts however long it waits, and one that came late does not', async () => {
    const game = await TestGame.start(server(), BY_DAY);
    const { service, clock } = server();
    await server().advance((await game.deadline()) - 1 - clock.now());
    const [write, arrived] = [service.store.write.bind(service.store), clock.now()];
    const held = [];
    const busy = vi.spyOn(service.store, 'write').mockImplementation(async (work) => {
      await new Promise((resolve) => held.push(resolve));
      return write(work);
    });
    const vote = (seat) => game.post(game.players[seat], '[b]Vote: Cal[/b]', { phase: 1 });
    const timely = vote(0);
    await vi.waitUntil(() => held.length === 1);
    busy.mockRestore();

    clock.time += 3000;
    const late = expect(vote(1)).rejects.toMatchObject({ status: 409 });
    await server().tick();
    expect(await game.phase()).toBe(1);
    held[0]();
    expect(await timely).toMatchObject({
      post: { time: new Date(arrived).toISOString() },
      receipts: [{ counted: true }],
    });
    await late;
    expect(await game.phase()).toBe(2);
  });

  test.each([
    ['a day', DAY, 'running'],
    ['two hours', 2 * HOUR, 'running'],
    ['a day', DAY, 'stopped'],
  ])('a game comes back from a leap of %s that is corrected (%d ms, %s)', async (_, leap, state) => {
    const game = await TestGame.start(server(), BY_DAY);
    const { clock } = server();
    const deadline = await game.deadline();
    expectSteadyHeartbeat(server().service);
    await server().advance(leap);
    await game.post(game.players[0], 'From tomorrow');
    expect(await game.deadline()).toBe(deadline + leap);

    if (state === 'stopped') await server().restart(() => (clock.time -= leap));
    else clock.time -= leap;
    expect((await game.post(game.players[0], 'Today')).post.time).toBe(new Date(clock.now()).toISOString());
    await server().tick();
    expect([await game.deadline(), await actsIn(game)]).toEqual([deadline, ['deal', 'outage', 'clock-set-back']]);
    const later = await TestGame.start(server(), { setup: { ...BY_DAY.setup, minutes: { day: 1 } } });
    await server().restart();
    await server().advance(MINUTE);
    expect(await later.phase()).toBe(2);
  });

  test.runIf(flavour === 'sqlite')('a request that is begun in time but finished late is late', async () => {
    const game = await TestGame.start(server(), BY_DAY);
    const headers = { cookie: game.players[0].cookie, 'content-type': 'application/json', expect: '100-continue' };
    const slow = request(`${server().url}/api/v1/games/${game.id}/feeds/thread/posts`, { method: 'POST', headers });
    await once(slow, 'continue');
    server().clock.time = await game.deadline();
    slow.end(JSON.stringify({ text: '[b]Vote: Cal[/b]', phase: 1, key: 'a slow request' }));
    expect((await once(slow, 'response'))[0].resume().statusCode).toBe(409);
  });

  test.runIf(flavour === 'sqlite')(
    'time stands still from when the event loop last rested until it rests again',
    async () => {
      const { service, clock } = server();
      const [watch, began] = [watchBacklog(service), clock.now()];
      onTestFinished(() => clearInterval(watch));
      await vi.waitUntil(() => {
        clock.time = began + 5000;
        const isHeld = settledUpTo(service, 'any') === began;
        if (!isHeld) clock.time = began;
        return isHeld;
      }, 10_000);
      await vi.waitUntil(() => settledUpTo(service, 'any') === began + 5000, 10_000);
    },
  );
});
