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
  majorityDecides: z.boolean().optional().describe('Whether the deadline, too, looks for a majority first'),
  repeatKeepsPlace: z.boolean().optional().describe('Whether a repeated vote keeps its age'),
  clearedByDeath: z.boolean().optional().describe('Whether a death while it is open clears every vote'),
  byPm: z.enum(['ignored', 'counted', 'decisive']),
  selfIsNull: z.boolean(),
  nullFor: z.array(SeatId),
  doubled: z.array(SeatId),
});
export type Ballot = z.infer<typeof Ballot>;

export const RunningCount = z.object({ ballot: Ballot, votes: z.array(Vote) });
export type RunningCount = z.infer<typeof RunningCount>;
