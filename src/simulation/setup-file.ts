import { completeSetup } from '../engine/setup.ts';
import { checkEarly } from '../protocol/checking.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { Rulebook } from '../protocol/rulebook.ts';
import { LONGEST_PHASE_MINUTES, type Minutes, MOST_VARIANTS, type RoleCounts, SetupDraft } from '../protocol/setup.ts';
import { listed, plain } from '../protocol/wording.ts';
import { readDocument } from '../reader/document.ts';
import { entriesOf, fieldsOf, optionsOf, refuse, textOf } from '../reader/fields.ts';
import { rulesetOf } from '../rulesets/registry.ts';
import { readRoleList } from '../rulesets/standard/roles/role-list.ts';
import { writeSetupList } from '../rulesets/standard/roles/setup-list.ts';
import { withListRead } from '../rulesets/standard/setups.ts';
import { themeIn } from './theme-file.ts';

/** `players` says what size of table is meant when the role counts are left to the book. */
export type SetupFile = SetupDraft & { players?: number };

const FIELDS = [
  'rules',
  'players',
  'roles',
  'roleList',
  'options',
  'minutes',
  'preset',
  'variants',
  'closed',
  'ownRoles',
  'theme',
];
const LONGEST_FILE = 100_000;
export const MOST_OF_A_ROLE = 100;
const MINUTES_IN: Record<string, number> = { m: 1, h: 60, d: 24 * 60 };

/** What a document has and a list of roles does not. "Roles:" and "Players: 9" may stand in either. */
const DOCUMENT_MARK =
  /^\s*\{|^[ "']*(?:rules|options|minutes|preset|variants|closed|own.?roles|role.?list|theme)["' ]*:|^roles: *[{[|>](?![a-z]+[\]=])/im;

/** Reads a setup from JSON, YAML, a list of roles, or a report of `deathpost balance --json`. `rules` may stand in for its own. */
export function readSetupFile(text: string, rules?: string): SetupFile {
  const file = withListRead(readDraftFile(text, rules));
  completeSetup(rulesetOf(file.rules), file);
  return file;
}

/** The same for an editor, in which faults in composed roles can still be put right. */
export function readDraftFile(text: string, rules?: string): SetupFile {
  if (text.length > LONGEST_FILE) {
    throw new Refusal('too-large', `A setup is at most ${LONGEST_FILE} characters long. Is this the right file?`);
  }
  if (!text.trim()) refuse('This is empty. A setup must be a map of rules and roles, or a list of roles.');
  return draftIn(isRoleList(text, rules) ? { rules: 'standard', roles: text } : readDocument(text), rules);
}

function isRoleList(text: string, rules: string | undefined): boolean {
  if (DOCUMENT_MARK.test(text) || (rules !== undefined && !rulesetOf(rules).book.modifiers)) return false;
  const { lines } = readRoleList(text);
  return !text.includes(':') || lines.some(({ role, fault }) => role || (fault && rules !== undefined));
}

/** A setup whose list of roles is not yet read. */
export function draftIn(document: unknown, rules?: string): SetupFile {
  const holding = 'rules, and any of players, roles, options and minutes';
  const outer = fieldsOf(document, 'A setup', holding);
  const fields = outer.has('setup') ? fieldsOf(outer.get('setup'), 'A setup', holding) : outer;
  const stray = [...fields.keys()].find((key) => !FIELDS.map(plain).includes(key));
  if (stray !== undefined) refuse(`A setup has no field "${stray}". Its fields are ${listed(FIELDS)}.`);

  const { book } = rulesetOf(textOf(fields.get('rules') ?? rules, 'The setup\'s "rules"'));
  if (rules !== undefined && rulesetOf(rules).book !== book) refuse(`This setup is for ${book.id}, not ${rules}.`);
  const players = fields.get('players');
  const file = {
    rules: book.id,
    ...(players ? { players: countOf(players, 'The number of players') } : {}),
    ...rolesOf(book, fields),
    options: optionsOf(book, fields.get('options')),
    minutes: minutesOf(book, fields.get('minutes')),
    ...extrasOf(book, fields),
  };
  // An editor has no field in which to mend an option, a phase or a preset that the book does not know.
  const { options, minutes, preset } = file;
  completeSetup(rulesetOf(book.id), book.modifiers ? { options, minutes, preset } : file);
  return file;
}

export function writeSetupFile({ rules, players, roles, roleList, ...rest }: SetupFile): string {
  const { options, minutes, preset, variants, closed, ownRoles, theme } = rest;
  const size = variants ? { variants } : roles || roleList ? { roles: roleList ?? roles } : { players };
  return `${JSON.stringify({ rules, preset, ...size, closed, options, minutes, ownRoles, theme }, null, 2)}\n`;
}

/** Counts by role or, where hosts compose their roles, a list as they would post it. */
function countsOrList(book: Rulebook, given: unknown): RoleCounts | string {
  if (book.modifiers && typeof given === 'string') return given;
  if (book.modifiers && Array.isArray(given)) return given.map((role) => `- ${textOf(role, 'A role')}`).join('\n');
  return roleCountsOf(book, entriesOf(given, 'The field "roles"', 'each role and its count'));
}

function rolesOf(
  book: Rulebook,
  fields: ReadonlyMap<string, unknown>,
): Pick<SetupDraft, 'roles' | 'roleList' | 'variants'> {
  const [given, variants] = [fields.get('rolelist') || fields.get('roles'), fields.get('variants')];
  if (!variants) {
    const roles = given ? countsOrList(book, given) : null;
    return typeof roles === 'string' ? { roles: null, roleList: roles } : { roles };
  }
  if (!Array.isArray(variants) || variants.length === 0 || variants.length > MOST_VARIANTS)
    refuse(`The field "variants" must be a list of 1 to ${MOST_VARIANTS} setups.`);
  const each = variants.map((roles) => countsOrList(book, roles));
  if (each.every((roles) => typeof roles !== 'string')) return { roles: null, variants: each };
  const lists = each.map((roles) => (typeof roles === 'string' ? roles : writeSetupList([roles])));
  return { roles: null, roleList: lists.map((list, place) => `Setup ${place + 1}:\n${list}`).join('\n\n') };
}

function extrasOf(book: Rulebook, fields: ReadonlyMap<string, unknown>): Partial<SetupDraft> {
  const [preset, closed, ownRoles, theme] = ['preset', 'closed', 'ownroles', 'theme'].map(
    (key) => fields.get(key) || undefined,
  );
  const isClosed = closed && /^(?:true|yes|on)$/i.test(String(closed));
  if (closed && !isClosed && !/^(?:false|no|off)$/i.test(String(closed)))
    refuse('The field "closed" takes true or false.');
  const given = Object.entries({
    preset,
    closed: isClosed || undefined,
    ownRoles: Array.isArray(ownRoles)
      ? ownRoles.map((role) =>
          Object.fromEntries(fieldsOf(role, 'A role of your own', 'name, side, card and abilities')),
        )
      : ownRoles,
    theme: theme && themeIn(book, theme),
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
  if (/^\d+(?:\.0+)?$/.test(text) && Number(text) <= MOST_OF_A_ROLE) return Number(text);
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
