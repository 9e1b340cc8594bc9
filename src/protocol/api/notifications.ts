import * as z from 'zod';
import { Done, Time } from './common.ts';
import type { Routes } from './route.ts';

export const NotificationKind = z.enum(['phase', 'deadline', 'prod', 'mention', 'room', 'host']);
export type NotificationKind = z.infer<typeof NotificationKind>;

export const Notification = z.object({
  id: z.string(),
  kind: NotificationKind,
  text: z.string(),
  path: z.string().describe('The page of the app that it leads to'),
  time: Time,
  read: z.boolean(),
});
export type Notification = z.infer<typeof Notification>;

export const Preferences = z.record(
  NotificationKind,
  z.object({ app: z.boolean(), push: z.boolean(), email: z.boolean() }),
);
export type Preferences = z.infer<typeof Preferences>;

export const NotificationChoice = z.object({
  kind: NotificationKind,
  channel: z.enum(['app', 'push', 'email']),
  on: z.boolean(),
});
export type NotificationChoice = z.infer<typeof NotificationChoice>;

export const notificationRoutes = {
  'GET /notifications': { summary: 'The latest notifications', caller: 'signed-in', response: z.array(Notification) },
  'POST /notifications/read': {
    summary: 'Mark them as read: all, or those given',
    caller: 'signed-in',
    query: z.object({
      ids: z
        .string()
        .regex(/^\w{1,32}(,\w{1,32}){0,99}$/)
        .optional()
        .describe('Separated by commas'),
    }),
    response: Done,
  },
  'GET /notifications/preferences': { summary: 'Which to get, and how', caller: 'signed-in', response: Preferences },
  'PUT /notifications/preferences': {
    summary: 'Choose which to get, and how',
    caller: 'signed-in',
    body: Preferences,
    response: Preferences,
  },
  'POST /notifications/preferences': {
    summary: 'Change one choice, and leave the others as they are',
    caller: 'signed-in',
    body: NotificationChoice,
    response: Preferences,
  },
  'POST /push/subscriptions': {
    summary: "Send web push to this browser. The endpoint must be on a known push service's host",
    caller: 'signed-in',
    body: z.object({
      endpoint: z.url().max(2000),
      keys: z.object({ p256dh: z.string().max(200), auth: z.string().max(200) }),
    }),
    response: Done,
  },
  'DELETE /push/subscriptions': {
    summary: 'Stop web push to a browser',
    caller: 'signed-in',
    query: z.object({ endpoint: z.string().max(2000) }),
    response: Done,
  },
  'POST /account/calendar': {
    summary: "Make a private address for a calendar feed of one's deadlines, revoking the last",
    caller: 'signed-in',
    response: z.object({ url: z.string() }),
  },
  'GET /account/calendar': {
    summary: 'Whether one has a calendar address',
    caller: 'signed-in',
    response: z.object({ exists: z.boolean() }),
  },
  'DELETE /account/calendar': { summary: 'Revoke the calendar address', caller: 'signed-in', response: Done },
  'GET /calendars/:token': { summary: 'The calendar feed', caller: 'anyone', response: { mediaType: 'text/calendar' } },
} as const satisfies Routes;
