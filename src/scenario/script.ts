import { distance } from 'fastest-levenshtein';
import { completeSetup } from '../engine/setup.ts';
import type { Ruleset } from '../engine/turn.ts';
import type { Channel } from '../protocol/declaration.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { Options, RoleCounts, SeatId, Setup } from '../protocol/setup.ts';
import { listed, plain } from '../protocol/wording.ts';
import { entriesOf, fieldsOf, optionsOf, refuse, textOf } from '../reader/fields.ts';
import { rulesetOf } from '../rulesets/registry.ts';

export type Scenario = {
  rules: string;
  /** Each player's role, in seat order. */
  players: Record<string, string>;
  options?: Options;
  /** Each phase is closed after its messages, which are BBCode or Markdown. */
  phases: ({ by: string; post: string } | { by: string; pm: string })[][];
};

export type Line = { seat: SeatId; channel: Channel; text: string };
export type Script = { ruleset: Ruleset; setup: Setup; names: string[]; roles: string[]; phases: Line[][] };

const LIMITS = { phases: 200, messages: 10_000, characters: 20_000 };

/** Checks a scenario as someone typed it. Keys, roles and names may be in any letter case. */
export function scriptOf(scenario: unknown): Script {
  const fields = fieldsOf(scenario, 'A scenario', 'rules, players and phases');
  const ruleset = rulesetOf(textOf(fields.get('rules'), 'The scenario\'s "rules"'));
  refuseMisspeltOptions(fields);
  const cast = entriesOf(fields.get('players'), 'The scenario\'s "players"', 'each name and its role');
  const names = cast.map(([name]) => name.trim());
  refuseCast(ruleset, names);
  const roles = cast.map(([name, role]) => roleOf(ruleset, textOf(role, `The role of ${name}`), name));
  const counts: RoleCounts = {};
  for (const role of roles) counts[role] = (counts[role] ?? 0) + 1;
  const setup = completeSetup(ruleset, { roles: counts, options: optionsOf(ruleset.book, fields.get('options')) });
  return { ruleset, setup, names, roles, phases: phasesOf(fields.get('phases'), names) };
}

/** Other fields, such as a title, are passed over. Passing over this one would give the odds of another game. */
function refuseMisspeltOptions(fields: ReadonlyMap<string, unknown>): void {
  const misspelt = [...fields.keys()].find(
    (key) => key !== 'options' && key.startsWith('o') && distance(key, 'options') <= 2,
  );
  if (misspelt) refuse(`A scenario has no field "${misspelt}". Call it "options".`);
}

function refuseCast({ book }: Ruleset, names: readonly string[]): void {
  if (names.length === 0 || names.includes('')) refuse('Every scenario needs players, and every player a name.');
  if (names.length > book.players.max) refuse(`${book.name} takes ${book.players.max} players at most.`);
  const twin = names.find((name, seat) => names.indexOf(name) !== seat);
  if (twin) refuse(`Two players are called ${twin}. Rename one.`);
}

function roleOf({ book, roleId }: Ruleset, written: string, player: string): string {
  if (roleId) return roleId(written);
  const role = book.roles.find(({ id }) => plain(id) === plain(written));
  const known = listed(
    book.roles.map(({ id }) => id),
    'or',
  );
  return role?.id ?? refuse(`${book.name} has no role "${written}". Make ${player} ${known}.`);
}

function phasesOf(given: unknown, names: readonly string[]): Line[][] {
  if (!Array.isArray(given)) refuse('The scenario needs "phases": a list of phases, each a list of messages.');
  if (given.length > LIMITS.phases || given.flat().length > LIMITS.messages) {
    throw new Refusal('too-large', `A scenario may have ${LIMITS.phases} phases and ${LIMITS.messages} messages.`);
  }
  return given.map((phase: unknown, index) => {
    const messages = phase || [];
    if (!Array.isArray(messages)) {
      refuse(`Phase ${index + 1} is not a list of messages. In YAML, start each phase with "- -".`);
    }
    return messages.flatMap((message: unknown, place) =>
      message ? linesOf(message, `Phase ${index + 1}, message ${place + 1}`, names) : [],
    );
  });
}

function linesOf(message: unknown, where: string, names: readonly string[]): Line[] {
  const fields = fieldsOf(message, where, '"by", and "post" or "pm"');
  const seat = seatOf(textOf(fields.get('by'), `${where}: "by"`).trim(), names, where);
  // In YAML's braces an unquoted comma ends the text, and the rest would be lost as a key without a value.
  const stray = [...fields].find(([key, value]) => !['by', 'post', 'pm'].includes(key) && (value ?? '') === '');
  if (stray) refuse(`${where} has a comma outside quotes. Put quotes around its text.`);
  const [key, ...others] = ['post', 'pm'].filter((name) => (fields.get(name) ?? null) !== null);
  if (!key || others.length > 0) refuse(`${where} needs either "post" or "pm".`);
  const text = textOf(fields.get(key), `${where}: "${key}"`);
  if (text.length > LIMITS.characters) {
    throw new Refusal('too-large', `${where} is longer than ${LIMITS.characters} characters.`);
  }
  return [{ seat, channel: key === 'post' ? 'thread' : 'pm', text }];
}

function seatOf(by: string, names: readonly string[], where: string): SeatId {
  const folded = (name: string): string => name.normalize().toLowerCase();
  const fits = names.includes(by) ? [by] : names.filter((name) => folded(name) === folded(by));
  const [name, another] = fits;
  if (name === undefined) refuse(`${where} is by "${by}", who is not a player. The players are ${listed(names)}.`);
  if (another) refuse(`${where} is by "${by}", which could be ${listed(fits, 'or')}. Write the name exactly.`);
  return names.indexOf(name);
}
