import type { Account } from '../protocol/api/accounts.ts';
import type { Notification, NotificationChoice, Preferences } from '../protocol/api/notifications.ts';
import { accountBy, updateAccount } from '../store/accounts.ts';
import { deleteNotificationsBefore, latestNotifications, markNotificationsRead } from '../store/notifications.ts';
import type { Tx } from '../store/transaction.ts';
import { type Context, DAY, isoTime } from './context.ts';
import { preferencesOf } from './notify.ts';

const MOST_LISTED = 100;
const KEPT = 60 * DAY;

export async function listNotifications({ store }: Context, account: Account): Promise<Notification[]> {
  const rows = await latestNotifications(store.db, account.id, MOST_LISTED);
  return rows.map(({ id, kind, text, path, time, read }) => ({
    id,
    kind,
    text,
    path,
    time: isoTime(time),
    read: !!read,
  }));
}

export function markRead({ store }: Context, account: Account, ids?: string[]): Promise<void> {
  return store.write((tx) => markNotificationsRead(tx.db, account.id, ids));
}

export async function readPreferences({ store }: Context, account: Account): Promise<Preferences> {
  return preferencesOf((await accountBy(store.db, 'id', account.id)) ?? { preferences: null });
}

export async function savePreferences({ store }: Context, account: Account, chosen: Preferences): Promise<Preferences> {
  await store.write((tx) => updateAccount(tx.db, account.id, { preferences: JSON.stringify(chosen) }));
  return chosen;
}

export async function amendPreferences(
  tx: Tx,
  account: string,
  amend: (saved: Preferences) => Partial<Preferences>,
): Promise<Preferences> {
  await tx.lock(`account ${account}`);
  const saved = preferencesOf((await accountBy(tx.db, 'id', account)) ?? { preferences: null });
  const amended = { ...saved, ...amend(saved) };
  await updateAccount(tx.db, account, { preferences: JSON.stringify(amended) });
  return amended;
}

export function saveChoice(
  { store }: Context,
  account: Account,
  { kind, channel, on }: NotificationChoice,
): Promise<Preferences> {
  return store.write((tx) =>
    amendPreferences(tx, account.id, (saved) => ({ [kind]: { ...saved[kind], [channel]: on } })),
  );
}

export function sweepNotifications({ store, clock }: Context): Promise<void> {
  return store.write((tx) => deleteNotificationsBefore(tx.db, clock.now() - KEPT));
}
