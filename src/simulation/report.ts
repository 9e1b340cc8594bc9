import { kindOfSide } from '../protocol/outcome.ts';
import type { Side } from '../protocol/rulebook.ts';
import { playersIn, possibleRoles } from '../protocol/seats.ts';
import { rulesetFor } from '../rulesets/registry.ts';
import { type ExactOdds, exactOdds } from './exact.ts';
import type { DealtSetup, Totals } from './trial.ts';

export const Z_95 = 1.959964;
const MINUTES_A_DAY = 24 * 60;
/** A rarer start than this, as a share of the games, has too few of them to be judged by. */
const COMMON_START = 0.05;

/** A share from 0 to 1, with its 95% interval. */
export type Rate = { rate: number; low: number; high: number };

/**
 * How much rests on who dies in the first round: the standard deviation of the town's chance once it is over, and that
 * chance after the worst and the best of the common starts.
 */
export type Swing = { spread: number; worst: number; best: number };

export type Report = {
  games: number;
  /** By side, and `draw`. */
  wins: Record<string, number>;
  rates: Record<string, Rate>;
  rounds: { mean: number; shortest: number; median: number; longest: number };
  /** With every phase run to its deadline. */
  days: { mean: number };
  /** By role: the share of its holders who are alive at the end. */
  survival: Record<string, number>;
  /** For each day from the first: the share of those voted out who were not town. Null where nobody was. */
  hitRates: (number | null)[];
  swing: Swing;
  /** The share of games that were over in their first round. */
  overInRoundOne: number;
  exact: ExactOdds | null;
  players: number;
  setup: DealtSetup;
};

/** Wilson's interval, which stays honest near 0% and 100%. */
export function rateOf(wins: number, games: number): Rate {
  const rate = wins / games;
  const slack = Z_95 ** 2 / games;
  const centre = (rate + slack / 2) / (1 + slack);
  const reach = Math.sqrt(slack * rate * (1 - rate) + slack ** 2 / 4) / (1 + slack);
  return { rate, low: wins === 0 ? 0 : centre - reach, high: wins === games ? 1 : centre + reach };
}

/** How many seats a role has, on average over the counts that may be dealt. */
function seatsOf(setup: DealtSetup, role: string): number {
  const possible = possibleRoles(setup);
  return possible.reduce((sum, roles) => sum + (roles[role] ?? 0), 0) / possible.length;
}

/** The sides that can win a game of this setup outright, in the book's order. */
export function contendersIn(setup: DealtSetup): Side[] {
  const { book } = rulesetFor(setup);
  const dealt = new Set(book.roles.flatMap(({ id, side }) => (seatsOf(setup, id) > 0 ? [side] : [])));
  return book.sides.filter(({ id }) => dealt.has(id) && kindOfSide(book, id) !== 'harmless');
}

export function reportOf(setup: DealtSetup, totals: Totals): Report {
  const { book } = rulesetFor(setup);
  const { games } = totals;
  const outcomes = [...contendersIn(setup).map(({ id }) => id), 'draw'].map(
    (id) => [id, totals.wins[id] ?? 0] as const,
  );
  const dealt = book.roles
    .map(({ id }) => ({ id, seats: games * seatsOf(setup, id) }))
    .filter(({ seats }) => seats > 0);
  return {
    games,
    wins: Object.fromEntries(outcomes),
    rates: Object.fromEntries(outcomes.map(([id, wins]) => [id, rateOf(wins, games)])),
    rounds: lengthsOf(totals),
    days: { mean: totals.minutes / games / MINUTES_A_DAY },
    survival: Object.fromEntries(dealt.map(({ id, seats }) => [id, (totals.survivors[id] ?? 0) / seats])),
    hitRates: hitRatesOf(totals),
    swing: swingOf(totals),
    overInRoundOne: ((totals.rounds[0] ?? 0) + (totals.rounds[1] ?? 0)) / games,
    exact: exactOdds(setup),
    players: playersIn(setup.roles),
    setup,
  };
}

function hitRatesOf({ votedOut, hits }: Totals): Report['hitRates'] {
  const days = Number(Object.keys(votedOut).at(-1) ?? 0);
  return Array.from({ length: days }, (_, before) => {
    const count = votedOut[before + 1];
    return count ? (hits[before + 1] ?? 0) / count : null;
  });
}

function swingOf({ games, starts, startsWon }: Totals): Swing {
  const all = Object.entries(starts).map(([id, count]) => ({ count, chance: (startsWon[id] ?? 0) / count }));
  const sum = (of: (chance: number) => number): number =>
    all.reduce((total, { count, chance }) => total + (count * of(chance)) / games, 0);
  const mean = sum((chance) => chance);
  const common = all.filter(({ count }) => count >= COMMON_START * games).map(({ chance }) => chance);
  return {
    spread: Math.sqrt(sum((chance) => (chance - mean) ** 2)),
    worst: Math.min(mean, ...common),
    best: Math.max(mean, ...common),
  };
}

function lengthsOf({ games, rounds }: Totals): Report['rounds'] {
  // Keys that are whole numbers come in ascending order.
  const lengths = Object.keys(rounds).map(Number);
  let sum = 0;
  let seen = 0;
  let median = 0;
  for (const length of lengths) {
    if (seen * 2 < games) median = length;
    seen += rounds[length] ?? 0;
    sum += length * (rounds[length] ?? 0);
  }
  return { mean: sum / games, shortest: lengths[0] ?? 0, median, longest: lengths.at(-1) ?? 0 };
}

export function percent(share: number, digits = 0): string {
  return `${(100 * share).toFixed(digits)}%`;
}

/** "+4" or "−12", in points. */
export function points(change: number): string {
  const whole = Math.round(100 * change);
  return whole === 0 ? '0' : `${whole > 0 ? '+' : '−'}${Math.abs(whole)}`;
}

export function swingInWords({ spread, worst, best }: Swing): string {
  const level = spread < 0.12 ? 'Steady' : spread < 0.2 ? 'Somewhat swingy' : 'Very swingy';
  return `${level}: after the first round the town's chance runs from ${percent(worst)} to ${percent(best)}, by who has died.`;
}

/** "9 Citizen, 2 Mafia". */
export function rolesInWords(setup: DealtSetup): string {
  if (setup.variants) return `One of ${setup.variants.length} setups, picked by the dice`;
  const dealt = rulesetFor(setup).book.roles.filter(({ id }) => setup.roles[id]);
  return dealt.map(({ id, name }) => `${setup.roles[id]} ${name}`).join(', ');
}
