import type { NotificationKind } from '../../protocol/api/notifications.ts';

type NotificationRow = {
  id: string;
  account: string;
  kind: NotificationKind;
  game: string;
  text: string;
  path: string;
  time: number;
  /** Whether the app lists it. One that only went out by push or mail is kept to hold back repeats. */
  listed: number;
  read: number;
};

/** It ends with the session that made it, so a device that is signed out stops ringing. */
type PushSubscriptionRow = {
  endpoint: string;
  account: string;
  session: string;
  p256dh: string;
  auth: string;
  created: number;
};

type OutboxRow = {
  id: string;
  account: string;
  channel: 'push' | 'email' | 'recovery' | 'confirmation';
  /** A push endpoint or a mail address. */
  target: string;
  title: string;
  body: string;
  path: string;
  attempts: number;
  due: number;
  /** From this time it is not worth delivering. */
  expires: number | null;
};

export type NotificationTables = {
  notifications: NotificationRow;
  pushSubscriptions: PushSubscriptionRow;
  outbox: OutboxRow;
};
