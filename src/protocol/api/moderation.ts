import * as z from 'zod';
import { AccountName, HostingLeave, Site, Suspension } from './accounts.ts';
import { Done, IdempotencyKey, Invited, Time } from './common.ts';
import type { Routes } from './route.ts';

const id = z.string().max(40);
const name = AccountName;
const post = z.int().min(1).max(1e9);

export const Reported = z.discriminatedUnion('type', [
  Invited.extend({ type: z.literal('post'), game: id, feed: z.string().max(100), post }),
  Invited.extend({ type: z.literal('game'), game: id }),
  z.object({ type: z.literal('account'), name }),
]);
export type Reported = z.infer<typeof Reported>;

const NamedGame = z.object({ id: z.string(), title: z.string() });

export const Report = z
  .object({
    id: z.string(),
    type: z.enum(['post', 'game', 'account']),
    time: Time,
    reporter: z.string().nullable().describe('Null where it could tell a secret, or if the site itself reported'),
    note: z.string(),
    text: z.string().describe("As it was when reported: a post, a game's description, or a profile"),
    images: z.array(z.string()).describe("The ids of the post's images, until it is removed"),
    game: NamedGame.extend({ hidden: z.boolean(), needsHost: z.boolean() }).nullable(),
    post: z
      .object({
        author: z.string(),
        number: z.int().nullable().describe('In the thread. Null for a private message'),
        removed: z.boolean(),
        seated: z.boolean().describe('Whether `unseat` applies'),
      })
      .nullable(),
    account: z.string().nullable().describe('Who answers for it. Null for an alias, until its game is over'),
  })
  .meta({ id: 'Report' });
export type Report = z.infer<typeof Report>;

export const ModeratorAction = z.discriminatedUnion('action', [
  z.object({ action: z.literal('close-report'), report: id }),
  z.object({ action: z.literal('remove-reported-post'), report: id }),
  z
    .object({ action: z.literal('unseat'), report: id })
    .describe("Mutes a reported post's author and calls for a replacement, without learning who they are"),
  z.object({ action: z.literal('remove-post'), game: id, post }).describe('From the thread'),
  z.object({ action: z.literal('hide-game'), game: id }),
  z.object({ action: z.literal('show-game'), game: id }),
  z.object({ action: z.literal('appoint-host'), game: id, name }).describe('For a game whose host was banned'),
  z.object({ action: z.literal('rename'), name, to: name }),
  z.object({ action: z.literal('clear-profile'), name }),
  z.object({ action: z.literal('suspend'), name, days: z.int().min(1).max(365) }),
  z.object({ action: z.literal('ban'), name }),
  z.object({ action: z.literal('reinstate'), name }),
  z.object({ action: z.literal('set-hosting'), name, hosting: HostingLeave.nullable() }),
  z.object({ action: z.literal('limit-hosts'), hosts: Site.shape.hosts }),
  z.object({ action: z.literal('set-moderator'), name, moderator: z.boolean() }).describe('For the admin alone'),
]);
export type ModeratorAction = z.infer<typeof ModeratorAction>;

export const Standing = z.object({
  name: z.string(),
  admin: z.boolean(),
  moderator: z.boolean(),
  hosting: HostingLeave.nullable(),
  suspension: Suspension.nullable(),
});
export type Standing = z.infer<typeof Standing>;

export const LogEntry = z.object({
  id: z.string(),
  time: Time,
  moderator: z.string(),
  text: z.string(),
  reason: z.string(),
});
export type LogEntry = z.infer<typeof LogEntry>;

export const moderationRoutes = {
  'POST /reports': {
    summary: 'Report a post that the caller can read, a game or an account to the moderators',
    caller: 'anyone',
    body: z.object({ about: Reported, note: z.string().trim().min(1).max(1000) }),
    response: Done,
  },
  'GET /moderation/reports': {
    summary: 'The queue: the oldest open reports, and how many there are',
    caller: 'moderator',
    response: z.object({ reports: z.array(Report), total: z.int() }),
  },
  'POST /moderation/actions': {
    summary: 'Act as a moderator. Every act goes in the log',
    caller: 'moderator',
    body: z.object({ key: IdempotencyKey, do: ModeratorAction, reason: z.string().trim().max(500).default('') }),
    response: Done,
  },
  'GET /moderation/log': {
    summary: 'What moderators have done, newest first',
    caller: 'moderator',
    query: z.object({ before: id.optional().describe('The id of an entry') }),
    response: z.object({ entries: z.array(LogEntry), earlier: z.boolean() }),
  },
  'GET /moderation/measures': {
    summary: 'What is in force: moderators, suspensions, bans, leave to host, and hidden games',
    caller: 'moderator',
    response: z.object({ accounts: z.array(Standing), hiddenGames: z.array(NamedGame) }),
  },
  'GET /moderation/accounts/:name': { summary: "An account's standing", caller: 'moderator', response: Standing },
} as const satisfies Routes;
