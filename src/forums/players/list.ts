import { Refusal } from '../../protocol/refusal.ts';
import type { ThreadPlayer } from '../count/types.ts';
import { asTyped } from '../pasting.ts';
import { compact } from '../thread.ts';
import { type Entry, isRemark, readEntry } from './entry.ts';
import { type Line, linesOf, withoutMarkup } from './lines.ts';
import { MAX_PLAYERS } from './roster.ts';
import { readSheet } from './sheet.ts';

export type PlayerList = {
  players: ThreadPlayer[];
  hosts: string[];
  /** Lines that were taken for a title or a remark. Show them, in case one was a name. */
  skipped: string[];
};

type Section = 'players' | 'dead' | 'hosts' | 'others';

const MAX_LIST_LENGTH = 50_000;
const MAX_LINES = 1000;
const MAX_LINE_LENGTH = 5000;
/** "Cal, Vanilla Townie, lynched day 1" is one player, not two. */
const OBITUARY = /^[^,;]+,[^,;]+, ?(?:died|lynched|eliminated|(?:mod|night)?killed|shot)\b[^,;]*$/i;
const HEADINGS: readonly [Section, RegExp][] = [
  ['dead', /^(?:the )?(?:dead|deceased|eliminated|graveyard|fallen|out)(?: players)?$/i],
  ['hosts', /^(?:co-?|backup |game )?(?:hosts?|mods?|moderators?|gms?|narrators?|organi[sz]ers?)$/i],
  ['others', /^(?:spectators?|reserves?|backups?|subs|substitutes|replacements|waiting list|waitlist)$/i],
  [
    'players',
    /^(?:the |still |current |remaining )?(?:(?:(?:alive|living) )?players?(?: ?list| alive| names?)?|alive|living|roster|sign-? ?ups?|(?:user)?names?)$/i,
  ],
];
const TITLE = /^#+\s|:$|\b(?:player ?list|players|roster|sign-? ?ups|(?:game|day|round|mafia) #?(?:\d+|[ivx]+\b))/i;

/** The players in a list as a host types or pastes it. Throws a `Refusal` if it names nobody. */
export function readPlayerList(text: string): PlayerList {
  if (typeof text !== 'string') throw new Refusal('invalid', 'Give the player list as text.');
  if (text.length > MAX_LIST_LENGTH) throw tooLong();
  const plain = withoutMarkup(asTyped(text));
  const filled = plain.match(/[^\r\n]+/g) ?? [];
  if (filled.length > MAX_LINES || filled.some(({ length }) => length > MAX_LINE_LENGTH)) throw tooLong();
  const rows = readSheet(plain);
  const { seats, hosts, skipped } = rows ? { seats: rows.reduce(seat, []), hosts: [], skipped: [] } : readLines(plain);
  if (seats.length === 0) {
    throw new Refusal('invalid', 'The player list names nobody. Put one name on each line, or commas between them.');
  }
  return { players: seats.map(playerOf), hosts, skipped };
}

function tooLong(): Refusal {
  return new Refusal('too-large', `That is too long for a player list. Give only the names, ${MAX_PLAYERS} at most.`);
}

function readLines(text: string): { seats: Entry[]; hosts: string[]; skipped: string[] } {
  const lines = linesOf(text);
  const hasMarks = lines.some(({ marked }) => marked);
  const titles = titleCount(lines);
  const seats: Entry[] = [];
  const hosts: string[] = [];
  const skipped: string[] = [];
  let standing: Section = 'players';
  for (const [index, line] of lines.entries()) {
    const heading = line.marked ? undefined : readHeading(line.text);
    if (heading && !heading.rest) standing = heading.section;
    if (!heading && (index < titles || (standing !== 'dead' && isAside(line, hasMarks)))) {
      skipped.push(line.text);
      continue;
    }
    const section = heading?.section ?? standing;
    for (const entry of entriesOf(heading?.rest ?? line.text, line.marked)) {
      if (section === 'hosts') hosts.push(...entry.names);
      else if (section === 'others' && entry.names.length === 1) skipped.push(...entry.names);
      else seat(seats, { ...entry, out: entry.out || section === 'dead' });
    }
    if (!heading && line.beforeGap && standing === 'hosts') standing = 'players';
  }
  return { seats, hosts, skipped };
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
  const isSentence = /\S+ \S+ \S+ \S+|: /.test(line.text) && entriesOf(line.text, true)[0]?.names.length === 1;
  return isSentence && piecesOf(line.text).length === 1 && listHasMarks;
}

function readHeading(text: string): { section: Section; rest: string } | undefined {
  const [label = '', ...rest] = text.replace(/^[#=\s-]+|[=\s-]+$/g, '').split(':');
  const words = label.replace(/[([]?\d{1,3}(?:\/\d{1,3})?[)\]]?$|["\t,;]/g, '').trim();
  const section = HEADINGS.find(([, pattern]) => pattern.test(words))?.[0];
  return section && { section, rest: rest.join(':').trim() };
}

/** A numbered or bulleted line is one seat. Any other may hold several, between commas. */
function entriesOf(text: string, marked: boolean): Entry[] {
  const numberedInline = marked ? text.split(/[,;]?\s\d{1,3}[.)]\s/) : piecesOf(text);
  return numberedInline.flatMap((piece) => readEntry(piece.replace(/[,;]+$/, '')) ?? []);
}

function piecesOf(text: string): string[] {
  if (/^@[^@,;:(]+(?: @[^@,;:(]+)+$/.test(text) && readEntry(text)?.names.length === 1) return text.split(/ (?=@)/);
  if (OBITUARY.test(text)) return [text];
  if (/^[^,;\t(]*\s(?:aka|=|[-–—])\s/i.test(text)) return [text];
  const cells = (text.match(/(?:"[^"]*"|\([^()]*\)|[^,;\t、，])+/g) ?? []).map((cell) => cell.trim()).filter(Boolean);
  const last = cells.length > 1 ? (cells.pop() ?? '').split(/(?:^|\s)(?:and|&)\s(?![^(]*\))/) : [];
  const pieces: string[] = [];
  for (const cell of [...cells, ...last].filter(Boolean)) {
    const bare = cell.replace(/^"|"$/g, '');
    pieces.push(isRemark(bare) && pieces.length > 0 ? `${pieces.pop()}, ${bare}` : cell);
  }
  return pieces;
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
