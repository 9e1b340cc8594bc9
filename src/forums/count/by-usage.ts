import type { SeatId } from '../../protocol/setup.ts';
import { Fit, keyOf, literalFit } from '../../reader/likeness.ts';
import type { NameMatcher } from '../../reader/names.ts';
import { bodyOf } from '../thread.ts';
import type { HostsNames } from './by-host-counts.ts';
import { withoutQuotes } from './prefilter.ts';
import { type NameOf, remarkOnGuess } from './remarks.ts';
import type { CountRules } from './rules.ts';
import { isMarked, type Sighting, standingAfter } from './sightings.ts';

/** Each costs a pass over the voters' posts. */
const MOST_NAMES_LOOKED_UP = 20;
const NICKNAME = /^\p{L}[\p{L}\p{N}]{2,20}$/u;

type Scores = ReadonlyMap<SeatId, number>;

/** The one seat that has at least `least` and three times any other's. */
function clearLeader(scores: Scores, least: number): SeatId | undefined {
  const [[seat, most] = [undefined, 0], [, second] = [0, 0]] = [...scores].sort((a, b) => b[1] - a[1]);
  return most >= least && most >= 3 * second ? seat : undefined;
}

function tallied(seats: Iterable<SeatId>): Scores {
  const scores = new Map<SeatId, number>();
  for (const seat of seats) scores.set(seat, (scores.get(seat) ?? 0) + 1);
  return scores;
}

/** Whom people call what: for a word, how many sure votes for each seat are in posts that use it. */
function usageIn(sure: readonly Sighting[]): (word: string) => Scores {
  const known = new Map<string, Scores>();
  let posts: { words: string; seat: SeatId }[] | undefined;
  return (written) => {
    const word = written.toLowerCase();
    if (!NICKNAME.test(word) || known.has(word) || known.size >= MOST_NAMES_LOOKED_UP)
      return known.get(word) ?? new Map();
    posts ??= [...new Map(sure.map((vote) => [vote.post, standingAfter(vote)]))].flatMap(([post, seat]) =>
      typeof seat === 'number' ? { words: withoutQuotes(bodyOf(post)), seat } : [],
    );
    const pattern = new RegExp(`(?<![\\w/=-])${word}\\b`, 'i');
    const seats = tallied(posts.filter(({ words }) => pattern.test(words)).map(({ seat }) => seat));
    known.set(word, seats);
    return seats;
  };
}

/** Settles the unclear names that are left, from how the thread uses them. Each is counted as a guess, with a doubt. */
export function settleByUsage(
  sightings: readonly Sighting[],
  hostsNames: HostsNames,
  matcher: NameMatcher,
  rules: CountRules,
  nameOf: NameOf,
): void {
  const marked = sightings.filter((sighting) => sighting.voter !== undefined && isMarked(sighting, rules));
  const usageOf = usageIn(marked.filter((sighting) => standingAfter(sighting) !== undefined));
  const standing = new Map<string, SeatId>();

  function meaningOf({ voter, isPassedOver, reading: { act, match, written } }: Sighting): SeatId | undefined {
    if (isPassedOver) return undefined;
    const hosts = hostsNames.get(keyOf(written));
    if (typeof hosts === 'number' && hosts !== voter) return hosts;
    if (hosts === null || match.kind === 'weak') return undefined;
    if (match.kind !== 'ambiguous') return clearLeader(usageOf(written), 3);
    // "Ann or Cal" is not one name with two owners.
    const key = keyOf(written);
    if (!matcher.names.some((name) => literalFit(key, name) !== Fit.none)) return undefined;
    const others = match.candidates.filter((seat) => seat !== voter);
    const among = (scores: Scores): SeatId | undefined =>
      clearLeader(new Map([...scores].filter(([seat]) => others.includes(seat))), 1);
    const wagons = [...standing].flatMap(([key, seat]) =>
      key.startsWith(`${act} `) && key !== `${act} ${voter}` ? seat : [],
    );
    return among(usageOf(written)) ?? among(tallied(wagons));
  }

  for (const sighting of marked) {
    const { act, written } = sighting.reading;
    const seat = standingAfter(sighting) === undefined && written !== '' ? meaningOf(sighting) : undefined;
    if (seat !== undefined) {
      const { match } = sighting.reading;
      const isConfirmed = match.kind === 'weak' && match.seat === seat;
      if (!isConfirmed)
        sighting.remark = remarkOnGuess(written, seat, nameOf, match.kind === 'ambiguous' ? match.candidates : []);
      sighting.reading = { ...sighting.reading, match: { kind: 'partial', seat } };
    }
    const after = standingAfter(sighting);
    if (typeof after === 'number') standing.set(`${act} ${sighting.voter}`, after);
    else if (after !== undefined) standing.delete(`${act} ${sighting.voter}`);
  }
}
