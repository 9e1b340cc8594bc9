import type { SeatId } from '../protocol/setup.ts';
import {
  abbreviates,
  Fit,
  keyOf,
  literalFit,
  looseFit,
  outlineOf,
  rearrangements,
  type Spelling,
  spellingOf,
} from './likeness.ts';
import { oncePerList, oncePerText } from './once.ts';
import { tidy } from './prose.ts';

export type NamedPlayer = { name: string; aliases?: readonly string[]; out?: boolean };

export type NameMatch =
  /** `partial` is a sure shortening or misspelling; `weak` is a guess that somebody should confirm. */
  { kind: 'exact' | 'partial' | 'weak'; seat: SeatId } | { kind: 'ambiguous'; candidates: SeatId[] } | { kind: 'none' };

export type KnownName = Spelling & {
  seat: SeatId;
  text: string;
  lowered: string;
  initial: string;
  isAlias: boolean;
  out: boolean;
};

export type NameMatcher = {
  /** Who is meant by `written`, taken as a whole. An exact name may be that of a player who is out. */
  match(written: string): NameMatch;
  /** Every name and alias, longest first. */
  names: readonly KnownName[];
};

/** Nothing longer is compared loosely, which bounds the cost of one match. */
const LONGEST_GUESS = 60;

function verdict(kind: 'exact' | 'partial' | 'weak', names: readonly KnownName[]): NameMatch {
  const seat = names[0]?.seat;
  if (seat === undefined) return { kind: 'none' };
  if (names.every((name) => name.seat === seat)) return { kind, seat };
  return { kind: 'ambiguous', candidates: [...new Set(names.map((name) => name.seat))].sort((a, b) => a - b) };
}

function preferring(names: KnownName[], test: (name: KnownName) => boolean): KnownName[] {
  return names.some(test) ? names.filter(test) : names;
}

function matchExactly(names: readonly KnownName[], text: string): NameMatch {
  const lowered = text.toLowerCase();
  const alike = names.filter((name) => name.lowered === lowered);
  const [only] = alike;
  if (alike.length <= 1) return only ? { kind: 'exact', seat: only.seat } : { kind: 'none' };
  const sameCase = preferring(alike, (name) => name.text === text);
  return verdict(
    'exact',
    preferring(sameCase, ({ isAlias }) => !isAlias),
  );
}

type Fits = { fit: Fit; names: KnownName[] };

function bestFits(names: readonly KnownName[], key: string, fitOf: typeof literalFit): Fits {
  let best: Fits = { fit: Fit.none, names: [] };
  for (const name of names) {
    const fit = fitOf(key, name);
    if (fit < best.fit) best = { fit, names: [name] };
    else if (fit === best.fit && fit !== Fit.none) best.names.push(name);
  }
  return best;
}

const livingOf = oncePerList((names: readonly KnownName[]) => names.filter(({ out }) => !out));
const keysOf = oncePerList((names: readonly KnownName[]) => names.map(({ key }) => key).join());

function matchLoosely(names: readonly KnownName[], text: string): NameMatch {
  const key = keyOf(text);
  const same = names.filter((name) => key && name.key === key);
  if (same.length > 0)
    return verdict(
      'exact',
      preferring(same, ({ out }) => !out),
    );
  const living = livingOf(names);
  const literal = bestFits(living, key, literalFit).names;
  if (literal.length > 0) {
    // Two letters are one player's initials and another's abbreviation too often to be sure.
    const hasRival =
      key.length === 2 && living.some((name) => name.seat !== literal[0]?.seat && abbreviates(key, name));
    return verdict(hasRival ? 'weak' : 'partial', literal);
  }
  // Words that outnumber those of any name that starts like them are a sentence.
  const words = text.split(' ').length;
  if (words > 2 && !names.some((name) => name.words.length >= words - 1 && name.key[0] === key[0]))
    return { kind: 'none' };
  const loose = bestFits(living, key, looseFit);
  if (loose.fit === Fit.misspelt) return verdict('partial', loose.names);
  const outline = outlineOf(key || text.replaceAll('|', 'l'));
  const isStretched = outline.length > 2 && /(.)\1\1/.test(key);
  const lookAlikes = living.filter(
    (name) => text.length > 2 && (isStretched ? name.outline.startsWith(outline) : name.outline === outline),
  );
  if (lookAlikes.length > 0) return verdict('weak', lookAlikes);
  const forms = rearrangements(text).filter((form) => keysOf(living).includes(form));
  const rearranged = living.filter((name) => forms.some((form) => name.key.includes(form)));
  if (rearranged.length > 0) return verdict('weak', rearranged);
  const dead = bestFits(
    names.filter(({ out }) => out),
    key,
    literalFit,
  ).names;
  const meansTheDead = dead.length > 0 && (key.length > 2 || loose.fit > Fit.likely);
  return meansTheDead ? verdict('partial', dead) : verdict('weak', loose.names);
}

const spellingOfName = oncePerText(spellingOf);

const namesOf = oncePerList((players: readonly NamedPlayer[]): KnownName[] =>
  players
    .flatMap(({ name, aliases = [], out = false }, seat) =>
      [name, ...aliases].map((written, index): KnownName => {
        const text = tidy(written).trim();
        const [lowered, initial] = [text.toLowerCase(), text.charAt(0).toLowerCase()];
        const { key, words, tails, initials, wholes, outline } = spellingOfName(text);
        return { key, words, tails, initials, wholes, outline, seat, text, lowered, initial, isAlias: index > 0, out };
      }),
    )
    .filter(({ text }) => text)
    .sort((a, b) => b.text.length - a.text.length),
);

/** A player's seat is their place in `players`, which must not be changed afterwards. */
export function createNameMatcher(players: readonly NamedPlayer[]): NameMatcher {
  const names = namesOf(players);
  const known = new Map<string, NameMatch>();

  function match(written: string): NameMatch {
    let found = known.get(written);
    if (found) return found;
    const text = tidy(written).trim();
    found = matchExactly(names, text);
    if (found.kind === 'none' && text.startsWith('@')) found = matchExactly(names, text.slice(1));
    // However long a letter is held down, three of it say as much.
    const short =
      found.kind === 'none' && /(.)\1{3}|[^ -~]/i.test(text) ? text.replace(/(\p{L})\1{3,}/giu, '$1$1$1') : text;
    if (found.kind === 'none' && short.length <= LONGEST_GUESS) found = matchLoosely(names, short);
    known.set(written, found);
    return found;
  }
  return { match, names };
}
