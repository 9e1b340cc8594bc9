import { kindOfSide } from '../protocol/outcome.ts';
import type { Side } from '../protocol/rulebook.ts';
import { playersIn, possibleRoles } from '../protocol/seats.ts';
import { rulesetFor } from '../rulesets/registry.ts';
import { type ExactOdds, exactOdds } from './exact.ts';
import type { DealtSetup, Totals } from './trial.ts';

const Z_95 = 1.959964;
const MINUTES_A_DAY = 24 * 60;

/** A share from 0 to 1, with its 95% interval. */
export type Rate = { rate: number; low: number; high: number };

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
    exact: exactOdds(setup),
    players: playersIn(setup.roles),
    setup,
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

/** "9 Citizen, 2 Mafia". */
export function rolesInWords(setup: DealtSetup): string {
  if (setup.variants) return `One of ${setup.variants.length} setups, picked by the dice`;
  const dealt = rulesetFor(setup).book.roles.filter(({ id }) => setup.roles[id]);
  return dealt.map(({ id, name }) => `${setup.roles[id]} ${name}`).join(', ');
}
