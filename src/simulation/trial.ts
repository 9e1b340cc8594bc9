import { completeSetup, playersIn, rolesFor } from '../engine/setup.ts';
import { kindOfSide } from '../protocol/outcome.ts';
import { seatsIn } from '../protocol/seats.ts';
import type { RoleCounts, Setup, SetupDraft } from '../protocol/setup.ts';
import { rulesetOf } from '../rulesets/registry.ts';
import { tradeOf } from './bots/book-knowledge.ts';
import { hashOf, mix } from './bots/seeded.ts';
import { type Bots, playOut } from './game.ts';
import { Match } from './match.ts';

export type DealtSetup = Setup & { roles: RoleCounts };

/** An endless series of games, each fixed by the seed and its number, so that any thread can play any part of it. */
export type Trial = { setup: DealtSetup; bots: Bots; seed: string };

type Counts = Record<string, number>;

/** Whole numbers only, so that totals add up alike in any order. */
export type Totals = {
  games: number;
  minutes: number;
  wins: Counts;
  /** How many games lasted each number of rounds. */
  rounds: Counts;
  /** By role: how many of its holders were alive at the end. */
  survivors: Counts;
  /** By day: how many were voted out, and how many of those were not town. */
  votedOut: Counts;
  hits: Counts;
  /** By the kinds of player who died in the first round: how many games began so, and how many the town won. */
  starts: Counts;
  startsWon: Counts;
};

const COUNTS = ['wins', 'rounds', 'survivors', 'votedOut', 'hits', 'starts', 'startsWon'] as const;

/** Writes a draft out in full, or refuses it as the deal would. `players` is needed if the draft has no role counts. */
export function dealtSetup(draft: SetupDraft, players?: number): DealtSetup {
  const ruleset = rulesetOf(draft.rules);
  const setup = completeSetup(ruleset, draft);
  return { ...setup, roles: rolesFor(ruleset, setup, players ?? seatsIn(setup) ?? 0) };
}

export function noTotals(): Totals {
  return {
    games: 0,
    minutes: 0,
    wins: {},
    rounds: {},
    survivors: {},
    votedOut: {},
    hits: {},
    starts: {},
    startsWon: {},
  };
}

export function newMatch(setup: DealtSetup, seed: string, game: number): Match {
  return new Match(rulesetOf(setup.rules), setup, playersIn(setup.roles), mix(hashOf(seed), game));
}

export function playGames({ setup, bots, seed }: Trial, first: number, count: number): Totals {
  const totals = noTotals();
  for (let game = first; game < first + count; game++) addGame(totals, playOut(newMatch(setup, seed, game), bots));
  return totals;
}

function addGame(totals: Totals, { state, minutes, deaths, memory: { rulebook, roles } }: Match): void {
  const isTown = (side: string | null): boolean => kindOfSide(rulebook, side) === 'town';
  totals.games++;
  totals.minutes += minutes;
  add(totals.wins, state.winner ?? 'draw', 1);
  add(totals.rounds, state.phase.round, 1);
  for (const { role, fate } of state.seats) if (fate === null) add(totals.survivors, role, 1);
  const early: string[] = [];
  for (const { role, side, how, round } of deaths) {
    if (round <= 1) early.push(!isTown(side) ? 'foe' : tradeOf(roles.jobOf(role, side)) ? 'special' : 'plain');
    if (how !== 'voted-out') continue;
    add(totals.votedOut, round, 1);
    add(totals.hits, round, Number(!isTown(side)));
  }
  const start = early.sort().join();
  add(totals.starts, start, 1);
  add(totals.startsWon, start, Number(isTown(state.winner)));
}

export function sumOf(a: Totals, b: Totals): Totals {
  const sum = { ...noTotals(), games: a.games + b.games, minutes: a.minutes + b.minutes };
  for (const key of COUNTS) {
    for (const [id, count] of [...Object.entries(a[key]), ...Object.entries(b[key])]) add(sum[key], id, count);
  }
  return sum;
}

function add(counts: Counts, id: string | number, count: number): void {
  counts[id] = (counts[id] ?? 0) + count;
}
