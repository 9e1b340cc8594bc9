import { completeSetup, playersIn, rolesFor } from '../engine/setup.ts';
import { seatsIn } from '../protocol/seats.ts';
import type { RoleCounts, Setup, SetupDraft } from '../protocol/setup.ts';
import { rulesetOf } from '../rulesets/registry.ts';
import { hashOf, mix } from './bots/seeded.ts';
import { type Bots, SimulatedGame } from './game.ts';

export type DealtSetup = Setup & { roles: RoleCounts };

/** An endless series of games, each fixed by the seed and its number, so that any thread can play any part of it. */
export type Trial = { setup: DealtSetup; bots: Bots; seed: string };

/** Whole numbers only, so that totals add up alike in any order. */
export type Totals = {
  games: number;
  minutes: number;
  wins: Record<string, number>;
  /** How many games lasted each number of rounds. */
  rounds: Record<string, number>;
  /** By role: how many of its holders were alive at the end. */
  survivors: Record<string, number>;
};

/** Writes a draft out in full, or refuses it as the deal would. `players` is needed if the draft has no role counts. */
export function dealtSetup(draft: SetupDraft, players?: number): DealtSetup {
  const ruleset = rulesetOf(draft.rules);
  const setup = completeSetup(ruleset, draft);
  return { ...setup, roles: rolesFor(ruleset, setup, players ?? seatsIn(setup) ?? 0) };
}

export function noTotals(): Totals {
  return { games: 0, minutes: 0, wins: {}, rounds: {}, survivors: {} };
}

export function playGames({ setup, bots, seed }: Trial, first: number, count: number): Totals {
  const ruleset = rulesetOf(setup.rules);
  const totals = noTotals();
  for (let game = first; game < first + count; game++) {
    const { state, minutes } = new SimulatedGame(ruleset, setup, playersIn(setup.roles), bots, mix(hashOf(seed), game));
    totals.games++;
    totals.minutes += minutes;
    add(totals.wins, state.winner ?? 'draw', 1);
    add(totals.rounds, String(state.phase.round), 1);
    for (const { role, fate } of state.seats) if (fate === null) add(totals.survivors, role, 1);
  }
  return totals;
}

export function sumOf(a: Totals, b: Totals): Totals {
  const both = (key: 'wins' | 'rounds' | 'survivors'): Record<string, number> => {
    const sums = { ...a[key] };
    for (const [id, count] of Object.entries(b[key])) add(sums, id, count);
    return sums;
  };
  return {
    games: a.games + b.games,
    minutes: a.minutes + b.minutes,
    wins: both('wins'),
    rounds: both('rounds'),
    survivors: both('survivors'),
  };
}

function add(counts: Record<string, number>, id: string, count: number): void {
  counts[id] = (counts[id] ?? 0) + count;
}
