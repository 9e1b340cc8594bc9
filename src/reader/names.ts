import type { SeatId } from '../protocol/setup.ts';
import { Fit, fitOf, type Spelling, spellingOf } from './likeness.ts';
import { tidy } from './prose.ts';

export type NamedPlayer = { name: string; aliases?: readonly string[]; out?: boolean };

export type NameMatch =
  /** `partial` is a sure shortening or misspelling; `weak` is a guess that somebody should confirm. */
  { kind: 'exact' | 'partial' | 'weak'; seat: SeatId } | { kind: 'ambiguous'; candidates: SeatId[] } | { kind: 'none' };

export type KnownName = { seat: SeatId; text: string; lowered: string; isAlias: boolean; out: boolean } & Spelling;

export type NameMatcher = {
  /** Who is meant by `written`, taken as a whole. An exact name may be that of a player who is out. */
  match(written: string): NameMatch;
  /** Every name and alias, longest first. */
  names: readonly KnownName[];
};

/** Nothing longer is compared loosely, which bounds the cost of one match. */
const LONGEST_GUESS = 60;

function verdict(kind: 'exact' | 'partial' | 'weak', names: readonly KnownName[]): NameMatch {
  const candidates = [...new Set(names.map(({ seat }) => seat))].sort((a, b) => a - b);
  const [seat] = candidates;
  if (seat === undefined) return { kind: 'none' };
  return candidates.length === 1 ? { kind, seat } : { kind: 'ambiguous', candidates };
}

function preferring(names: KnownName[], test: (name: KnownName) => boolean): KnownName[] {
  return names.some(test) ? names.filter(test) : names;
}

function matchExactly(names: readonly KnownName[], text: string): NameMatch {
  const lowered = text.toLowerCase();
  const alike = names.filter((name) => name.lowered === lowered);
  const sameCase = preferring(alike, (name) => name.text === text);
  return verdict(
    'exact',
    preferring(sameCase, ({ isAlias }) => !isAlias),
  );
}

function matchLoosely(names: readonly KnownName[], text: string): NameMatch {
  const spelling = spellingOf(text);
  const fits = names.map((name) => ({ name, fit: fitOf(spelling, name) }));
  const within = (worst: Fit, out: boolean): typeof fits =>
    fits.filter((one) => one.fit <= worst && one.name.out === out);
  const pools = [
    within(Fit.same, false),
    within(Fit.same, true),
    within(Fit.misspelt, false),
    within(Fit.misspelt, true),
  ];
  const pool = pools.find(({ length }) => length > 0) ?? within(Fit.faint, false);
  const best = Math.min(...pool.map(({ fit }) => fit));
  const kind = best === Fit.same ? 'exact' : best <= Fit.misspelt ? 'partial' : 'weak';
  return verdict(
    kind,
    pool.filter(({ fit }) => fit === best).map(({ name }) => name),
  );
}

/** A player's seat is their place in `players`. */
export function createNameMatcher(players: readonly NamedPlayer[]): NameMatcher {
  const names = players
    .flatMap(({ name, aliases = [], out = false }, seat) =>
      [name, ...aliases].map((written, index): KnownName => {
        const text = tidy(written).trim();
        return { seat, text, lowered: text.toLowerCase(), isAlias: index > 0, out, ...spellingOf(text) };
      }),
    )
    .filter(({ text }) => text)
    .sort((a, b) => b.text.length - a.text.length);
  const known = new Map<string, NameMatch>();

  function match(written: string): NameMatch {
    let found = known.get(written);
    if (found) return found;
    const text = tidy(written).trim();
    found = matchExactly(names, text);
    if (found.kind === 'none' && text.length <= LONGEST_GUESS) found = matchLoosely(names, text);
    known.set(written, found);
    return found;
  }
  return { match, names };
}
