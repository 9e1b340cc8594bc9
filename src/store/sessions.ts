import type { AccountRow } from './accounts.ts';
import type { Db } from './database.ts';
import { ONE, prepared } from './prepared.ts';
import type { AccountTables } from './tables/accounts.ts';

export type SessionRow = AccountTables['sessions'];
type Holder = AccountRow & Pick<SessionRow, 'expires'> & { session: string };

const selectHolder = prepared((db, { hash }: { hash: string }) =>
  db
    .selectFrom('sessions')
    .innerJoin('accounts', 'accounts.id', 'sessions.account')
    .selectAll('accounts')
    .select(['expires', 'sessions.id as session'])
    .where('hash', '=', hash)
    .limit(ONE),
);

export async function sessionHolder(db: Db, hash: string): Promise<Holder | undefined> {
  return (await selectHolder(db, { hash }))[0];
}

/** Oldest first. */
export function sessionsOf(db: Db, account: string): Promise<SessionRow[]> {
  return db.selectFrom('sessions').selectAll().where('account', '=', account).orderBy('created').execute();
}

export async function insertSession(db: Db, row: SessionRow): Promise<void> {
  await db.insertInto('sessions').values(row).execute();
}

export async function extendSession(db: Db, id: string, expires: number): Promise<void> {
  await db.updateTable('sessions').set({ expires }).where('id', '=', id).execute();
}

export async function deleteSession(db: Db, id: string): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', id).execute();
}

export async function deleteExpiredSessions(db: Db, now: number): Promise<string[]> {
  const deleted = await db.deleteFrom('sessions').where('expires', '<=', now).returning('id').execute();
  return deleted.map(({ id }) => id);
}
