import type { SeatId } from '../../protocol/setup.ts';
import { keyOf } from '../../reader/likeness.ts';
import type { HostCount, Standing } from './host-counts.ts';
import { type NameOf, remarkOnHostsName, remarkOnHostsVote } from './remarks.ts';
import type { CountRules } from './rules.ts';
import { isMarked, type Sighting, standingAfter } from './sightings.ts';

/** A count that follows a vote by this few posts may have been written before it. */
export const CROSSED_POSTS = 3;

const MOST_WAITING = 5;

const mayHaveCrossed = (sighting: Sighting, count: HostCount): boolean =>
  count.post.number - sighting.post.number <= CROSSED_POSTS;

/** What the host took each unclear name for, by its key: a seat, or null for no vote. */
export type HostsNames = Map<string, SeatId | null>;

/**
 * Settles each doubtful vote that the host's next count rules on. A count never adds a vote that no post shows: such a
 * difference is only reported.
 */
export function settleByHostCounts(
  sightings: readonly Sighting[],
  counts: readonly HostCount[],
  rules: CountRules,
  nameOf: NameOf,
): HostsNames {
  const names: HostsNames = new Map();
  const known = new Map<SeatId, Standing>();

  function settleName(sighting: Sighting, placed: Standing, before: Standing, count: HostCount): boolean {
    const { match, written } = sighting.reading;
    const fits = match.kind === 'ambiguous' ? match.candidates : 'seat' in match ? [match.seat] : [];
    if (typeof placed === 'number' && (placed !== before || fits.includes(placed))) {
      sighting.reading = { ...sighting.reading, match: { kind: 'partial', seat: placed } };
      if (!fits.includes(placed) || fits.length > 1)
        sighting.remark = remarkOnHostsName(written, placed, count, nameOf);
      names.set(keyOf(written), placed);
      return true;
    }
    const isPassedOver = placed === before && !mayHaveCrossed(sighting, count);
    if (!isPassedOver) return false;
    sighting.isPassedOver = true;
    if (!names.has(keyOf(written))) names.set(keyOf(written), null);
    if (match.kind === 'weak')
      sighting.reading = { ...sighting.reading, match: { kind: 'ambiguous', candidates: fits } };
    return false;
  }

  function settle(sighting: Sighting, placed: Standing, before: Standing, count: HostCount): boolean {
    const { reading } = sighting;
    if (isMarked(sighting, rules)) return reading.written !== '' && settleName(sighting, placed, before, count);
    const meant = reading.match.kind === 'weak' ? reading.match.seat : standingAfter(sighting);
    if (!rules.followsHost || meant !== placed || placed === before) return false;
    sighting.remark = remarkOnHostsVote(reading.doubt ?? 'not-bold', count);
    sighting.reading = { ...reading, bold: true, doubt: undefined };
    return true;
  }

  const unsettled = new Map<SeatId, Sighting[]>();
  let next = 0;
  for (const count of counts) {
    for (
      let sighting = sightings[next];
      sighting && sighting.post.number < count.post.number;
      sighting = sightings[++next]
    ) {
      const { voter } = sighting;
      if (voter === undefined) continue;
      const standing = isMarked(sighting, rules) ? standingAfter(sighting) : undefined;
      const open = standing === undefined ? (unsettled.get(voter) ?? []) : [];
      if (standing === undefined) open.push(sighting);
      else known.set(voter, standing);
      unsettled.set(voter, open);
    }
    for (const [voter, placed] of count.votes) {
      const open = unsettled.get(voter);
      const isSettled = open?.findLast((sighting) => settle(sighting, placed, known.get(voter) ?? null, count));
      if (open)
        unsettled.set(
          voter,
          isSettled ? [] : open.filter((sighting) => mayHaveCrossed(sighting, count)).slice(-MOST_WAITING),
        );
      known.set(voter, placed);
    }
  }
  return names;
}
