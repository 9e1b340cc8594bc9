import * as z from 'zod';
import { VoteSettings } from '../declaration.ts';
import { LONGEST_PHASE_MINUTES, SeatId } from '../setup.ts';
import { Done, Entropy, IdempotencyKey, Invited, Time } from './common.ts';
import { LONGEST_POST } from './limits.ts';
import { ForumPost, ImportPreview, Intake, PostNumber as post, RelayDesk } from './relay-desk.ts';
import type { Routes } from './route.ts';

const MOST_SOURCES = 100;

const phase = z.int().min(1);
const name = z.string().trim().min(1).max(100);
const reason = z.string().trim().max(500).default('');

export const ThreadUrl = z.url({ protocol: /^https?$/ }).max(500);

export const Format = z.enum(['bbcode', 'markdown']);
export type Format = z.infer<typeof Format>;

export const RelayAction = z.discriminatedUnion('action', [
  z.object({ action: z.literal('add-players'), players: z.string().max(20_000) }),
  z.object({ action: z.literal('set-thread'), url: ThreadUrl.nullable() }),
  z.object({ action: z.literal('revoke-link'), name, reason }),
  z.object({ action: z.literal('open-at'), phase, first: post.nullable().describe('Null if none so far counts') }),
  z.object({ action: z.literal('skip-gap'), before: post }),
  z.object({
    action: z.literal('identify'),
    author: z.string().min(1).max(1000),
    seat: SeatId.nullable().describe('Null for an outsider'),
  }),
  z.object({ action: z.literal('interpret'), post, said: z.string(), seat: SeatId.nullable() }),
  z.object({ action: z.literal('settle-timing'), post, made: z.enum(['before', 'after']) }),
  z.object({ action: z.literal('count-anyway'), phase, post, said: z.string().optional().describe("The flag's own") }),
  z.object({ action: z.literal('discard-unread') }),
  z.object({ action: z.literal('undo-import'), import: z.int().min(1), reason }),
  VoteSettings.extend({ action: z.literal('set-votes') }),
  z.object({ action: z.literal('set-zone'), zone: name.nullable().describe('Such as Europe/London') }),
  z.object({ action: z.literal('mark-posted'), cursor: z.int().min(0) }),
  z.object({ action: z.literal('mark-sent'), name, number: z.int().min(0) }),
  z.object({ action: z.literal('reopen'), phase, minutes: z.int().min(1).max(LONGEST_PHASE_MINUTES), reason }),
  z.object({
    action: z.literal('confirm'),
    phase,
    last: post.nullable().describe('Null to count nothing more'),
    anyway: z.boolean().optional().describe('False has this refused if the last page here links to a later one'),
  }),
  z.object({
    action: z.literal('enter-pm'),
    phase,
    seat: SeatId,
    text: z.string().trim().min(1).max(LONGEST_POST),
    sent: Time.optional(),
  }),
]);
export type RelayAction = z.infer<typeof RelayAction>;

const Source = z.intersection(
  z.object({
    name: z.string().max(300).default('The text'),
    from: post.optional().describe('For `Name: text` lines, the number of the first post'),
    fresh: z.boolean().optional().describe('For `Name: text` lines, that they are new even if they repeat others'),
    otherThread: z.boolean().optional().describe('Take it even if it is of another thread than the earlier ones'),
  }),
  z.union([z.object({ text: z.string() }), z.object({ base64: z.string().describe('A file, in any charset') })]),
);
export type Source = z.infer<typeof Source>;

const Sources = z.object({ sources: z.array(Source).min(1).max(MOST_SOURCES) });
const format = Format.default('bbcode');
const Seating = z.object({
  game: z.string(),
  title: z.string(),
  name: z.string(),
  claims: z.int(),
  yours: z.boolean(),
});

export const relayRoutes = {
  'GET /games/:game/relay': {
    summary: "For a relay game's host: the players' links, and how far the thread is counted",
    caller: 'signed-in',
    response: RelayDesk,
  },
  'POST /games/:game/relay': {
    summary: "Act as a relay game's host",
    caller: 'signed-in',
    body: z.object({ key: IdempotencyKey, do: RelayAction }),
    response: Done,
  },
  'POST /games/:game/relay/posts': {
    summary: 'Posts in: saved pages, exports, thread JSON or `Name: text` lines. Each post is taken once',
    caller: 'signed-in',
    body: Sources,
    response: z.array(Intake),
  },
  'POST /games/:game/relay/preview': {
    summary: 'What these posts would change if they were brought in. Nothing is kept',
    caller: 'signed-in',
    body: Sources,
    response: ImportPreview,
  },
  'GET /games/:game/relay/posts/:number': {
    summary: 'A forum post that held a vote or an order, as it was read',
    caller: 'anyone',
    query: Invited,
    response: ForumPost,
  },
  'GET /games/:game/relay/notices': {
    summary: 'Notices out: what the organizer has said in public, ready to post, and the running count',
    caller: 'anyone',
    query: Invited.extend({ format, after: z.coerce.number().int().min(0).default(0) }),
    response: z.object({
      notices: z.array(
        z.object({ cursor: z.int().describe('Give it as `after`'), title: z.string(), text: z.string() }),
      ),
      count: z.string().nullable(),
      posted: z.int().describe('The cursor of the last notice that is on the forum'),
    }),
  },
  'GET /games/:game/relay/letters': {
    summary: "For a sighted host: the organizer's PMs to each seat, ready to send",
    caller: 'signed-in',
    query: z.object({ format }),
    response: z.array(
      z.object({
        seat: SeatId,
        number: z.int().describe('Rises within a seat'),
        title: z.string(),
        text: z.string(),
        sent: z.boolean().describe('By `mark-sent`'),
      }),
    ),
  },
  'GET /seats/:token': {
    summary: 'Whose link this is. It claims nothing, and tells no secret',
    caller: 'anyone',
    response: Seating,
  },
  'POST /seats/:token': {
    summary: 'Claim a seat in a relay game, as a guest if nobody is signed in',
    caller: 'anyone',
    body: z.object({ entropy: Entropy }),
    response: Seating,
  },
} as const satisfies Routes;
