import type { Ballot, Candidate, Vote } from './ballot.ts';
import type { SeatId } from './setup.ts';

export type Wagon = { choice: Candidate; total: number; votes: Vote[] };

/** The votes that carry weight, by candidate: most first, and among equals the one voted for first. */
export function wagonsOf(votes: readonly Vote[]): Wagon[] {
  const wagons: Wagon[] = [];
  for (const vote of votes) {
    if (vote.weight === 0) continue;
    const wagon = wagons.find(({ choice }) => choice === vote.choice);
    if (wagon) {
      wagon.total += vote.weight;
      wagon.votes.push(vote);
    } else {
      wagons.push({ choice: vote.choice, total: vote.weight, votes: [vote] });
    }
  }
  return wagons.sort((a, b) => b.total - a.total);
}

/** The candidates with the most votes: one, several on a tie, or none. */
export function leadersOf(votes: readonly Vote[]): Candidate[] {
  const wagons = wagonsOf(votes);
  return wagons.filter(({ total }) => total === wagons[0]?.total).map(({ choice }) => choice);
}

export function withVote(votes: readonly Vote[], voter: SeatId, vote: Vote | null): Vote[] {
  const others = votes.filter((standing) => standing.voter !== voter);
  if (vote) others.push(vote);
  return others;
}

/** More than half of the living players. */
export function majorityOf(living: number): number {
  return Math.floor(living / 2) + 1;
}

/** How many votes it takes, on a ballot where a majority matters. */
export function votesNeeded({ majorityEnds, majorityDecides }: Ballot, living: number): number | null {
  return majorityEnds || majorityDecides ? majorityOf(living) : null;
}
