import * as z from 'zod';
import { Vote } from './ballot.ts';
import { Channel, Declaration } from './declaration.ts';
import { SeatId, Setup } from './setup.ts';

/** Phases are numbered from 1. A command names its phase, so that a late one never lands in the next. */
const phase = z.int().min(0);
const reason = z.string();
const writtenAt = z.number().nullable();
const BallotVote = z.object({ ballot: z.string(), voter: SeatId, vote: Vote.nullable() });

export const Player = z.object({ name: z.string(), aliases: z.array(z.string()) });
export type Player = z.infer<typeof Player>;

export const RulingEffect = z.enum(['block', 'protect', 'kill', 'write', 'withdraw']);

export const Command = z.discriminatedUnion('type', [
  /** May be repeated until `begin`, as a redeal. */
  z.object({
    type: z.literal('deal'),
    setup: Setup,
    players: z.array(Player),
    commitment: z.string(),
    entropy: z.array(z.string()),
    /** For a closed setup: its hash with the seed, as players were shown it. */
    setupCommitment: z.string().optional(),
    /** Roles fixed by seat, for scenarios and practice; null seats are drawn. Everyone is told that it was used. */
    given: z.array(z.string().nullable()).optional(),
    /** For replaying an old game. A new one is dealt under the latest revision of the rules. */
    revision: z.int().min(1).optional(),
  }),
  z.object({ type: z.literal('begin') }),
  /** A seat's post or PM. One that declares nothing and uses up no right yields an empty step, which need not be kept. */
  z.object({
    type: z.literal('say'),
    phase,
    seat: SeatId,
    channel: Channel,
    /** For an order given in a team's room, whose channel is `pm` and whose `post` is its number there. */
    room: z.string().optional(),
    post: z.int().nullable(),
    length: z.int(),
    /** When it was written, if that may differ from the order of arrival, as in a relay game. */
    writtenAt: z.number().optional(),
    declarations: z.array(Declaration),
  }),
  /** `story` is a reviewing host's wording in place of the organizer's. */
  z.object({ type: z.literal('close'), phase, story: z.string().optional() }),
  /** The host enters or, with `withdraw`, voids a vote or an order. */
  z.object({
    type: z.literal('enter'),
    phase,
    seat: SeatId,
    act: z.string(),
    choice: z.union([SeatId, z.enum(['nobody', 'withdraw'])]),
    second: SeatId.optional(),
    reason,
  }),
  /** A sighted host's ruling by hand. `write` sends `text`, and `withdraw` takes back those that stand on the seat. */
  z.object({ type: z.literal('rule'), phase, seat: SeatId, effect: RulingEffect, text: z.string().optional(), reason }),
  /** The host voids what the phase's posts from #`from` on have declared. The lists hold what stands in its place. */
  z.object({
    type: z.literal('take-back'),
    phase,
    from: z.int(),
    votes: z.array(BallotVote),
    secretVotes: z.array(BallotVote.extend({ writtenAt })),
    orders: z.array(
      z.object({ by: SeatId, act: z.string(), target: SeatId.nullable(), second: SeatId.optional(), writtenAt }),
    ),
    action: z.string(),
    text: z.string(),
    reason,
  }),
  z.object({ type: z.literal('modkill'), seat: SeatId, reason }),
  z.object({ type: z.literal('replace'), seat: SeatId, name: z.string(), reason }),
  z.object({ type: z.literal('nickname'), seat: SeatId, nickname: z.string(), reason }),
  z.object({ type: z.literal('enter-graveyard'), seat: SeatId }),
  z.object({ type: z.literal('call-off'), reason }),
  /** Puts on record an act of the host that the rules do not care about, such as a pause or a warning. */
  z.object({
    type: z.literal('note'),
    action: z.string(),
    text: z.string(),
    reason,
    to: z.union([SeatId, z.enum(['all', 'backstage'])]),
  }),
]);
export type Command = z.infer<typeof Command>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
