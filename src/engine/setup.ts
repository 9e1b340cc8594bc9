import { Refusal } from '../protocol/refusal.ts';
import type { OptionSpec, Rulebook } from '../protocol/rulebook.ts';
import type { Options, RoleCounts, Setup, SetupDraft } from '../protocol/setup.ts';
import { listed } from '../protocol/wording.ts';
import type { Ruleset } from './turn.ts';

/** Writes out every option and length, refusing what the book does not know. Role counts are left to `checkRoles`. */
export function completeSetup(ruleset: Ruleset, draft: Omit<SetupDraft, 'rules'>): Setup {
  const { book } = ruleset;
  refuseUnknown(book, 'option', draft.options, book.options);
  refuseUnknown(book, 'phase', draft.minutes, book.phases);
  refuseUnknown(book, 'role', draft.roles, book.roles);
  const options = Object.fromEntries(
    book.options.map((spec) => [spec.id, optionValue(spec, draft.options?.[spec.id])]),
  );
  const fault = ruleset.faultIn?.(options);
  if (fault) throw new Refusal('invalid', fault);
  const minutes = Object.fromEntries(book.phases.map(({ id, minutes }) => [id, draft.minutes?.[id] ?? minutes]));
  return { rules: book.id, roles: draft.roles ?? null, options, minutes };
}

/** The role counts to deal to so many players: the setup's own, or else the book's. */
export function rolesFor(ruleset: Ruleset, setup: Setup, players: number): RoleCounts {
  refuseSize(ruleset.book, players);
  const roles = setup.roles ?? ruleset.defaultRoles(players);
  if (playersIn(roles) !== players) {
    throw new Refusal(
      'invalid',
      `The setup has ${playersIn(roles)} roles, but there are ${players} players. Change the role counts, or use the book's.`,
    );
  }
  checkRoles(ruleset, roles, setup.options);
  return roles;
}

/** Refuses counts of a size that the book does not allow, or that make a game that is over before it starts. */
export function checkRoles(ruleset: Ruleset, roles: RoleCounts, options: Options): void {
  const { book } = ruleset;
  refuseUnknown(book, 'role', roles, book.roles);
  refuseSize(book, playersIn(roles));
  const sides = book.roles.flatMap(({ id, side }) => Array<string>(roles[id] ?? 0).fill(side));
  const winner = book.sides.find(({ id }) => id === ruleset.winner(sides, options));
  if (!winner) return;
  const size = sides.filter((side) => side === winner.id).length;
  throw new Refusal(
    'invalid',
    `This setup is over before it starts: with ${size} of the ${sides.length} seats, the ${winner.name} side has already won. Give the other side more seats.`,
  );
}

export function playersIn(roles: RoleCounts): number {
  return Object.values(roles).reduce((sum, count) => sum + count, 0);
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
    throw new Refusal('invalid', `The option ${spec.id} takes ${allowed}, not ${JSON.stringify(value)}.`);
  };
  switch (spec.type) {
    case 'switch':
      return typeof value === 'boolean' ? value : refuse('true or false');
    case 'percent':
      return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= 100
        ? value
        : refuse('a whole percentage from 0 to 100');
    case 'choice': {
      const ids = spec.choices.map(({ id }) => id);
      return typeof value === 'string' && ids.includes(value) ? value : refuse(listed(ids, 'or'));
    }
  }
}
