import { Refusal } from '../protocol/refusal.ts';
import type { OptionSpec, Rulebook } from '../protocol/rulebook.ts';
import { playersIn, possibleRoles } from '../protocol/seats.ts';
import type { Options, RoleCounts, Setup, SetupDraft } from '../protocol/setup.ts';
import { listed } from '../protocol/wording.ts';
import { composedFor } from './composing.ts';
import { checkTheme } from './theme-check.ts';
import type { Ruleset } from './turn.ts';

export { playersIn };

/** Writes out every option and length, refusing what the book does not know. Role counts are left to `checkSetup`. */
export function completeSetup(ruleset: Ruleset, asked: Omit<SetupDraft, 'rules'>): Setup {
  const { book } = ruleset;
  refuseExtras(ruleset, asked);
  const draft = ruleset.prepare?.(asked) ?? asked;
  const { preset, variants, closed, ownRoles, theme } = draft;
  refuseUnknown(book, 'option', draft.options, book.options);
  refuseUnknown(book, 'phase', draft.minutes, book.phases);
  const options = Object.fromEntries(
    book.options.map((spec) => [spec.id, optionValue(spec, draft.options?.[spec.id])]),
  );
  const fault = ruleset.faultIn?.(options);
  if (fault) throw new Refusal('invalid', fault);
  if (closed && possibleRoles(draft).length === 0)
    throw new Refusal('invalid', 'A closed setup needs its roles. List them.');
  const minutes = Object.fromEntries(book.phases.map(({ id, minutes }) => [id, draft.minutes?.[id] ?? minutes]));
  const setup: Setup = {
    rules: book.id,
    roles: variants ? null : (draft.roles ?? null),
    options,
    minutes,
    ...(preset && { preset }),
    ...(variants && { variants }),
    ...(closed && { closed }),
    ...(ownRoles?.length ? { ownRoles } : {}),
    ...(theme && { theme }),
  };
  const { roles } = composedFor(ruleset, setup).book;
  for (const counts of possibleRoles(setup)) refuseUnknown(book, 'role', counts, roles);
  refuseUnknown(book, 'role', theme?.roles, roles);
  refuseUnknown(book, 'side', theme?.sides, book.sides);
  refuseUnknown(book, 'ending', theme?.endings, [...book.sides, { id: 'draw' }]);
  return setup;
}

function refuseExtras(
  { book, prepare }: Ruleset,
  { preset, variants, closed, ownRoles, roleList }: Omit<SetupDraft, 'rules'>,
): void {
  if ((closed || variants) && !book.secretSetups) {
    throw new Refusal(
      'invalid',
      `${book.name} is played with its roles known, so it has no closed or semi-open setups.`,
    );
  }
  if (roleList !== undefined && !prepare) {
    throw new Refusal('invalid', `${book.name} takes no list of roles. Give a count for each of its own.`);
  }
  if ((preset || ownRoles?.length) && !prepare) {
    throw new Refusal('invalid', `${book.name} has no presets, and no roles but its own.`);
  }
}

/** Every set of role counts that may be dealt to so many players: the setup's own, or else the book's. */
export function countsFor(ruleset: Ruleset, setup: Setup, players: number, revision?: number): RoleCounts[] {
  const { book, defaultRoles } = composedFor(ruleset, setup);
  refuseSize(book, players);
  const own = possibleRoles(setup);
  const possible = own.length > 0 ? own : [defaultRoles(players, revision)];
  for (const roles of possible) {
    if (playersIn(roles) !== players) {
      throw new Refusal(
        'invalid',
        `The setup has ${playersIn(roles)} roles, but there are ${players} players. Change the role counts, or use the book's.`,
      );
    }
    checkRoles(ruleset, setup, roles);
  }
  return possible;
}

/** The first of those, which is the only one unless the setup is semi-open. */
export function rolesFor(ruleset: Ruleset, setup: Setup, players: number): RoleCounts {
  return countsFor(ruleset, setup, players)[0] ?? {};
}

/** Refuses role counts that could not be dealt to any number of players, and a theme that would not work. */
export function checkSetup(ruleset: Ruleset, setup: Setup): void {
  const sizes = [...new Set(possibleRoles(setup).map(playersIn))];
  if (sizes.length > 1) {
    throw new Refusal(
      'invalid',
      `The setups to pick from are for ${listed(sizes.map(String))} players. Make them all one size.`,
    );
  }
  if (sizes[0] !== undefined) countsFor(ruleset, setup, sizes[0]);
  checkTheme(ruleset, setup);
}

/** A role for each seat, in the book's order. */
export function cardsOf({ roles }: Rulebook, counts: RoleCounts): Rulebook['roles'][number][] {
  const cards = [];
  for (const role of roles) for (let left = counts[role.id] ?? 0; left > 0; left--) cards.push(role);
  return cards;
}

function checkRoles(ruleset: Ruleset, setup: Setup, roles: RoleCounts): void {
  const { book } = composedFor(ruleset, setup);
  refuseUnknown(book, 'role', roles, book.roles);
  const fault = ruleset.faultInRoles?.(roles, setup);
  if (fault) throw new Refusal('invalid', fault);
  const sides = cardsOf(book, roles).map(({ side }) => side);
  const outcome = ruleset.winner(sides, setup.options);
  if (outcome === null) return;
  const winner = book.sides.find(({ id }) => id === outcome);
  const size = sides.filter((side) => side === outcome).length;
  const why = winner
    ? `with ${size} of the ${sides.length} seats, the ${winner.name} side has already won. Give the other side more seats.`
    : 'it has no side that plays against another. Add a town and a threat to it.';
  throw new Refusal('invalid', `This setup is over before it starts: ${why}`);
}

function refuseSize({ name, players: { min, max } }: Rulebook, players: number): void {
  if (players < min || players > max) {
    throw new Refusal('invalid', `${name} takes ${min} to ${max} players, not ${players}.`);
  }
}

function refuseUnknown(
  book: Rulebook,
  noun: string,
  given: object | null | undefined,
  known: readonly { id: string }[],
): void {
  const ids = known.map(({ id }) => id);
  const unknown = Object.keys(given ?? {}).find((id) => !ids.includes(id));
  if (unknown === undefined) return;
  throw new Refusal('invalid', `${book.name} has no ${noun} "${unknown}". Its ${noun}s are ${listed(ids)}.`);
}

function optionValue(spec: OptionSpec, given: Options[string] | undefined): Options[string] {
  const value = given ?? spec.default;
  const refuse = (allowed: string): never => {
    throw new Refusal('invalid', `"${spec.label}" takes ${allowed}, not ${JSON.stringify(value)}.`);
  };
  const isWithin = (min: number, max: number): boolean =>
    typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
  switch (spec.type) {
    case 'switch':
      return typeof value === 'boolean' ? value : refuse('true or false');
    case 'percent':
      return isWithin(0, 100) ? value : refuse('a whole percentage from 0 to 100');
    case 'number':
      return isWithin(spec.min, spec.max) ? value : refuse(`a whole number from ${spec.min} to ${spec.max}`);
    case 'choice': {
      const ids = spec.choices.map(({ id }) => id);
      return typeof value === 'string' && ids.includes(value) ? value : refuse(listed(ids, 'or'));
    }
  }
}
