import assert from 'node:assert/strict';
import type { GameEvent } from '../src/protocol/api/posts.ts';
import { Browser } from './browser.ts';
import type { Cast, Contender, Hear, Table } from './contender.ts';
import { range } from './figures.ts';
import { scratchFolder } from './processes.ts';
import { beginGame, registerGroups, type SeededGame, seedSite, serve, voteFor } from './site.ts';

export type Deathpost = Contender & {
  /** Kills the server, starts it again, and counts the acknowledged votes that no longer stand. */
  lostInACrash(): Promise<number>;
};

export function castIn(event: GameEvent): Cast | null {
  if (event.type !== 'table' || event.notice.type !== 'voted' || !event.notice.vote) return null;
  return { voter: event.notice.voter, target: Number(event.notice.vote.choice) };
}

/** Each round has games of its own, among the same accounts. */
export async function startDeathpost(gamesAtOnce: number, rounds: number): Promise<Deathpost> {
  const folder = scratchFolder();
  const unplayed = await seedSite(folder, async (site) => {
    const groups = await registerGroups(site, gamesAtOnce);
    return Promise.all(range(rounds).flatMap(() => groups.map((players) => beginGame(site, players))));
  });
  const server = await serve(folder);
  const acknowledged = new Map<SeededGame, Cast[]>();

  async function seat(hear: Hear): Promise<Table> {
    const game = unplayed.shift();
    assert(game);
    const standing: Cast[] = [];
    acknowledged.set(game, standing);
    const browsers = game.players.map(({ token }) => new Browser(server.url, game.id, token));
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
    await server.kill();
    const { url } = await serve(folder);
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

  return { name: 'Deathpost', server, seat, lostInACrash };
}
