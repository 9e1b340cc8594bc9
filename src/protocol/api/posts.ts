import * as z from 'zod';
import { PublicNotice, Receipt, SeatNotice } from '../notice.ts';
import { SeatId } from '../setup.ts';
import { Done, IdempotencyKey, Invited, Time } from './common.ts';
import { LONGEST_POST } from './limits.ts';
import type { Routes } from './route.ts';

export const Post = z
  .object({
    number: z.int().describe('From 1, dense within its feed'),
    kind: z.enum(['post', 'last-words', 'ghost', 'announcement', 'organizer']),
    author: z.string(),
    seat: SeatId.nullable(),
    time: Time,
    phase: z.string().nullable(),
    text: z.string().describe("A person's BBCode or Markdown; empty when the organizer speaks, or once removed"),
    notice: z
      .union([PublicNotice, SeatNotice])
      .nullable()
      .describe('What the organizer says: a story, counted, letter, receipt or host-acted notice'),
    removed: z.string().nullable().describe("The host's reason"),
    edited: Time.optional().describe('When a host last edited this announcement'),
  })
  .meta({ id: 'Post' });
export type Post = z.infer<typeof Post>;

/** One server-sent event. A client that sees a gap in a feed's numbers or in a cursor fetches the game afresh. */
export const GameEvent = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('post'), feed: z.string(), post: Post }),
    z.object({ type: z.literal('table'), cursor: z.int(), notice: PublicNotice }),
    z.object({ type: z.literal('hand'), seat: SeatId, cursor: z.int(), notice: SeatNotice }),
    /** Sent first on every connection, and whenever something else that this viewer sees has changed. */
    z.object({ type: z.literal('refresh') }),
  ])
  .meta({ id: 'GameEvent' });
export type GameEvent = z.infer<typeof GameEvent>;

const text = z.string().max(LONGEST_POST);
const Posted = z.object({ post: Post, receipts: z.array(Receipt) });
const Cap = z
  .object({
    left: z.int(),
    votes: z
      .object({ text: z.string(), said: z.array(z.string()) })
      .optional()
      .describe("With no posts left: a post of the draft's votes alone, and the draft's own words for them"),
  })
  .describe('While a cap on posts holds for the caller');
const number = z.coerce.number().int().min(0);

export const postRoutes = {
  'GET /games/:game/feeds/:feed/posts': {
    summary: 'A page of posts in order: those after a number, those before one, or else the latest',
    caller: 'anyone',
    query: Invited.extend({
      after: number.optional(),
      before: number.optional(),
      seats: z
        .string()
        .regex(/^\d{1,3}(,\d{1,3}){0,99}$/)
        .optional()
        .describe("Only these seats' posts, such as `2,5`"),
      search: z.string().max(100).optional(),
    }),
    response: z.object({ posts: z.array(Post), earlier: z.boolean(), later: z.boolean() }),
  },
  'POST /games/:game/feeds/:feed/posts': {
    summary: 'Post. Declarations in the thread or a PM take effect at once; after `phase` has closed they are refused',
    caller: 'signed-in',
    body: z.object({ text, phase: z.int().min(0).describe('0 when none is open'), key: IdempotencyKey }),
    response: Posted,
  },
  'GET /games/:game/post-counts': {
    summary: 'How many posts each player has made in the thread, in each phase, oldest phase first',
    caller: 'anyone',
    query: Invited,
    response: z.array(z.object({ phase: z.string(), seat: SeatId, author: z.string(), posts: z.int() })),
  },
  'GET /games/:game/sent': {
    summary: 'The post that the caller sent with this key, if it was stored',
    caller: 'signed-in',
    query: z.object({ key: IdempotencyKey }),
    response: z.object({ posted: Posted.nullable() }),
  },
  'POST /games/:game/feeds/:feed/preview': {
    summary: 'What a draft would declare. Nothing is stored',
    caller: 'signed-in',
    body: z.object({ text }),
    response: z.object({ receipts: z.array(Receipt), refusal: z.string().nullable(), cap: Cap.optional() }),
  },
  'PUT /games/:game/feeds/:feed/bookmark': {
    summary: 'Remember how far the caller has read. Nobody else sees it',
    caller: 'signed-in',
    body: z.object({ read: z.int().min(0) }),
    response: Done,
  },
  'GET /games/:game/events': {
    summary: "Live updates as server-sent events. The schema is that of each event's data",
    caller: 'anyone',
    query: Invited,
    response: { mediaType: 'text/event-stream', schema: GameEvent },
  },
} as const satisfies Routes;
