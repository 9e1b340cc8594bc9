import * as z from 'zod';
import { SeatId } from './setup.ts';

export const Candidate = z.union([SeatId, z.literal('nobody')]);
export type Candidate = z.infer<typeof Candidate>;

export const Vote = z.object({
  voter: SeatId,
  choice: Candidate,
  weight: z.int().min(0).describe('0 for an abstention or a null vote'),
  post: z.int().nullable().describe('Null when cast by PM or entered by the host'),
});
export type Vote = z.infer<typeof Vote>;

/** A public vote, with the rules that it runs under in one phase. */
export const Ballot = z.object({
  id: z.string(),
  label: z.string(),
  eliminates: z.boolean(),
  words: z.object({ vote: z.string(), unvote: z.string().optional(), abstain: z.string().optional() }),
  needsBold: z.boolean(),
  needsUnvote: z.boolean(),
  nobodyCanWin: z.boolean(),
  majorityEnds: z.boolean(),
  byPm: z.enum(['ignored', 'counted', 'decisive']),
  selfIsNull: z.boolean(),
  nullFor: z.array(SeatId),
  doubled: z.array(SeatId),
});
export type Ballot = z.infer<typeof Ballot>;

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
