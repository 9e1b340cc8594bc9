import assert from 'node:assert/strict';
import { Browser } from './browser.ts';
import { castIn } from './deathpost.ts';
import { type Row, range, whole } from './figures.ts';
import { scratchFolder } from './processes.ts';
import { beginGame, PLAYERS, registerGroups, seedSite, serve, voteFor } from './site.ts';

const GAMES = 50;
const TABS_EACH = 10;
const STREAMS = GAMES * PLAYERS * TABS_EACH;
const MOST_KB = 40;

export async function measureIdle(): Promise<Row[]> {
  const folder = scratchFolder();
  const games = await seedSite(folder, async (site) =>
    Promise.all((await registerGroups(site, GAMES)).map((players) => beginGame(site, players))),
  );
  const server = await serve(folder);
  const voters = games.map((game) => ({
    game,
    browser: new Browser(server.url, game.id, game.players[0]?.token ?? ''),
  }));
  for (const { browser } of voters) await browser.game();
  const before = await server.ask('usage after collecting garbage');

  let reached = 0;
  const tabs = games.flatMap(({ id, players }) => players.map(({ token }) => new Browser(server.url, id, token)));
  for (const _ of range(TABS_EACH)) {
    await Promise.all(tabs.map((tab) => tab.follow((event) => castIn(event) && reached++)));
  }
  await server.settle();
  const after = await server.ask('usage after collecting garbage');

  for (const { game, browser } of voters) await browser.post(voteFor(game, 0, 1));
  await server.settle();
  await server.settle();
  assert.equal(reached, STREAMS, 'Some of the streams were not live.');
  for (const browser of [...tabs, ...voters.map((voter) => voter.browser)]) browser.close();

  const resident = (after.residentBytes - before.residentBytes) / STREAMS / 1000;
  const heap = (after.heapBytes - before.heapBytes) / STREAMS / 1000;
  return [
    {
      measure: `${whole(STREAMS)} idle live connections, each`,
      result: `${resident.toFixed(1)} KB resident, ${heap.toFixed(1)} KB of heap`,
      target: { text: `at most ${MOST_KB} KB`, met: Math.max(resident, heap) <= MOST_KB },
    },
  ];
}
