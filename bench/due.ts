import assert from 'node:assert/strict';
import { DAY } from '../src/service/context.ts';
import { attendDueGames } from '../src/service/games/writing/change-game.ts';
import type { Service } from '../src/service/startup/service.ts';
import { newId } from '../src/service/tokens.ts';
import { dueGames, gameWithInfo, insertGame } from '../src/store/games.ts';
import { growth, interleaved, type Row, range, timed, whole } from './figures.ts';
import { scratchFolder } from './processes.ts';
import { beginGame, openSite, registerPlayers } from './site.ts';

const [MANY, FEW] = [10_000, 1000];
const DUE = 10;
const POLLS = 1000;

/** One game is played into its first round. The others are copies of its rows, each due at another time. */
async function siteWith(games: number, soon: number): Promise<Service> {
  const site = await openSite(scratchFolder());
  const { id: original } = await beginGame(site, await registerPlayers(site, 0));
  const { id: _, stamp, due, counters, ...sheet } = (await gameWithInfo(site.store.db, original)) ?? assert.fail();
  await site.store.write(async ({ db }) => {
    for (const copy of range(games - 1)) {
      const id = newId();
      const isSoon = copy % (games / DUE) === 0;
      await insertGame(db, { id, stamp, counters, due: isSoon ? soon : (due ?? 0) + copy }, { ...sheet, game: id });
    }
  });
  return site;
}

/** No request reaches this job, so it is timed in the benchmark's own process. */
export async function measureDue(): Promise<Row[]> {
  const soon = Date.now() + DAY;
  const sites = [await siteWith(MANY, soon), await siteWith(FEW, soon)];
  const { signal } = new AbortController();
  const idle = await interleaved(sites, POLLS, (site) => timed(() => attendDueGames(site, signal)));
  const finding = await interleaved(sites, POLLS, ({ store }) =>
    timed(async () => assert.equal((await dueGames(store.db, soon, MANY)).length, DUE)),
  );
  await Promise.all(sites.map((site) => site.close()));
  return [
    growth(`Finding the ${DUE} due among ${whole(MANY)} running games against ${whole(FEW)}`, finding),
    growth('  finding that none is due', idle),
  ];
}
