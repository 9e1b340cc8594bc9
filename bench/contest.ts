import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { startBoardgame } from './boardgame.ts';
import type { Cast, Contender } from './contender.ts';
import { startDeathpost } from './deathpost.ts';
import { interleaved, median, milliseconds, percentile, type Row, range, times, whole } from './figures.ts';
import { PLAYERS, targetOf } from './site.ts';

const GAMES = 50;
const ROUNDS = 3;
/** Sixty votes in a game are a busy day's. More would tell against boardgame.io, which rewrites its log at each. */
const VOTES_EACH = 6;
/** A vote that has not arrived by then is lost. */
const PATIENCE_MS = 60_000;

type Round = { votesPerSecond: number; p99: number; cpuMsPerVote: number };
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
async function playRound(contender: Contender, votesEach: number): Promise<Round> {
  const { server } = contender;
  const tables = await Promise.all(range(GAMES).map(() => seatTable(contender)));
  await server.settle();
  const before = await server.ask('usage');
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
  const after = await server.ask('usage');
  for (const table of tables) table.leave();
  await server.settle();
  return {
    votesPerSecond: delays.length / seconds,
    p99: percentile(delays, 99),
    cpuMsPerVote: (after.cpuMs - before.cpuMs) / delays.length,
  };
}

function medianRound(rounds: Round[] = []): Round {
  return {
    votesPerSecond: median(rounds.map(({ votesPerSecond }) => votesPerSecond)),
    p99: median(rounds.map(({ p99 }) => p99)),
    cpuMsPerVote: median(rounds.map(({ cpuMsPerVote }) => cpuMsPerVote)),
  };
}

async function contest(votesEach: number): Promise<Record<'ours' | 'files' | 'memory', Round> & { lost: number }> {
  const deathpost = await startDeathpost(GAMES, 1 + ROUNDS);
  const contenders = [deathpost, await startBoardgame('files'), await startBoardgame('memory')];
  const rounds = await interleaved(contenders, ROUNDS, (contender) => playRound(contender, votesEach));
  const [ours, files, memory] = [medianRound(rounds[0]), medianRound(rounds[1]), medianRound(rounds[2])];
  return { ours, files, memory, lost: await deathpost.lostInACrash() };
}

export async function measureVotes(): Promise<Row[]> {
  const { ours, files, memory, lost } = await contest(VOTES_EACH);
  const pace = ({ votesPerSecond, cpuMsPerVote }: Round): string =>
    `${whole(votesPerSecond)}, at ${cpuMsPerVote.toFixed(2)} ms of CPU each`;
  const lead = ours.votesPerSecond / files.votesPerSecond;
  return [
    { measure: `Votes a second, each delivered to all, ${GAMES} games of ${PLAYERS}`, result: pace(ours) },
    { measure: '  boardgame.io on its file store', result: pace(files) },
    { measure: '  boardgame.io in memory', result: pace(memory) },
    {
      measure: '  against the file store',
      result: times(lead) + (lost > 0 ? `, but ${whole(lost)} lost` : ''),
      target: { text: 'at least 2×', met: lead >= 2 && lost === 0 },
    },
    { measure: '  against memory', result: times(ours.votesPerSecond / memory.votesPerSecond) },
  ];
}

export async function measureRush(): Promise<Row[]> {
  const { ours, files, memory, lost } = await contest(1);
  return [
    {
      measure: `${GAMES * PLAYERS} votes at the same instant`,
      result: `${whole(lost)} lost`,
      target: { text: 'none lost', met: lost === 0 },
    },
    {
      measure: '  p99 to delivery',
      result: milliseconds(ours.p99),
      target: { text: "at most the file store's", met: ours.p99 <= files.p99 },
    },
    { measure: '  boardgame.io on its file store', result: milliseconds(files.p99) },
    { measure: '  boardgame.io in memory', result: milliseconds(memory.p99) },
  ];
}
