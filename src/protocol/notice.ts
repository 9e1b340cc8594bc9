import * as z from 'zod';
import { Candidate, RunningCount, Vote } from './ballot.ts';
import { Player } from './command.ts';
import { Channel, Move } from './declaration.ts';
import { ReasonCode } from './reasons.ts';
import { SeatId, Setup } from './setup.ts';

// Every string in a notice is plain text, never markup; only `words`, for a composer, and a `rewritten` story hold any.

export const Phase = z.object({
  number: z.int(),
  kind: z.string(),
  round: z.int(),
  label: z.string(),
  timedAs: z.string().optional().describe('The kind of phase whose length it shares'),
});
export type Phase = z.infer<typeof Phase>;

export const Fate = z.enum(['voted-out', 'killed', 'modkilled']);
export type Fate = z.infer<typeof Fate>;

const hostActed = z.object({ type: z.literal('host-acted'), action: z.string(), text: z.string(), reason: z.string() });

/** What anyone who may see the game is told. */
export const PublicNotice = z
  .discriminatedUnion('type', [
    z.object({
      type: z.literal('dealt'),
      setup: Setup.describe('Its public part'),
      setupCommitment: z.string().optional().describe('For a closed setup: its hash with the seed'),
      players: z.array(Player),
      entropy: z.array(z.string()),
      stacked: z.boolean().describe('Whether any role was given rather than drawn'),
    }),
    z.object({ type: z.literal('traits'), traits: z.array(z.array(z.string())) }),
    z.object({
      type: z.literal('phase-opened'),
      phase: Phase,
      minutes: z.int(),
      threadOpen: z.boolean(),
      counts: z.array(RunningCount),
      moves: z.array(Move).describe('The same for every player, so that anyone can bluff'),
    }),
    z.object({
      type: z.literal('voted'),
      ballot: z.string(),
      voter: SeatId,
      vote: Vote.nullable(),
      post: z.int().nullable(),
    }),
    /** An order declared in the thread, be it real or a bluff. */
    z.object({ type: z.literal('declared'), seat: SeatId, act: z.string(), target: SeatId, post: z.int().nullable() }),
    z.object({
      type: z.literal('counted'),
      ballot: z.string(),
      label: z.string(),
      votes: z.array(Vote),
      elected: Candidate.nullable(),
    }),
    z.object({
      type: z.literal('eliminated'),
      seat: SeatId,
      how: Fate,
      role: z.string().nullable(),
      side: z.string().nullable(),
    }),
    /** The organizer vouches for a living player's side. */
    z.object({ type: z.literal('side-shown'), seat: SeatId, side: z.string() }),
    z.object({ type: z.literal('office'), office: z.string(), seat: SeatId.nullable() }),
    z.object({
      type: z.literal('story'),
      title: z.string(),
      text: z.string(),
      summary: z.array(z.string()).describe('What happened, in plain words'),
      trait: z.string().nullable().describe('The trait that the text works in, as a clue or a red herring'),
      rewritten: z.literal(true).optional().describe("The text is the host's, in a post's markup"),
    }),
    z.object({ type: z.literal('renamed'), seat: SeatId, player: Player }),
    hostActed,
    z.object({
      type: z.literal('ended'),
      winner: z.string().nullable().describe('A side, `draw`, or null when the game was called off'),
      winners: z.array(SeatId).optional().describe('Missing from games that release 1.0 ended'),
      roles: z.array(z.object({ role: z.string(), side: z.string() })),
      setup: Setup.optional().describe('The whole of one that had a secret part'),
    }),
  ])
  .meta({ id: 'PublicNotice' });
export type PublicNotice = z.infer<typeof PublicNotice>;

/** Words that would count in place of those that did not. `{author}` and `{target}` stand for names, as in a move. */
export const Mend = z.object({ label: z.string(), words: z.string(), target: SeatId.nullable(), channel: Channel });
export type Mend = z.infer<typeof Mend>;

export const Receipt = z.object({
  act: z.string().nullable(),
  counted: z.boolean(),
  channel: Channel,
  said: z.string().describe('Empty for a PM in which nothing was found'),
  code: ReasonCode.optional().describe('Missing from receipts given by release 1.0'),
  text: z.string(),
  mends: z.array(Mend),
});
export type Receipt = z.infer<typeof Receipt>;

export const Voice = z.enum(['living', 'last-words', 'ghost', 'silent']);
export type Voice = z.infer<typeof Voice>;

export const Room = z.object({
  id: z.string(),
  name: z.string(),
  members: z.array(SeatId),
  closed: z.boolean().optional().describe('While set, it can be read but not written in'),
});
export type Room = z.infer<typeof Room>;

export const Learned = z.object({
  about: SeatId,
  is: z.string().nullable().describe("A role, a side or one of the book's results; null for no result"),
  by: z.enum(['deal', 'investigation', 'meeting', 'visit']),
  ability: z.string().optional().describe('The one that it came by'),
  seats: z.array(SeatId).optional().describe('The players that the result names'),
  text: z.string().optional().describe('The result as a sentence'),
  phase: z.string().optional().describe('The label of the phase in which it was learned'),
});
export type Learned = z.infer<typeof Learned>;

export const Saw = z.object({ target: SeatId, visitors: z.array(SeatId) });
export type Saw = z.infer<typeof Saw>;

export const OrderDetail = z.object({
  by: SeatId.optional().describe("Who carries a team's order"),
  second: SeatId.optional().describe('The other of two targets'),
});

/** What one seat is told. */
export const SeatNotice = z
  .discriminatedUnion('type', [
    /** Voids whatever the seat was told before, since it may be a redeal. */
    z.object({ type: z.literal('role'), role: z.string(), side: z.string() }),
    /** A PM from the organizer. */
    z.object({ type: z.literal('letter'), title: z.string(), text: z.string() }),
    /** What the seat may do by PM in the phase now open; no order stands yet. */
    z.object({
      type: z.literal('may'),
      moves: z.array(Move),
      summary: z.array(z.string()).optional().describe('What is left of its abilities'),
    }),
    z.object({ type: z.literal('receipt'), receipt: Receipt }),
    z.object({ type: z.literal('standing'), act: z.string(), choice: Candidate.nullable(), ...OrderDetail.shape }),
    /** The order of a partner whose word is final. While it names a target, the seat's own does not count. */
    z.object({ type: z.literal('final-order'), act: z.string(), by: SeatId, target: SeatId.nullable() }),
    z.object({ type: z.literal('learned'), round: z.int(), learned: Learned }),
    z.object({ type: z.literal('saw'), round: z.int(), saw: Saw }),
    z.object({ type: z.literal('office'), office: z.string(), seat: SeatId }),
    /** Sent again when the room gains a member, closes or reopens. */
    z.object({ type: z.literal('room-opened'), room: Room }),
    /** Anything but `living` also ends the seat's part in its rooms: it keeps only what was said up to then. */
    z.object({ type: z.literal('voice'), voice: Voice }),
    hostActed,
  ])
  .meta({ id: 'SeatNotice' });
export type SeatNotice = z.infer<typeof SeatNotice>;

/** Why something happened to a seat, and the rule that applied. */
export const Explained = z.object({
  seat: SeatId.nullable(),
  text: z.string(),
  rule: z.string(),
  step: z.string().optional().describe('The heading of the step in which it happened, where a phase closes in steps'),
});
export type Explained = z.infer<typeof Explained>;

/** What a sighted host or a spoiled ghost is told, and everyone once the game is over. */
const BackstageNotice = z.discriminatedUnion('type', [
  z.object({ type: z.literal('visit'), by: SeatId, act: z.string(), label: z.string(), target: SeatId }),
  /** An order that was noted as a `visit` has been blocked or turned away. */
  z.object({ type: z.literal('hindered'), by: SeatId, act: z.string() }),
  z.object({ type: z.literal('drawn'), question: z.string(), result: z.string(), chance: z.string() }),
  z.object({ type: z.literal('explained'), ...Explained.shape }),
  hostActed,
]);

export const Addressed = z.union([
  z.object({ to: z.literal('all'), notice: PublicNotice }),
  z.object({ to: z.literal('backstage'), notice: BackstageNotice }),
  z.object({ to: SeatId, notice: SeatNotice }),
]);
export type Addressed = z.infer<typeof Addressed>;
