import * as z from 'zod';
import { RulingEffect } from '../command.ts';
import { RecapPhase } from '../picture.ts';
import { LONGEST_PHASE_MINUTES, SeatId, SetupDraft } from '../setup.ts';
import { Done, IdempotencyKey } from './common.ts';
import { Hosting } from './games.ts';
import { LONGEST_LETTER, LONGEST_POST } from './limits.ts';
import type { Routes } from './route.ts';

const reason = z.string().trim().max(500).default('');
const name = z.string().trim().min(1).max(40);
const phase = z.int().min(1);
const seat = SeatId;

export const HostAction = z.discriminatedUnion('action', [
  z.object({ action: z.literal('edit'), hosting: Hosting.partial().optional(), setup: SetupDraft.optional() }),
  z.object({
    action: z.literal('remove-sign-up'),
    name,
    reason,
    bar: z.boolean().optional().describe('False lets them sign up again'),
  }),
  z.object({ action: z.literal('readmit'), name }).describe('Lets someone who was barred sign up again'),
  z.object({ action: z.literal('deal') }),
  z.object({ action: z.literal('redeal'), reason }),
  z.object({ action: z.literal('begin') }).describe('Without waiting for the last confirmations'),
  z.object({ action: z.literal('add-host'), name }),
  z.object({ action: z.literal('remove-host'), name }),
  z.object({ action: z.literal('hand-over'), name }),
  z.object({ action: z.literal('take-sight'), reason }),
  z.object({ action: z.literal('pause'), reason }),
  z.object({ action: z.literal('resume'), reason }),
  z.object({
    action: z.literal('move-deadline'),
    phase,
    minutes: z.int().min(-LONGEST_PHASE_MINUTES).max(LONGEST_PHASE_MINUTES),
    reason,
  }),
  z.object({ action: z.literal('end-phase'), phase, reason }),
  z.object({ action: z.literal('publish'), phase, story: z.string().trim().min(1).max(LONGEST_POST).optional() }),
  z.object({ action: z.literal('call-off'), reason }),
  z.object({ action: z.literal('prod'), seat, reason }),
  z.object({ action: z.literal('call-for-replacement'), seat, reason }),
  z.object({ action: z.literal('replace'), seat, name, reason }),
  z.object({ action: z.literal('warn'), seat, reason }),
  z.object({ action: z.literal('mute'), seat, muted: z.boolean(), reason }),
  z.object({ action: z.literal('remove-post'), post: z.int().min(1), reason }),
  z.object({
    action: z.literal('edit-post'),
    post: z.int().min(1).describe("One of the caller's own announcements"),
    text: z.string().trim().min(1).max(LONGEST_POST),
    replaces: z.string().optional().describe('The text as last read. If it has changed since, this is refused'),
    reason,
  }),
  z.object({ action: z.literal('modkill'), seat, reason }),
  z.object({
    action: z.literal('enter'),
    phase,
    seat,
    act: z.string(),
    choice: z.union([seat, z.enum(['nobody', 'withdraw'])]),
    second: seat.optional().describe('The other target of an order that takes two'),
    reason,
  }),
  z
    .object({
      action: z.literal('rule'),
      phase,
      seat,
      effect: RulingEffect.describe('`write` sends `text`, and `withdraw` takes back the rulings on the seat'),
      text: z.string().trim().max(LONGEST_LETTER).optional(),
      reason,
    })
    .describe('For a sighted host whose setup has roles of their own'),
  z.object({ action: z.literal('nickname'), seat, nickname: name, reason }),
  z.object({ action: z.literal('announce'), text: z.string().trim().min(1).max(LONGEST_POST) }),
]);
export type HostAction = z.infer<typeof HostAction>;

export const deskRoutes = {
  'POST /games/:game/desk': {
    summary: 'Act as the host. In a practice game the player may `end-phase`',
    caller: 'signed-in',
    body: z.object({
      key: IdempotencyKey,
      do: HostAction,
      seen: z
        .record(z.string(), z.unknown())
        .optional()
        .describe('What the act rests on, such as `{"holder": "Cat"}` for a seat. It is refused if that has changed'),
    }),
    response: Done.extend({
      repeated: z
        .literal(true)
        .optional()
        .describe('An earlier request with this key was carried out, and not this one'),
    }),
  },
  'GET /games/:game/review': {
    summary: 'For a sighted host: the held result as it would be published now',
    caller: 'signed-in',
    response: RecapPhase,
  },
} as const satisfies Routes;
