import type { Candidate } from '../../protocol/ballot.ts';
import type { SeatId } from '../../protocol/setup.ts';
import type { HostCount } from './host-counts.ts';
import type { Sighting } from './sightings.ts';

/** A vote or two after the deciding one is usual. From this many voters on, the players thought that the day went on. */
export const LATE_VOTERS = 3;

export type Majority = { post: number; target: Candidate; voters: readonly SeatId[]; needed: number };

function totalOn({ votes }: HostCount, target: Candidate): number {
  return [...votes.values()].filter((standing) => standing === target).length;
}

/** The next day's count would not have the eliminated player in it. */
function isOfTheSameDay(count: HostCount, target: Candidate): boolean {
  return totalOn(count, target) > 0 || (target !== 'nobody' && count.votes.has(target));
}

/** Whether the votes after a post come from `voters` players, and then, if one is given, from `last` as well. */
function goesOn(votes: readonly Sighting[], after: number, voters: number, last?: Candidate): boolean {
  const seen = new Set<SeatId | undefined>();
  return votes.some(({ post, voter }) => {
    if (post.number <= after) return false;
    if (voter !== last) seen.add(voter);
    return seen.size >= voters && (last === undefined || voter === last);
  });
}

/** Whether the thread itself shows that a majority in our count did not end the day. */
export function isFalseMajority(majority: Majority, votes: readonly Sighting[], counts: readonly HostCount[]): boolean {
  const { post, target, voters, needed } = majority;
  const [next, following] = counts.filter((count) => count.post.number > post && count.votes.size >= needed);
  const isUpheld =
    (next && totalOn(next, target) >= needed) || voters.every((voter) => following?.votes.get(voter) === target);
  if (isUpheld) return false;
  if (next && isOfTheSameDay(next, target))
    return goesOn(votes, next.post.number, 1) || goesOn(votes, post, LATE_VOTERS - 1);
  return goesOn(votes, post, LATE_VOTERS, target);
}
