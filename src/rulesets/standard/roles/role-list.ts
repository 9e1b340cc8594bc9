import { Refusal } from '../../../protocol/refusal.ts';
import type { RoleCard } from '../../../protocol/rulebook.ts';
import { LONGEST_ROLE_LIST } from '../../../protocol/setup-limits.ts';
import { plain } from '../../../protocol/wording.ts';
import { roleFrom } from './cards.ts';
import { type Entry, entriesOf, partsOf, withCount } from './list-lines.ts';
import { composeRole } from './read-role.ts';
import { nearestWords, termsOf } from './terms.ts';

export const MOST_PLAYERS = 100;
const NO_ROLE = 'This holds no role. Write one on each line, such as "2x Mafia Goon".';
const MOST_LINES = 500;
const SIDE_HEADING =
  /^(?:the )?(town|mafia(?: [ab])?|werewol(?:f|ves)|third[ -]part(?:y|ies)|3rd party|neutrals?)(?: roles| team|[ -]aligned)?$/i;
const TITLE_WORD =
  /\b(?:game|set-?up|roles|list|players?|mini|micro|large|normal|open|closed|theme|of|in|on|at|by|the|for|vs)\b/i;
const TOTAL = /^(?:(?:in )?total:? ?)?(?:\d* ?(?:players?|roles|seats))?(?:,? ?(?:in )?total)?$/i;

/** How one line was understood: as so many of a role, as a fault, or as a title or heading with neither. */
export type RoleLine = {
  line: number;
  text: string;
  /** The part of the line that was read as the role. */
  words: string;
  count: number;
  role: RoleCard | null;
  fault: string | null;
};

/** The cards of a host's own roles, by their `plain` names. */
export type OwnCards = ReadonlyMap<string, RoleCard>;

export type RoleList = {
  /** By name, for every line that was understood, whatever became of the others. */
  roles: Record<string, number>;
  lines: RoleLine[];
  /** Each names its line. The list is whole only if there are none. */
  faults: string[];
};

function sideIn(words: string): string | undefined {
  return termsOf(words).find(({ meaning }) => meaning?.side)?.meaning?.side;
}

/** "Mafia" on a line of its own is a Goon, unless it stands over the lines that follow. */
function isHeading(entry: Entry, next: Entry | undefined): boolean {
  if (!SIDE_HEADING.test(entry.words) || entry.isListed || entry.bareNumber !== undefined) return false;
  const side = sideIn(entry.words);
  if (!side || entry.text.endsWith(':')) return true;
  if (!next || SIDE_HEADING.test(next.words)) return false;
  const under = sideIn(next.words);
  return (
    under === undefined ||
    next.isListed ||
    (under === side && (/\(\d+\)$/.test(entry.text) || next.count !== undefined))
  );
}

const NAMES_A_DOER = /^(?!the |an? )(?:\S+ ){0,2}\S{3,}(?:er|or|ist)$/i;

/** A first line is a title if it is no role and, unless it is set off, does not look like a misspelt one. */
function isTitle(entry: Entry, next: Entry | undefined): boolean {
  const { text, words, count, isListed, isSetOff } = entry;
  if (isListed || !next || /^\d+\s*[x×]\s|\s[x×]\s?\d+$/i.test(text)) return false;
  const terms = termsOf(words);
  const unknown = terms.filter(({ meaning }) => !meaning);
  if (unknown.length === 0) return false;
  const standsApart = isSetOff && !next.isSetOff;
  const [first, second] = terms.map(({ meaning }) => meaning);
  const beginsAsRole = first?.side && second && !second.side;
  if (beginsAsRole && !standsApart && !TITLE_WORD.test(text)) return false;
  if (next.isListed) return true;
  const isCounted = /^-?\d/.test(text) || (count !== undefined && text.endsWith(words));
  const isMisspelt = isCounted || unknown.every(({ written }) => nearestWords(written).areClose);
  if (isMisspelt && !standsApart && !TITLE_WORD.test(text)) return false;
  const soundsLikeTitle = TITLE_WORD.test(text) || /[\d:!]/.test(text);
  // "Bus Driver" and "Town Bomb" are roles that the book lacks, and must not be passed over.
  if (NAMES_A_DOER.test(words) && !soundsLikeTitle && !standsApart) return false;
  if (unknown.length > 1) return !terms[0]?.meaning?.side || soundsLikeTitle || standsApart;
  return !terms.some(({ meaning }) => meaning?.ability) && (!terms[0]?.meaning || soundsLikeTitle);
}

/** How many lines the title takes, with any below it such as "Hosted by Vera" or above a table's header. */
function titleLength(entries: readonly Entry[]): number {
  const [first, second] = entries;
  if (!first || !isTitle(first, second)) return 0;
  const header = entries.findIndex(({ isHeader }) => isHeader);
  const isByline = ({ text, words, count, isListed }: Entry, place: number): boolean =>
    !termsOf(words).some(({ meaning }) => meaning?.side || meaning?.ability) &&
    (place < header || (!isListed && count === undefined && TITLE_WORD.test(text)));
  return Math.max(
    1,
    entries.findIndex((entry, place) => place > 0 && !isByline(entry, place)),
  );
}

/** "3 Mafia (Godfather, 2 Goons)" as it would be written with a colon. Where the counts differ, it is one role. */
function withColon({ text, words, count }: Entry): string {
  const [, heading = '', roles = ''] = /^([^()]{1,30}) \(([^()]+)\)$/.exec(words) ?? [];
  const players = partsOf(roles).reduce((sum, part) => sum + (withCount(part).count ?? 1), 0);
  return SIDE_HEADING.test(heading) && players === count ? `${heading}: ${roles}` : text;
}

/** "2 Goons, 7 VTs" and "Town: Cop, Doctor" hold several roles, but "Town, Cop" is one. */
function itemsOf(entry: Entry): { side: string | undefined; items: Pick<Entry, 'words' | 'count'>[] } {
  const [, heading = '', rest = ''] = /^([^:]{1,30}):(.*\p{L}.*)$/u.exec(withColon(entry)) ?? [];
  const isHeaded = SIDE_HEADING.test(withCount(heading.trim()).words);
  const pieces = (isHeaded ? partsOf(rest) : entry.parts).map((piece) => withCount(piece.replace(/\.$/, '')));
  const standsAlone = ({ words, count }: Pick<Entry, 'words' | 'count'>): boolean =>
    /\p{L}/u.test(words) && (count !== undefined || (sideIn(words) !== undefined && !SIDE_HEADING.test(words)));
  if (isHeaded) return { side: sideIn(heading), items: pieces.filter(({ words }) => words) };
  return { side: undefined, items: !entry.isListed && pieces.filter(standsAlone).length > 1 ? pieces : [entry] };
}

function understood(words: string, side: string | undefined, own: OwnCards): Pick<RoleLine, 'role' | 'fault'> {
  const hostsOwn = own.get(plain(words));
  if (hostsOwn) return { role: hostsOwn, fault: null };
  try {
    // In a list, a Goon with no side is the Mafia's.
    const { id, name, card, ...role } = roleFrom(
      composeRole(words, side ?? (/\bgoons?\b/i.test(words) ? 'mafia' : undefined)),
    );
    return { role: { id, name, side: role.side, card }, fault: null };
  } catch (fault) {
    if (fault instanceof Refusal) return { role: null, fault: fault.message };
    throw fault;
  }
}

function passedOver({ line, text }: Entry): RoleLine {
  return { line, text, words: '', count: 0, role: null, fault: null };
}

/** Only the top of a whole list `mayHaveTitle`. */
export function linesOf(entries: readonly Entry[], own: OwnCards, mayHaveTitle: boolean): RoleLine[] {
  let side: string | undefined;
  const titles = mayHaveTitle ? titleLength(entries) : 0;
  return entries.flatMap((entry, place): RoleLine[] => {
    const { line, text, words, isHeader } = entry;
    const next = entries[place + 1];
    const whole = [{ words: text, count: 1 }, entry].find((item) => own.has(plain(item.words)));
    if (whole && !entry.fault)
      return [{ line, text, words, count: whole.count ?? 1, ...understood(whole.words, side, own) }];
    if (isHeading(entry, next)) {
      side = sideIn(words);
      return [passedOver(entry)];
    }
    const isLabel = text.endsWith(':') && !entry.isListed && !understood(words, side, own).role;
    if (isHeader || isLabel || (words && TOTAL.test(words)) || place < titles) return [passedOver(entry)];
    if (entry.fault) return [{ line, text, words, count: 1, role: null, fault: entry.fault }];
    const { items, side: headed = side } = itemsOf(entry);
    const lines = items.map(({ words, count = 1 }) => ({
      line,
      text,
      words,
      count,
      ...understood(words, headed, own),
    }));
    // After a role of another side, the heading can no longer be trusted.
    if (lines.some(({ role }) => role && role.side !== side)) side = undefined;
    return lines;
  });
}

export function entriesWithinLimits(text: string): Entry[] {
  const entries = text.length <= LONGEST_ROLE_LIST ? entriesOf(text) : null;
  if (entries && entries.length <= MOST_LINES && text.split(/[,;+|/&\t]+| and | vs| versus /i).length <= MOST_LINES * 4)
    return entries;
  throw new Refusal(
    'too-large',
    `A list of roles may have ${MOST_LINES} lines and ${LONGEST_ROLE_LIST} characters. Paste only the roles.`,
  );
}

export function countsIn(lines: readonly RoleLine[]): Record<string, number> {
  const roles = new Map<string, number>();
  for (const { role, count } of lines) if (role && count > 0) roles.set(role.id, (roles.get(role.id) ?? 0) + count);
  return Object.fromEntries(roles);
}

export function faultsIn(lines: readonly RoleLine[]): string[] {
  return lines.flatMap(({ line, text, words, fault }, place) => {
    const sharesLine = [lines[place - 1], lines[place + 1]].some(
      (other) => other?.line === line && other.text === text,
    );
    return fault ? [`Line ${line}, "${(sharesLine ? words : text).slice(0, 80)}": ${fault}`] : [];
  });
}

export function faultsInSize(lines: readonly RoleLine[]): string[] {
  const players = lines.reduce((sum, { count }) => sum + count, 0);
  if (players > MOST_PLAYERS) return [`A game takes ${MOST_PLAYERS} players at most, and this list has ${players}.`];
  return players === 0 ? [NO_ROLE] : [];
}

/** Reads a list of roles as a host would post it. A line that cannot be read is named, and costs no other. */
export function readRoleList(text: string): RoleList {
  if (typeof text !== 'string' || text === '') throw new Refusal('invalid', NO_ROLE);
  const lines = linesOf(entriesWithinLimits(text), new Map(), true);
  return { roles: countsIn(lines), lines, faults: [...faultsIn(lines), ...faultsInSize(lines)] };
}
