import { once } from 'node:events';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { LONGEST_POST } from '../../src/protocol/api/limits.ts';
import type { Post } from '../../src/protocol/api/posts.ts';
import { onEachDatabase } from '../support/database.ts';
import { TestGame } from '../support/game.ts';
import { Ledger, wholeFeed } from './ledger.ts';
import { ServerProcess } from './process.ts';
import { BY_DAY, databaseForThisTest, serverForThisTest } from './servers.ts';

const HEAVY_POST = '語'.repeat(LONGEST_POST);

onEachDatabase('Live updates', (flavour) => {
  test('leave no gap for a reader who keeps reconnecting in a rush', async () => {
    const ledger = new Ledger(await TestGame.start(await serverForThisTest({ flavour }), BY_DAY));
    const { game } = ledger;
    const rush = ledger.rush(await ledger.compose(10)).then(() => game.desk({ action: 'announce', text: 'The end' }));
    const seen: Post[] = [];
    const hasSeenAll = () => seen.at(-1).text === 'The end';
    do {
      const stream = await game.listen(game.host);
      seen.push(...(await wholeFeed(game, game.host, 'thread', seen.length)));
      for (const enough = seen.length + 3; seen.length < enough && !hasSeenAll(); ) {
        const { feed, post } = await stream.next();
        if (feed === 'thread' && post.number > seen.length) seen.push(post);
      }
      await stream.close();
    } while (!hasSeenAll());
    await rush;
    expect(seen).toEqual(await wholeFeed(game, game.host));
  });

  test('end on SIGTERM, and every post under way is either answered and kept or never taken', async () => {
    const server = await new ServerProcess(await databaseForThisTest(flavour)).start();
    const ledger = new Ledger(await TestGame.start(server, BY_DAY));
    const { game } = ledger;
    const streams = await Promise.all(game.players.map((player) => game.listen(player)));
    const rush = ledger.rush(await ledger.compose(30));
    await streams[0].until(({ type }) => type === 'post');
    expect(await server.signal('SIGTERM')).toEqual({ by: 0, log: '' });
    await rush;
    for (const stream of streams) await expect(stream.until(() => false)).rejects.toThrow('The stream ended');

    await server.start();
    const kept = (await wholeFeed(game, game.host)).filter(({ seat }) => seat !== null).map(({ text }) => text);
    expect(kept.toSorted()).toEqual(ledger.acknowledged.map(({ text }) => text).toSorted());
    expect(ledger.unanswered.length).toBeGreaterThan(0);
  });
});

test('a reader who stops reading is dropped with about a million characters unsent, and holds up nobody', async () => {
  const server = await serverForThisTest({ settings: { limits: { streamsPerAccount: 1 } } });
  const game = await TestGame.start(server, BY_DAY);
  const [sleeper, writer] = game.players;
  const events = `${server.url}/api/v1/games/${game.id}/events`;
  const [stalled] = await once(get(events, { headers: { cookie: sleeper.cookie } }), 'response');
  const isStillHeld = () =>
    game.listen(sleeper).then(
      () => false,
      () => true,
    );
  const heard = (await game.listen(writer)).before('The end');

  let posts = 0;
  for (; await isStillHeld(); posts++) {
    // The system's own buffers fill first.
    expect(posts).toBeLessThan(1000);
    await game.post(writer, HEAVY_POST, { phase: 1 });
  }
  await game.post(writer, 'The end');
  expect((await heard).filter(({ type }) => type === 'post')).toHaveLength(posts);

  let unsent = posts * HEAVY_POST.length;
  stalled.setEncoding('utf8').on('data', (text) => {
    unsent -= text.length;
  });
  await expect(once(stalled, 'end')).rejects.toThrow('aborted');
  expect(unsent).toBeGreaterThan(0);
  expect(unsent).toBeLessThan(1_200_000);
});
