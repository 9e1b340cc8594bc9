import type { AccountRow } from './accounts.ts';
import type { Db } from './database.ts';
import type { NotificationTables } from './tables/notifications.ts';

export type NotificationRow = NotificationTables['notifications'];
export type PushSubscriptionRow = NotificationTables['pushSubscriptions'];
export type OutboxRow = NotificationTables['outbox'];
export type Recipient = Pick<AccountRow, 'id' | 'email' | 'emailUnconfirmed' | 'preferences'>;

/** Keeps a statement well under either database's limit on bound values. */
const ROWS_AT_ONCE = 500;

/** Those of these accounts that are still there, and not banned. */
export function recipients(db: Db, accounts: readonly string[]): Promise<Recipient[]> {
  const query = db.selectFrom('accounts').select(['id', 'email', 'emailUnconfirmed', 'preferences']);
  return query
    .where('id', 'in', accounts)
    .where('name', '!=', '')
    .where((row) => row.or([row('suspendedFor', 'is', null), row('suspendedUntil', 'is not', null)]))
    .execute();
}

/** Those of these accounts that have not yet read the same words, sent after `since`. */
export async function alreadyTold(
  db: Db,
  accounts: readonly string[],
  { kind, game, text }: Pick<NotificationRow, 'kind' | 'game' | 'text'>,
  since: number,
): Promise<string[]> {
  const rows = await db
    .selectFrom('notifications')
    .select('account')
    .where('account', 'in', accounts)
    .where('time', '>', since)
    .where((row) => row.and({ kind, game, text, read: 0 }))
    .execute();
  return rows.map(({ account }) => account);
}

export async function insertRows<Table extends 'notifications' | 'outbox'>(
  db: Db,
  table: Table,
  rows: NotificationTables[Table][],
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    const query = db.insertInto<'notifications' | 'outbox'>(table);
    await query.values(rows.slice(start, start + ROWS_AT_ONCE)).execute();
  }
}

/** Oldest first. */
export function subscriptionsOf(db: Db, accounts: readonly string[]): Promise<PushSubscriptionRow[]> {
  return db.selectFrom('pushSubscriptions').selectAll().where('account', 'in', accounts).orderBy('created').execute();
}

export function latestNotifications(db: Db, account: string, most: number): Promise<NotificationRow[]> {
  const query = db.selectFrom('notifications').selectAll().where('account', '=', account).where('listed', '=', 1);
  return query.orderBy('time', 'desc').orderBy('text').orderBy('path').limit(most).execute();
}

export async function markNotificationsRead(db: Db, account: string, ids?: string[]): Promise<void> {
  const query = db.updateTable('notifications').set({ read: 1 }).where('account', '=', account).where('read', '=', 0);
  await (ids ? query.where('id', 'in', ids) : query).execute();
}

export async function deleteNotificationsBefore(db: Db, time: number): Promise<void> {
  await db.deleteFrom('notifications').where('time', '<', time).execute();
}

/** A browser belongs to whoever subscribed from it last. */
export async function saveSubscription(db: Db, row: PushSubscriptionRow): Promise<void> {
  await db
    .insertInto('pushSubscriptions')
    .values(row)
    .onConflict((conflict) => conflict.column('endpoint').doUpdateSet(row))
    .execute();
}

export async function deleteSubscription(db: Db, account: string, endpoint: string): Promise<void> {
  await db.deleteFrom('pushSubscriptions').where('account', '=', account).where('endpoint', '=', endpoint).execute();
}

export async function deleteRowsOf(db: Db, table: 'notifications' | 'outbox', account: string): Promise<void> {
  await db.deleteFrom(table).where('account', '=', account).execute();
}
