import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cast, Contender } from './contender.ts';
import { interleaved, median, percentile, range, whole } from './figures.ts';
import type { Cluster } from './postgres.ts';
import { PLAYERS, targetOf } from './site.ts';

export const GAMES = 50;
export const ROUNDS = 3;
/** Sixty votes in a game are a busy day's. More would tell against boardgame.io, which rewrites its log at each. */
export const VOTES_EACH = 6;
/** A vote that has not arrived by then is lost. */
const PATIENCE_MS = 60_000;

export type Round = { votesPerSecond: number; p99: number; cpuMsPerVote: number; databaseMsPerVote: number };
type Errand = { target: number; reached: Set<number>; arrive(time: number): void };

/** A table whose `vote` gives the time that it took to reach every player. */
async function seatTable(contender: Contender): Promise<{ vote(cast: Cast): Promise<number>; leave(): void }> {
  const errands = new Map<number, Errand>();
  const table = await contender.seat((listener, { voter, target }) => {
    const errand = errands.get(voter);
    if (errand?.target === target && errand.reached.add(listener).size === PLAYERS) errand.arrive(performance.now());
  });
  return {
    async vote(cast) {
      const sent = performance.now();
      const arrival = new Promise<number>((arrive) => {
        errands.set(cast.voter, { target: cast.target, reached: new Set(), arrive });
      });
      await table.vote(cast);
      return (await arrival) - sent;
    },
    leave: table.leave,
  };
}

/** All the players vote at once, and each votes again when their last vote has reached the whole table. */
async function playRound(contender: Contender, votesEach: number, cluster?: Cluster): Promise<Round> {
  const { servers } = contender;
  const settle = () => Promise.all(servers.map((server) => server.settle()));
  const used = async () => {
    const usages = await Promise.all(servers.map((server) => server.ask('usage')));
    return { cpuMs: usages.reduce((sum, { cpuMs }) => sum + cpuMs, 0), databaseMs: cluster?.cpuMs() ?? Number.NaN };
  };
  const tables = await Promise.all(range(GAMES).map(() => seatTable(contender)));
  await settle();
  const before = await used();
  const delays: number[] = [];
  const start = performance.now();
  const voting = tables.flatMap((table) =>
    range(PLAYERS).map(async (voter) => {
      for (const turn of range(votesEach)) delays.push(await table.vote({ voter, target: targetOf(voter, turn) }));
    }),
  );
  await Promise.race([Promise.all(voting), sleep(PATIENCE_MS, null, { ref: false })]);
  const seconds = (performance.now() - start) / 1000;
  const lost = GAMES * PLAYERS * votesEach - delays.length;
  assert(lost === 0, `${lost} votes on ${contender.name} never reached their table.`);
  const after = await used();
  for (const table of tables) table.leave();
  await settle();
  return {
    votesPerSecond: delays.length / seconds,
    p99: percentile(delays, 99),
    cpuMsPerVote: (after.cpuMs - before.cpuMs) / delays.length,
    databaseMsPerVote: (after.databaseMs - before.databaseMs) / delays.length,
  };
}

function medianRound(rounds: Round[]): Round {
  const of = (figure: keyof Round): number => median(rounds.map((round) => round[figure]));
  return {
    votesPerSecond: of('votesPerSecond'),
    p99: of('p99'),
    cpuMsPerVote: of('cpuMsPerVote'),
    databaseMsPerVote: of('databaseMsPerVote'),
  };
}

/** The median round of each contender. */
export async function playRounds<const Contenders extends readonly Contender[]>(
  contenders: Contenders,
  votesEach: number,
  cluster?: Cluster,
): Promise<{ [Place in keyof Contenders]: Round }> {
  const rounds = await interleaved(contenders, ROUNDS, (contender) => playRound(contender, votesEach, cluster));
  return rounds.map(medianRound) as { [Place in keyof Contenders]: Round };
}

export function pace({ votesPerSecond, cpuMsPerVote, databaseMsPerVote }: Round): string {
  const database = Number.isNaN(databaseMsPerVote) ? '' : `, and ${databaseMsPerVote.toFixed(2)} ms of PostgreSQL's`;
  return `${whole(votesPerSecond)}, at ${cpuMsPerVote.toFixed(2)} ms of CPU each${database}`;
}
