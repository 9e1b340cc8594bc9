import * as z from 'zod';
import {
  Ask,
  Choice,
  Completion,
  Errand,
  Limits,
  Message,
  Outcome,
  Person,
  PlatformName,
  ThreadFacts,
} from '../carrying.ts';
import { Done, Time } from './common.ts';
import type { Routes } from './route.ts';

const MOST_MESSAGES = 2000;

const Reading = z.object({
  cursor: z.string().max(100_000),
  more: z.boolean().describe('Whether the platform has more to give at once'),
  time: z.number().describe("The platform's clock when it was asked"),
});

/** A private message to the bridge. One that opens or moves a game comes with what its link leads to, or why it is of no use. */
export const Letter = Message.extend({ thread: ThreadFacts.optional(), trouble: z.string().max(1000).optional() });
export type Letter = z.infer<typeof Letter>;

const Progress = z.object({
  cursor: z.string().nullable(),
  readTo: z.number().describe('Everything written up to this time is in'),
});

/** All that a bridge needs to go on from where any earlier run of it stopped. */
export const Work = z.object({
  inbox: Progress,
  threads: z.array(
    Progress.extend({
      game: z.string(),
      thread: z.string(),
      since: z.number(),
      wanted: z.number().nullable().describe('The game waits until its thread and the inbox are read to this time'),
    }),
  ),
  parcels: z
    .array(
      z.object({
        id: z.string(),
        isPublic: z.boolean(),
        tried: z.number().nullable().describe('When it was first begun. It may have arrived, so look before sending.'),
        errand: Errand,
      }),
    )
    .describe('The next of each game for its thread, and the next for its players'),
});
export type Work = z.infer<typeof Work>;

export const Courier = z.object({
  id: z.string(),
  label: z.string(),
  platform: PlatformName.nullable(),
  created: Time,
  revoked: z.boolean(),
});
export type Courier = z.infer<typeof Courier>;

export const courierRoutes = {
  'GET /admin/couriers': { summary: 'The bridges that have a token', caller: 'admin', response: z.array(Courier) },
  'POST /admin/couriers': {
    summary: "Make a courier's token. A label that is in use gets a new token in place of its old one",
    caller: 'admin',
    body: z.object({ label: z.string().trim().min(1).max(60) }),
    response: Courier.extend({ token: z.string() }),
  },
  'DELETE /admin/couriers/:courier': { summary: "Revoke a courier's token", caller: 'admin', response: Done },

  'POST /courier/runs': {
    summary: 'Begin a run of the bridge, which ends any other with this token',
    caller: 'courier',
    body: z.object({
      platform: PlatformName,
      account: Person,
      limits: Limits,
      site: z.url({ protocol: /^https?$/ }).describe('Where links lead, if the server has no public address'),
    }),
    response: z.object({ run: z.string() }),
  },
  'GET /courier/work': {
    summary: 'What there is to read and to send',
    caller: 'courier',
    query: z.object({ run: z.string() }),
    response: Work,
  },
  'GET /courier/conversations': {
    summary: 'The rooms and exchanges of letters of the games under way',
    caller: 'courier',
    response: z.array(z.string()),
  },
  'POST /courier/inbox': {
    summary: 'Bring in private messages',
    caller: 'courier',
    body: Reading.extend({
      messages: z.array(Letter).max(MOST_MESSAGES),
    }),
    response: Done,
  },
  'POST /courier/games/:game/posts': {
    summary: "Bring in an unbroken run of a thread's posts. Those already known are checked for edits and deletions",
    caller: 'courier',
    body: Reading.extend({
      thread: z.string(),
      messages: z.array(Message).max(MOST_MESSAGES),
      isRoutine: z.boolean().describe('Whether the timing of this read rests on nothing secret'),
    }),
    response: Done,
  },
  'POST /courier/trouble': {
    summary: 'Say what is wrong with the platform, or with the thread of one game',
    caller: 'courier',
    body: z.object({ game: z.string().optional(), trouble: z.string().max(1000).nullable(), isLasting: z.boolean() }),
    response: Done,
  },
  'POST /courier/parcels/:parcel': {
    summary: 'Say that a parcel is about to be sent, or what became of it',
    caller: 'courier',
    body: Outcome,
    response: Done,
  },
  'POST /courier/commands': {
    summary: "Act on a chat's command, and get the messages that answer it in private",
    caller: 'courier',
    body: Ask,
    response: z.array(z.string()),
  },
  'POST /courier/choices': {
    summary: 'Complete the words of a command',
    caller: 'courier',
    body: Completion,
    response: z.array(Choice),
  },
} as const satisfies Routes;
