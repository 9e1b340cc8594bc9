import type { Rulebook } from '../protocol/rulebook.ts';
import { seatsIn } from '../protocol/seats.ts';
import type { Setup } from '../protocol/setup.ts';
import type { RulesetOf } from './ruleset.ts';
import { publicTheme, type Themed, themed } from './theme.ts';

/** A book as one setup has it, with its roles by id and its wording in the host's theme. */
export type Composed<Turn> = RulesetOf<Turn> &
  Themed & {
    base: RulesetOf<Turn>;
    roleById: ReadonlyMap<string, RulesetOf<Turn>['book']['roles'][number]>;
  };

const composed = new WeakMap<Setup, unknown>();

export function composedFor<Turn>(ruleset: RulesetOf<Turn> | Composed<Turn>, setup: Setup): Composed<Turn> {
  const base = 'base' in ruleset ? ruleset.base : ruleset;
  const known = composed.get(setup) as Composed<Turn> | undefined;
  if (known?.base === base) return known;
  const whole = themed({ ...base, ...base.compose?.(setup) }, setup);
  const made = { ...whole, base, roleById: new Map(whole.book.roles.map((role) => [role.id, role])) };
  composed.set(setup, made);
  return made;
}

export function hasSecrets({ closed, variants }: Setup): boolean {
  return Boolean(closed || variants);
}

/** What players know of a setup until the game is over. */
export function publicPart<Turn>({ book, secretOptions = [] }: RulesetOf<Turn>, setup: Setup): Setup {
  if (!setup.closed) return setup.variants ? { ...setup, roles: null } : setup;
  const { rules, minutes } = setup;
  const options = Object.fromEntries(Object.entries(setup.options).filter(([id]) => !secretOptions.includes(id)));
  const theme = publicTheme(book, setup);
  return { rules, roles: null, options, minutes, closed: true, seats: seatsIn(setup) ?? 0, ...(theme && { theme }) };
}

/** The book for somebody who knows the public part of a setup, and has been shown these roles. */
export function bookKnowing<Turn>(ruleset: RulesetOf<Turn>, setup: Setup, shown: ReadonlySet<string>): Rulebook {
  const whole = composedFor(ruleset, setup).book;
  if (!setup.closed) return whole;
  const open = composedFor(ruleset, publicPart(ruleset, setup)).book;
  // Sorted, as the order of the host's list is secret too.
  const met = whole.roles.filter(({ id }) => shown.has(id)).sort((a, b) => (a.id < b.id ? -1 : 1));
  const sides = whole.sides.filter(({ id }) => met.some(({ side }) => side === id));
  return {
    ...open,
    roles: [...open.roles.filter(({ id }) => !shown.has(id)), ...met],
    sides: open.sides.map((side) => sides.find(({ id }) => id === side.id) ?? side),
  };
}
