import assert from 'node:assert/strict';
import type { GameEvent } from '../src/protocol/api/posts.ts';
import { Browser } from './browser.ts';
import type { Cast, Contender, Hear, Table } from './contender.ts';
import { range } from './figures.ts';
import { beginGame, registerGroups, type SeededGame, seedSite, serve, voteFor } from './site.ts';

export type Deathpost = Contender & {
  /** Kills the servers, starts one again, and counts the acknowledged votes that no longer stand. */
  lostInACrash(): Promise<number>;
};

export function castIn(event: GameEvent): Cast | null {
  if (event.type !== 'table' || event.notice.type !== 'voted' || !event.notice.vote) return null;
  return { voter: event.notice.voter, target: Number(event.notice.vote.choice) };
}

/** How many nodes there are, and whether all the requests of a game are sent to one of them. */
export type Nodes = { count: number; byGame?: boolean };

/** Each round has games of its own, among the same accounts. */
export async function startDeathpost(
  place: string,
  { count, byGame }: Nodes,
  gamesAtOnce: number,
  rounds: number,
): Promise<Deathpost> {
  const unplayed = await seedSite(place, async (site) => {
    const groups = await registerGroups(site, gamesAtOnce);
    const games: SeededGame[] = [];
    for (const _ of range(rounds))
      games.push(...(await Promise.all(groups.map((players) => beginGame(site, players)))));
    return games;
  });
  const servers = await Promise.all(range(count).map(() => serve(place)));
  const urlFor = (seat: number): string => servers[(byGame ? unplayed.length : seat) % count]?.url ?? assert.fail();
  const acknowledged = new Map<SeededGame, Cast[]>();

  async function seat(hear: Hear): Promise<Table> {
    const game = unplayed.shift();
    assert(game);
    const standing: Cast[] = [];
    acknowledged.set(game, standing);
    const browsers = game.players.map(({ token }, seat) => new Browser(urlFor(seat), game.id, token));
    for (const [listener, browser] of browsers.entries()) {
      await browser.follow((event) => {
        const cast = castIn(event);
        if (cast) hear(listener, cast);
      });
      await browser.game();
    }
    return {
      async vote(cast) {
        const posted = await browsers[cast.voter]?.post(voteFor(game, cast.voter, cast.target));
        assert(posted?.receipts[0]?.counted);
        standing[cast.voter] = cast;
      },
      leave() {
        for (const browser of browsers) browser.close();
      },
    };
  }

  async function lostInACrash(): Promise<number> {
    await Promise.all(servers.map((server) => server.kill()));
    const { url } = await serve(place);
    let lost = 0;
    for (const [{ id, players }, standing] of acknowledged) {
      const browser = new Browser(url, id, players[0]?.token ?? '');
      const votes = (await browser.game()).table.counts.flatMap((count) => count.votes);
      const stands = (cast: Cast): boolean =>
        votes.some(({ voter, choice }) => voter === cast.voter && choice === cast.target);
      lost += standing.filter((cast) => !stands(cast)).length;
      browser.close();
    }
    return lost;
  }

  return { name: 'Deathpost', servers, seat, lostInACrash };
}
