import * as z from 'zod';
import { RulingEffect } from '../command.ts';
import { VoteSettings } from '../declaration.ts';
import { PublicNotice } from '../notice.ts';
import { Hand, RecapPhase, Table } from '../picture.ts';
import { Rulebook, RulesSection } from '../rulebook.ts';
import { SeatId, Setup, SetupDraft } from '../setup.ts';
import { Done, Entropy, IdempotencyKey, Invited, Time } from './common.ts';
import { LONGEST_ALIAS, LONGEST_DESCRIPTION, MOST_ALIASES } from './limits.ts';
import { ThreadUrl } from './relay.ts';
import type { Routes } from './route.ts';

export const Stage = z.enum(['sign-ups', 'confirming', 'playing', 'over']);
export type Stage = z.infer<typeof Stage>;

/** How a game is run, as against its rules. */
export const Hosting = z.object({
  title: z.string().trim().min(1).max(80),
  description: z.string().max(LONGEST_DESCRIPTION),
  visibility: z.enum(['public', 'invite-only']),
  cap: z.int().min(1).max(100).nullable().describe('Later sign-ups go on the reserve list'),
  startsAt: Time.nullable(),
  prodAfterHours: z.int().min(1).max(720).nullable(),
  postCap: z
    .int()
    .min(1)
    .max(1000)
    .nullable()
    .optional()
    .describe("A player's most posts in a phase, bare votes aside"),
  capLiftMinutes: z.int().min(0).max(10_080).optional().describe('How long before a deadline `postCap` is lifted'),
  postMinimum: z.int().min(1).max(1000).nullable().optional().describe('Fewer in a phase with a vote earn a prod'),
  deadlineClock: z
    .object({ time: z.iso.time({ precision: -1 }), zone: z.string().max(60) })
    .nullable()
    .describe('Deadlines keep to this time of day in this IANA time zone'),
  holdForReview: z.boolean().describe('Needs a sighted host'),
  allowSpoilers: z.boolean().describe('Whether the dead may ask to see everything'),
  anonymous: z
    .boolean()
    .optional()
    .describe('Players go by aliases, and only sighted hosts know who is who until the end'),
  seatNames: z
    .array(z.string().trim().min(1).max(LONGEST_ALIAS))
    .max(MOST_ALIASES)
    .optional()
    .describe("An anonymous game's aliases. Ours fill up a list that is too short"),
  hydras: z.boolean().optional().describe('False forbids two accounts to share a seat'),
});
export type Hosting = z.infer<typeof Hosting>;

const Clock = z.object({
  deadline: Time.nullable(),
  halt: z
    .enum(['paused', 'review', 'relay', 'broken'])
    .nullable()
    .describe("Why the game waits: the host's pause, their review of a result, their copy of the thread, or a fault"),
  secondsLeft: z.int().optional().describe('While paused: the time that the phase has left'),
});

export const GameSummary = z
  .object({
    id: z.string(),
    title: z.string(),
    rules: z.string(),
    kind: z.enum(['hosted', 'practice', 'relay', 'imported', 'bridged']),
    stage: Stage,
    hosts: z.array(z.string()),
    players: z.int(),
    cap: z.int().nullable(),
    phase: z.string().nullable(),
    clock: Clock,
    winner: z.string().nullable(),
    outcome: z.string().optional().describe("Who won, in the words of the game's theme"),
    needsReplacement: z.boolean(),
    hidden: z.string().optional().describe('Why a moderator has hidden it from all but its members'),
    waitsFor: z.array(z.string()).describe('What the game waits for from the caller, in words'),
  })
  .meta({ id: 'GameSummary' });
export type GameSummary = z.infer<typeof GameSummary>;

export const Member = z.object({
  name: z.string(),
  playedBy: z.array(z.string()).optional().describe('The accounts behind an alias or a hydra, for those who may know'),
  seat: SeatId.nullable(),
  standing: z.enum(['player', 'reserve', 'replaced', 'spectator']),
  host: z.enum(['blind', 'sighted']).nullable(),
  bot: z.boolean(),
  confirmed: z.boolean(),
  muted: z.boolean(),
  awayUntil: Time.nullable(),
  needsReplacement: z.boolean(),
  posts: z.int().describe('In the public thread'),
  lastPost: Time.nullable(),
  prods: z.int(),
  replacements: z.int().optional().describe('How often their seat has changed hands, if it has'),
});
export type Member = z.infer<typeof Member>;

export const Feed = z.object({
  id: z.string().describe('`thread`, `graveyard`, `pm-SEAT`, `host-SEAT` or `room-ID`'),
  kind: z.enum(['thread', 'pm', 'host', 'room', 'graveyard']),
  name: z.string(),
  posts: z.int(),
  read: z.int().describe("The caller's own bookmark"),
  writable: z.boolean(),
});
export type Feed = z.infer<typeof Feed>;

const Acts = z.array(z.string()).describe('Values of `action` that `POST /games/:game/desk` would take now');

export const Desk = z.object({
  acts: Acts,
  members: z.array(z.object({ name: z.string(), acts: Acts })).describe('The acts that name a member or their seat'),
  setup: Setup.describe("As the host chose it, without the book's role counts that a deal has filled in"),
  barred: z.array(z.string()).describe('Those who may not sign up again'),
});
export type Desk = z.infer<typeof Desk>;

export const Rulings = z.object({
  wait: z.boolean().describe('Whether rulings wait for the close of this phase. If not, it takes only `write`'),
  standing: z.array(z.object({ seat: SeatId, effect: RulingEffect, letter: z.string() })),
});
export type Rulings = z.infer<typeof Rulings>;

/** One viewer's whole picture of a game. */
export const Game = z
  .object({
    summary: GameSummary,
    hosting: Hosting,
    setup: Setup,
    rulebook: Rulebook,
    commitment: z.string(),
    setupCommitment: z.string().optional().describe('For a closed setup: its hash with the seed'),
    seed: z.string().nullable().describe('Revealed at the end'),
    invitation: z.string().nullable().describe('For members: add `?invitation=` and this to the link'),
    rematch: z.string().nullable(),
    threadUrl: z.string().nullable().describe('Where the thread is, if it is on another site'),
    members: z.array(Member),
    you: Member.extend({
      spoiled: z.boolean(),
      inGraveyard: z.boolean(),
      barred: z.literal(true).optional().describe('They were taken off the game, and cannot keep their seat'),
    }).nullable(),
    hydra: z
      .object({ mayInvite: z.boolean(), invited: z.string().nullable(), invitedBy: z.array(z.string()) })
      .optional()
      .describe("The caller's open invitations to share a seat, while they may give or have got one"),
    table: Table,
    hand: Hand.nullable(),
    hands: z.array(Hand).nullable().describe('Every seat, for those who may know everything'),
    desk: Desk.optional().describe('For a host'),
    rulings: Rulings.optional().describe('For a sighted host whose setup has roles of their own, during play'),
    feeds: z.array(Feed),
    now: Time,
  })
  .meta({ id: 'Game' });
export type Game = z.infer<typeof Game>;

const Created = z.object({ id: z.string() });

export const gameRoutes = {
  'GET /rulebooks': {
    summary: 'The rulebooks, with their roles and options',
    caller: 'anyone',
    response: z.array(Rulebook),
  },
  'GET /games': {
    summary: "The caller's games, and public ones to join or watch",
    caller: 'anyone',
    response: z.object({ yours: z.array(GameSummary), open: z.array(GameSummary), watchable: z.array(GameSummary) }),
  },
  'POST /games': {
    summary: 'Create a game',
    caller: 'signed-in',
    body: z.object({
      setup: SetupDraft,
      hosting: Hosting.partial().required({ title: true }),
      sighted: z.boolean().default(false).describe("A closed setup's author is sighted whatever this says"),
      relay: z
        .object({ players: z.string().max(20_000), threadUrl: ThreadUrl.optional(), ...VoteSettings.shape })
        .optional()
        .describe('Makes it a relay game, whose thread is elsewhere. `players` is the list as typed'),
      bridged: z
        .boolean()
        .optional()
        .describe('Makes it a game for a bridge to carry, once it is given the code on the desk'),
      key: IdempotencyKey.optional(),
    }),
    response: Created.extend({
      repeated: z.literal(true).optional().describe('An earlier request with this key made the game'),
    }),
  },
  'POST /practice': {
    summary: 'Start a private game against bots, as a guest if nobody is signed in',
    caller: 'anyone',
    body: z.object({
      rules: z.string(),
      role: z.string().optional(),
      setup: SetupDraft.omit({ rules: true }).optional().describe("In place of the book's usual one"),
      entropy: Entropy,
      key: IdempotencyKey.optional(),
      keepOthers: z.boolean().optional().describe("At the caller's limit, refuse rather than delete an older game"),
    }),
    response: Created,
  },
  'GET /games/:game': { summary: 'A game as the caller may see it', caller: 'anyone', query: Invited, response: Game },
  'GET /games/:game/rules': {
    summary: 'The rules page for this setup',
    caller: 'anyone',
    query: Invited,
    response: z.array(RulesSection),
  },
  'GET /games/:game/notices': {
    summary: 'The public notices after a cursor, from which every past count follows',
    caller: 'anyone',
    query: Invited.extend({ after: z.coerce.number().int().min(0).default(0) }),
    response: z.array(PublicNotice),
  },
  'POST /games/:game/membership': {
    summary: 'Sign up (onto the reserve list when the game is full or under way), or follow as a spectator',
    caller: 'signed-in',
    body: Invited.extend({ as: z.enum(['player', 'spectator']), entropy: Entropy }),
    response: Done,
  },
  'DELETE /games/:game/membership': {
    summary: 'Withdraw; from a seat, this asks for a replacement',
    caller: 'signed-in',
    response: Done,
  },
  'POST /games/:game/hydra': {
    summary: 'Invite another account to share your place, take that back, or answer such an invitation',
    caller: 'signed-in',
    body: z.discriminatedUnion('action', [
      z.object({ action: z.enum(['invite', 'accept', 'decline']), name: z.string().trim().min(1).max(40) }),
      z.object({ action: z.literal('cancel') }),
    ]),
    response: Done,
  },
  'POST /games/:game/confirmation': { summary: "Confirm one's role", caller: 'signed-in', response: Done },
  'PUT /games/:game/absence': {
    summary: 'Declare an absence, during which there are no prods, or end it',
    caller: 'signed-in',
    body: z.object({ until: Time.nullable() }),
    response: Done,
  },
  'POST /games/:game/graveyard': {
    summary: 'Enter the graveyard, giving up last words and haunting; `spoiled` also shows everything',
    caller: 'signed-in',
    body: z.object({ spoiled: z.boolean() }),
    response: Done,
  },
  'GET /games/:game/notes': {
    summary: "The caller's private notes, by seat",
    caller: 'signed-in',
    response: z.record(z.string(), z.string()),
  },
  'PUT /games/:game/notes/:seat': {
    summary: 'Save a private note on a seat',
    caller: 'signed-in',
    body: z.object({
      text: z.string().max(4000),
      replaces: z
        .string()
        .max(4000)
        .optional()
        .describe('The note as last read. If it has changed since, this is refused'),
    }),
    response: Done,
  },
  'GET /games/:game/recap': {
    summary: 'What really happened, for those who may know everything',
    caller: 'anyone',
    query: Invited,
    response: z.array(RecapPhase),
  },
  'POST /games/:game/rematch': {
    summary: 'Open sign-ups for the same setup, and tell the players',
    caller: 'signed-in',
    response: Created,
  },
} as const satisfies Routes;
