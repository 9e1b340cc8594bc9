import * as z from 'zod';
import { Candidate, RunningCount, Vote } from './ballot.ts';
import { Move } from './declaration.ts';
import { Explained, Fate, Learned, OrderDetail, Phase, Room, Saw, Voice } from './notice.ts';
import { SeatId, Setup } from './setup.ts';

export const PublicSeat = z.object({
  name: z.string(),
  aliases: z.array(z.string()),
  traits: z.array(z.string()),
  death: z.object({ how: Fate, phase: z.string() }).nullable(),
  role: z.string().nullable(),
  side: z.string().nullable(),
});
export type PublicSeat = z.infer<typeof PublicSeat>;

/** The game as everyone sees it: a fold of the public notices. */
export const Table = z
  .object({
    cursor: z.int().describe('How many notices are folded in'),
    setup: Setup.nullable(),
    entropy: z.array(z.string()),
    seats: z.array(PublicSeat),
    phase: Phase.nullable(),
    threadOpen: z.boolean(),
    counts: z.array(RunningCount),
    moves: z.array(Move),
    offices: z.record(z.string(), SeatId.nullable()),
    ending: z.object({ winner: z.string().nullable() }).nullable(),
    winners: z.array(SeatId).describe('Empty until the end'),
  })
  .meta({ id: 'Table' });
export type Table = z.infer<typeof Table>;

/** What one seat knows besides: a fold of the notices sent to it. */
export const Hand = z
  .object({
    cursor: z.int().describe('How many notices are folded in'),
    seat: SeatId,
    role: z.string().nullable(),
    side: z.string().nullable(),
    voice: Voice,
    moves: z.array(Move),
    left: z.array(z.string()).optional().describe('What is left of its abilities, a line for each'),
    standing: z.record(z.string(), Candidate.nullable()),
    details: z.record(z.string(), OrderDetail).optional().describe('More of what stands, by act, where there is more'),
    finalOrder: z
      .object({ act: z.string(), by: SeatId, target: SeatId })
      .optional()
      .describe("A partner's order, which overrules the seat's own"),
    learned: z.array(Learned.extend({ round: z.int() })),
    saw: z.array(Saw.extend({ round: z.int() })),
    offices: z.record(z.string(), SeatId),
    rooms: z.array(Room),
  })
  .meta({ id: 'Hand' });
export type Hand = z.infer<typeof Hand>;

/** What really happened in one phase. */
export const RecapPhase = z.object({
  phase: Phase.nullable().describe('Null for the deal'),
  visits: z.array(
    z.object({
      by: SeatId,
      act: z.string(),
      label: z.string(),
      target: SeatId,
      hindered: z.literal(true).optional().describe('It was blocked or turned away'),
    }),
  ),
  draws: z.array(z.object({ question: z.string(), result: z.string(), chance: z.string() })),
  explanations: z.array(Explained),
  counts: z.array(z.object({ label: z.string(), votes: z.array(Vote), elected: Candidate.nullable() })),
  deaths: z.array(SeatId),
  stories: z.array(z.object({ title: z.string(), text: z.string(), summary: z.array(z.string()) })),
  hostActs: z.array(z.object({ text: z.string(), reason: z.string() })),
  heldBy: z
    .record(z.string(), z.string())
    .optional()
    .describe('By seat, where it has changed hands since: who held it. "Cat/Ivy" if both did'),
});
export type RecapPhase = z.infer<typeof RecapPhase>;
