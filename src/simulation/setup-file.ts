import { completeSetup } from '../engine/setup.ts';
import { checkEarly } from '../protocol/checking.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { Rulebook } from '../protocol/rulebook.ts';
import { LONGEST_PHASE_MINUTES, type Minutes, type RoleCounts, SetupDraft } from '../protocol/setup.ts';
import { listed, plain } from '../protocol/wording.ts';
import { readDocument } from '../reader/document.ts';
import { entriesOf, fieldsOf, optionsOf, refuse, textOf } from '../reader/fields.ts';
import { rulesetOf } from '../rulesets/registry.ts';
import { readRoleList } from '../rulesets/standard/roles/role-list.ts';

/** `players` says what size of table is meant when the role counts are left to the book. */
export type SetupFile = SetupDraft & { players?: number };

const FIELDS = ['rules', 'players', 'roles', 'options', 'minutes', 'preset', 'variants', 'closed', 'ownRoles', 'theme'];
const LONGEST_FILE = 100_000;
export const MOST_OF_A_ROLE = 100;
const MINUTES_IN: Record<string, number> = { m: 1, h: 60, d: 24 * 60 };

/** Reads a setup from JSON or YAML, or from a report of `deathpost balance --json`. `rules` may stand in for its own. */
export function readSetupFile(text: string, rules?: string): SetupFile {
  if (text.length > LONGEST_FILE) {
    throw new Refusal('too-large', `A setup is at most ${LONGEST_FILE} characters long. Is this the right file?`);
  }
  return setupIn(readDocument(text), rules);
}

export function setupIn(document: unknown, rules?: string): SetupFile {
  const holding = 'rules, and any of players, roles, options and minutes';
  const outer = fieldsOf(document, 'A setup', holding);
  const fields = outer.has('setup') ? fieldsOf(outer.get('setup'), 'A setup', holding) : outer;
  const stray = [...fields.keys()].find((key) => !FIELDS.map(plain).includes(key));
  if (stray !== undefined) refuse(`A setup has no field "${stray}". Its fields are ${listed(FIELDS)}.`);

  const { book } = rulesetOf(textOf(fields.get('rules') ?? rules, 'The setup\'s "rules"'));
  if (rules !== undefined && rulesetOf(rules).book !== book) refuse(`This setup is for ${book.id}, not ${rules}.`);
  const [players, roles] = [fields.get('players'), fields.get('roles')];
  const file = {
    rules: book.id,
    ...(players ? { players: countOf(players, 'The number of players') } : {}),
    roles: roles ? rolesOf(book, roles) : null,
    options: optionsOf(book, fields.get('options')),
    minutes: minutesOf(book, fields.get('minutes')),
    ...extrasOf(book, fields),
  };
  // An editor has no field in which to mend an option or a phase that the book does not know.
  completeSetup(rulesetOf(book.id), file);
  return file;
}

export function writeSetupFile({ rules, players, roles, ...rest }: SetupFile): string {
  const { options, minutes, preset, variants, closed, ownRoles, theme } = rest;
  const size = variants ? { variants } : roles ? { roles } : { players };
  return `${JSON.stringify({ rules, preset, ...size, closed, options, minutes, ownRoles, theme }, null, 2)}\n`;
}

/** Counts by role or, where hosts compose their roles, a list as they would post it. */
function rolesOf(book: Rulebook, given: unknown): RoleCounts {
  if (!book.modifiers || !(typeof given === 'string' || Array.isArray(given))) {
    return roleCountsOf(book, entriesOf(given, 'The field "roles"', 'each role and its count'));
  }
  const { roles, faults } = readRoleList(
    Array.isArray(given) ? given.map((role) => `- ${textOf(role, 'A role')}`).join('\n') : given,
  );
  return faults.length > 0 ? refuse(faults.slice(0, 5).join('\n')) : roles;
}

function withoutMaps(value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries([...value].map(([key, field]) => [key, withoutMaps(field)]));
  return Array.isArray(value) ? value.map(withoutMaps) : value;
}

function extrasOf(book: Rulebook, fields: ReadonlyMap<string, unknown>): Partial<SetupDraft> {
  const [preset, variants, closed, ownRoles, theme] = ['preset', 'variants', 'closed', 'ownroles', 'theme'].map(
    (key) => fields.get(key) || undefined,
  );
  const isClosed = closed && /^(?:true|yes|on)$/i.test(String(closed));
  if (closed && !isClosed && !/^(?:false|no|off)$/i.test(String(closed)))
    refuse('The field "closed" takes true or false.');
  const given = Object.entries({
    preset,
    variants: Array.isArray(variants) ? variants.map((roles) => rolesOf(book, roles)) : variants,
    closed: isClosed || undefined,
    ownRoles: withoutMaps(ownRoles),
    theme: withoutMaps(theme),
  }).filter(([, value]) => value !== undefined);
  const { data, error } = checkEarly(SetupDraft.partial(), Object.fromEntries(given));
  return data ?? refuse(`The setup's "${error?.issues[0]?.path.join('.')}" is missing, too long or of the wrong form.`);
}

export function roleCountsOf(book: Rulebook, entries: readonly [string, unknown][]): RoleCounts {
  // Composed roles are read with the rest of the setup, which may have roles of the host's own.
  if (book.modifiers)
    return Object.fromEntries(entries.map(([role, count]) => [role, countOf(count, `The count of ${role}`)]));
  const counts: RoleCounts = {};
  for (const [written, count] of entries) {
    const role = book.roles.find(({ id }) => [plain(id), `${plain(id)}s`].includes(plain(written)));
    const known = listed(book.roles.map(({ id }) => id));
    if (!role) refuse(`${book.name} has no role "${written}". Its roles are ${known}.`);
    if (role.id in counts) refuse(`The role ${role.id} is given twice. Keep one count.`);
    counts[role.id] = countOf(count, `The count of ${role.id}`);
  }
  return counts;
}

function countOf(value: unknown, what: string): number {
  const text = textOf(value, what).trim();
  if (/^\d+$/.test(text) && Number(text) <= MOST_OF_A_ROLE) return Number(text);
  return refuse(`${what} must be a whole number from 0 to ${MOST_OF_A_ROLE}, not "${text}".`);
}

function minutesOf(book: Rulebook, given: unknown): Minutes {
  return Object.fromEntries(
    entriesOf(given || {}, 'The field "minutes"', 'each phase and its length').map(([phase, value]) => {
      const text = textOf(value, `The length of ${phase}`).trim();
      const [, amount, unit = 'm'] = /^([\d.]+) ?(m|min(?:ute)?s?|h|hrs?|hours?|d|days?)?$/i.exec(text) ?? [];
      const minutes = Math.round(Number(amount) * (MINUTES_IN[unit.charAt(0).toLowerCase()] ?? 1));
      if (!(minutes >= 1 && minutes <= LONGEST_PHASE_MINUTES)) {
        refuse(`The length of ${phase} must be from 1 minute to 30 days, such as 90, 48h or 3d, not "${text}".`);
      }
      return [book.phases.find(({ id }) => plain(id) === plain(phase))?.id ?? phase, minutes];
    }),
  );
}
