import * as z from 'zod';
import { RunningCount, Vote } from '../protocol/ballot.ts';
import { Player, RulingEffect } from '../protocol/command.ts';
import { Fate, Phase, Voice } from '../protocol/notice.ts';
import { SeatId, Setup } from '../protocol/setup.ts';

/** A vote or an Unvote by PM. It overrides the voter's public vote, which the running count goes on showing. */
export const SecretVote = z.object({
  ballot: z.string(),
  voter: SeatId,
  vote: Vote.nullable(),
  writtenAt: z.number().nullable(),
});
export type SecretVote = z.infer<typeof SecretVote>;

/** A null target is a withdrawal, kept so that an earlier order that arrives late cannot undo it. */
export const Order = z.object({
  by: SeatId,
  act: z.string(),
  target: SeatId.nullable(),
  second: SeatId.optional(),
  writtenAt: z.number().nullable(),
});
export type Order = z.infer<typeof Order>;

export const Ruling = z.object({ seat: SeatId, effect: RulingEffect.exclude(['withdraw']), letter: z.string() });
export type Ruling = z.infer<typeof Ruling>;

/** What a book keeps count of, such as shots spent, under names of its own. */
export const Marks = z.record(z.string(), z.union([z.number(), z.string()]));
export type Marks = z.infer<typeof Marks>;

/** Facts are few and know no ruleset, so that a game opens without the rules it was played by. They are secret. */
export const Fact = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('dealt'),
    revision: z.int().min(1).optional(),
    setup: Setup,
    seats: z.array(Player.extend({ role: z.string() })),
  }),
  z.object({ type: z.literal('traits-dealt'), traits: z.array(z.array(z.string())) }),
  z.object({ type: z.literal('phase-opened'), phase: Phase, threadOpen: z.boolean(), counts: z.array(RunningCount) }),
  /** The phase's vote is settled before its deadline: it takes no more declarations, and should be closed now. */
  z.object({ type: z.literal('phase-decided') }),
  z.object({ type: z.literal('phase-undecided') }),
  z.object({ type: z.literal('vote-cast'), ballot: z.string(), voter: SeatId, vote: Vote.nullable() }),
  z.object({ type: z.literal('secret-vote-cast'), secret: SecretVote }),
  z.object({ type: z.literal('secret-vote-dropped'), ballot: z.string(), voter: SeatId }),
  z.object({ type: z.literal('order-given'), order: Order }),
  z.object({ type: z.literal('order-dropped'), by: SeatId, act: z.string() }),
  z.object({ type: z.literal('ruled'), ruling: Ruling }),
  z.object({ type: z.literal('rulings-withdrawn'), seat: SeatId }),
  z.object({ type: z.literal('marked'), marks: Marks }),
  z.object({ type: z.literal('eliminated'), seat: SeatId, how: Fate }),
  z.object({ type: z.literal('voice-changed'), seat: SeatId, voice: Voice }),
  z.object({ type: z.literal('haunted'), seat: SeatId }),
  z.object({ type: z.literal('office-filled'), office: z.string(), seat: SeatId.nullable() }),
  z.object({ type: z.literal('story-used'), deck: z.string(), card: z.int() }),
  z.object({ type: z.literal('renamed'), seat: SeatId, player: Player }),
  z.object({ type: z.literal('ended'), winner: z.string().nullable(), winners: z.array(SeatId).optional() }),
]);
export type Fact = z.infer<typeof Fact>;
