import { Refusal } from '../../protocol/refusal.ts';
import { asTyped } from '../pasting.ts';
import type { ThreadPlayer } from '../thread.ts';
import { compact } from '../thread.ts';
import type { Entry } from './entry.ts';
import type { ListLine } from './explanation.ts';
import { type Line, linesOf, withoutMarkup } from './lines.ts';
import { entriesOf, piecesOf } from './pieces.ts';
import { MAX_PLAYERS } from './roster.ts';
import { readSheet } from './sheet.ts';
import { isGameTalk, isSentence } from './wording.ts';

export type PlayerList = {
  players: ThreadPlayer[];
  hosts: string[];
  /** Lines that were taken for a title or a remark. Show them, in case one was a name. */
  skipped: string[];
};

export type ExplainedList = PlayerList & { lines: ListLine[] };

type Reading = { seats: Entry[]; lines: ListLine[] };
type Section = 'players' | 'dead' | 'hosts' | 'others';

const MAX_LIST_LENGTH = 50_000;
const MAX_LINES = 1000;
const MAX_LINE_LENGTH = 5000;
const HEADINGS: readonly [Section, RegExp][] = [
  ['dead', /^(?:the )?(?:dead|deceased|eliminated|graveyard|fallen|out)(?: players)?$/i],
  ['hosts', /^(?:co-?|backup |game )?(?:hosts?|mods?|moderators?|gms?|narrators?|organi[sz]ers?)$/i],
  ['others', /^(?:spectators?|reserves?|backups?|subs|substitutes|replacements|waiting list|waitlist)$/i],
  [
    'players',
    /^(?:the |still |current |remaining )?(?:(?:(?:alive|living) )?players?(?: ?list| alive| names?)?|alive|living|roster|sign-? ?ups?|(?:user)?names?)$/i,
  ],
];
const HOSTED_BY =
  /^(?:(?:this game is )?(?:co-?)?(?:hosted|gm'?e?d|modded|moderated|narrated|organi[sz]ed|run) by:?|(?:your|the) (?:co-?)?(?:host|mod|moderator|gm|narrator)s?(?: (?:is|are)|:)|(?:co-?)?(?:host|mod|moderator|gm)s? [-–—=]|moderator(?= \S+$)) (.+?)[.!]?$|^(.{1,60}) (?:is|are) (?:hosting|modding|your (?:host|mod)s?)[.!]?$/i;
const TITLE = /^#+\s|:$|\b(?:player ?list|players|roster|sign-? ?ups|(?:game|day|round|mafia) #?(?:\d+|[ivx]+\b))/i;

/** The players in a list as a host types or pastes it. Throws a `Refusal` if it names nobody. */
export function readPlayerList(text: string): PlayerList {
  const { players, hosts, skipped } = explainPlayerList(text);
  return { players, hosts, skipped };
}

/** The same, with how each line was understood. */
export function explainPlayerList(text: string): ExplainedList {
  if (typeof text !== 'string') throw new Refusal('invalid', 'Give the player list as text.');
  if (text.length > MAX_LIST_LENGTH) throw tooLong();
  const plain = withoutMarkup(asTyped(text));
  const filled = plain.match(/[^\r\n]+/g) ?? [];
  if (filled.length > MAX_LINES || filled.some(({ length }) => length > MAX_LINE_LENGTH)) throw tooLong();
  const rows = readSheet(plain);
  const { seats, lines } = rows ? readRows(rows) : readLines(plain);
  if (seats.length === 0) {
    throw new Refusal('invalid', 'The player list names nobody. Put one name on each line, or commas between them.');
  }
  return {
    players: seats.map(playerOf),
    hosts: lines.flatMap(({ as, names }) => (as === 'host' ? names : [])),
    skipped: lines.flatMap(({ as, names, text }) => (as !== 'skipped' ? [] : names.length > 0 ? names : [text])),
    lines,
  };
}

function tooLong(): Refusal {
  return new Refusal('too-large', `That is too long for a player list. Give only the names, ${MAX_PLAYERS} at most.`);
}

/** A row is shown by its name alone, since the cells beside it may be roles. */
function readRows(rows: readonly Entry[]): Reading {
  const lines = rows.map(
    ({ names: [name = ''], out }): ListLine => ({ text: name, as: out ? 'dead' : 'player', names: [name] }),
  );
  return { seats: rows.reduce(seat, []), lines };
}

function readLines(text: string): Reading {
  const lines = linesOf(text).flatMap(apartFromTalk);
  const hasMarks = lines.some(({ marked }) => marked);
  const titles = titleCount(lines);
  const reading: Reading = { seats: [], lines: [] };
  let standing: Section = 'players';
  for (const [index, line] of lines.entries()) {
    const heading = line.marked && !HOSTED_BY.test(line.text) ? undefined : readHeading(line.text);
    if (heading && !heading.rest) {
      standing = heading.section;
      reading.lines.push({ text: line.text, as: 'heading', names: [] });
    } else if (!heading && (index < titles || isTalk(line) || (standing !== 'dead' && isAside(line, hasMarks)))) {
      reading.lines.push({ text: line.text, as: 'skipped', names: [] });
    } else {
      const entries = entriesOf(heading?.rest ?? line.text, line.marked && !heading);
      takeEntries(reading, line.text, entries, heading?.section ?? standing);
      if (!heading && line.beforeGap && standing === 'hosts') standing = 'players';
    }
  }
  return reading;
}

function takeEntries({ seats, lines }: Reading, text: string, entries: readonly Entry[], section: Section): void {
  const kinds = new Map<ListLine['as'], string[]>();
  for (const entry of entries) {
    const as = kindOf(entry, section);
    const names = kinds.get(as) ?? [];
    kinds.set(as, names);
    names.push(...(as === 'host' ? entry.names : entry.names.slice(0, 1)));
    if (as === 'player' || as === 'dead') seat(seats, { ...entry, out: as === 'dead' });
  }
  if (kinds.size === 0) kinds.set('skipped', []);
  for (const [as, names] of kinds) lines.push({ text, as, names });
}

function kindOf({ host, names, out }: Entry, section: Section): ListLine['as'] {
  if (host || section === 'hosts') return 'host';
  if (section === 'others' && names.length === 1) return 'skipped';
  return out || section === 'dead' ? 'dead' : 'player';
}

/** "Ann, Cal, Dot. It takes 2 to lynch." is two lines. */
function apartFromTalk(line: Line): Line[] {
  const stop = line.text.lastIndexOf('. ');
  const [names, talk] = [line.text.slice(0, stop), line.text.slice(stop + 2)];
  if (stop < 0 || !isGameTalk(talk) || piecesOf(names).length < 2) return [line];
  return [
    { ...line, text: names, beforeGap: false },
    { ...line, text: talk, marked: false },
  ];
}

/** Only the words that would become a name are judged: a remark beside a name may say anything. */
function isTalk({ text, marked }: Line): boolean {
  const entries = entriesOf(text, marked);
  const name = entries[0]?.names[0] ?? '';
  if (isGameTalk(name) || (isGameTalk(text) && !isGameTalk(text.slice(name.length)))) return true;
  return !marked && entries.length <= 2 && entries.some(({ names: [words = ''] }) => isSentence(words));
}

/** Lines above the first number, bullet or heading; or a few that are worded or set apart like a title. */
function titleCount(lines: readonly Line[]): number {
  const firstMarked = lines.findIndex(({ marked }) => marked);
  const firstHeading = lines.findIndex(({ text }) => readHeading(text));
  if (lines.filter(({ marked }) => marked).length > firstMarked && firstMarked >= 0) {
    return firstHeading >= 0 ? Math.min(firstMarked, firstHeading) : firstMarked;
  }
  const playersHeading = lines.findIndex(({ text }) => readHeading(text)?.section === 'players');
  if (playersHeading >= 0) return firstHeading;
  const firstGap = lines.findIndex(({ beforeGap }) => beforeGap) + 1;
  const [top, rest] = [lines.slice(0, firstGap), lines.slice(firstGap)];
  const standsApart =
    top.length <= 2 &&
    top.every(({ text }) => text.includes(' ') && piecesOf(text).length === 1) &&
    rest.length > 0 &&
    rest.slice(0, -1).every(({ beforeGap }) => !beforeGap);
  if (standsApart) return top.length;
  return lines.length > 1 && TITLE.test(lines[0]?.text ?? '') ? 1 : 0;
}

/** In a list with numbers or bullets, a sentence without one is the host talking, unless it tells of a replacement. */
function isAside(line: Line, listHasMarks: boolean): boolean {
  if (line.marked) return false;
  if (line.text.endsWith(':')) return true;
  const isWordy = /\S+ \S+ \S+ \S+|: /.test(line.text) && entriesOf(line.text, true)[0]?.names.length === 1;
  return isWordy && piecesOf(line.text).length === 1 && listHasMarks;
}

function readHeading(text: string): { section: Section; rest: string } | undefined {
  const [, after, hosts = after] = HOSTED_BY.exec(text) ?? [];
  if (hosts) return { section: 'hosts', rest: hosts.replace(/ (?:and|&) /, ', ') };
  const [label = '', ...rest] = text.replace(/^[#=\s-]+|[=\s-]+$/g, '').split(':');
  const words = label.replace(/[([]?\d{1,3}(?:\/\d{1,3})?[)\]]?$|["\t,;]/g, '').trim();
  const section = HEADINGS.find(([, pattern]) => pattern.test(words))?.[0];
  return section && { section, rest: rest.join(':').trim() };
}

/** A name that is listed again, under "Dead" or in a later "replacing" line, is the same seat. */
function seat(seats: Entry[], entry: Entry): Entry[] {
  const known = seats.find(({ names }) => names.some((name) => includesName(entry.names, name)));
  if (!known) {
    if (seats.push(entry) > MAX_PLAYERS) throw tooLong();
    return seats;
  }
  const holdsPresent = includesName(entry.names.slice(1), known.names[0] ?? '');
  known.names = distinct(holdsPresent ? [...entry.names, ...known.names] : [...known.names, ...entry.names]);
  known.nicknames.push(...entry.nicknames);
  known.out = holdsPresent ? entry.out : known.out || entry.out;
  return seats;
}

function includesName(names: readonly string[], name: string): boolean {
  return names.some((other) => other.toLowerCase() === name.toLowerCase());
}

function distinct(names: readonly string[]): string[] {
  const seen = new Set<string>();
  return names.filter((name) => !seen.has(name.toLowerCase()) && seen.add(name.toLowerCase()));
}

function playerOf({ names, nicknames, out }: Entry): ThreadPlayer {
  const [name = '', ...aliases] = distinct([...names, ...nicknames]);
  return compact({ name, aliases: aliases.length > 0 ? aliases : undefined, out: out || undefined });
}
