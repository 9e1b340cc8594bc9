import type { Db } from './database.ts';
import type { OutboxRow } from './notifications.ts';

export async function dueDeliveries(
  db: Db,
  channel: OutboxRow['channel'],
  now: number,
  most: number,
): Promise<string[]> {
  const query = db.selectFrom('outbox').select('id').where('channel', '=', channel).where('due', '<=', now);
  return (await query.orderBy('due').limit(most).execute()).map(({ id }) => id);
}

/** Takes those that are still due, putting them off until `until` so that no other node takes them meanwhile. */
export function claimDeliveries(db: Db, ids: string[], now: number, until: number): Promise<OutboxRow[]> {
  return db
    .updateTable('outbox')
    .set((row) => ({ due: until, attempts: row('attempts', '+', 1) }))
    .where('id', 'in', ids)
    .where('due', '<=', now)
    .returningAll()
    .execute();
}

export async function postponeDelivery(db: Db, id: string, due: number): Promise<void> {
  await db.updateTable('outbox').set({ due }).where('id', '=', id).execute();
}

export async function deleteDelivery(db: Db, id: string): Promise<void> {
  await db.deleteFrom('outbox').where('id', '=', id).execute();
}

export async function deleteQueuedMail(db: Db, account: string): Promise<void> {
  await db.deleteFrom('outbox').where('account', '=', account).where('channel', '=', 'email').execute();
}
