import type { Db } from './database.ts';
import type { CommunityTables } from './tables/community.ts';

export type IdentityRow = CommunityTables['identities'];
type AttemptRow = CommunityTables['signInAttempts'];

export function findIdentity(db: Db, provider: string, subject: string): Promise<IdentityRow | undefined> {
  const query = db.selectFrom('identities').selectAll();
  return query.where((row) => row.and({ provider, subject })).executeTakeFirst();
}

export function identitiesOf(db: Db, account: string): Promise<IdentityRow[]> {
  return db.selectFrom('identities').selectAll().where('account', '=', account).orderBy('provider').execute();
}

/** All of them, unless one provider is named. */
export async function deleteIdentities(db: Db, account: string, provider?: string): Promise<void> {
  const query = db.deleteFrom('identities').where('account', '=', account);
  await (provider ? query.where('provider', '=', provider) : query).execute();
}

export async function insertIdentity(db: Db, row: IdentityRow): Promise<void> {
  await db.insertInto('identities').values(row).execute();
}

export async function saveAttempt(db: Db, row: AttemptRow): Promise<void> {
  await db
    .insertInto('signInAttempts')
    .values(row)
    .onConflict((conflict) => conflict.column('hash').doUpdateSet(row))
    .execute();
}

export function findAttempt(db: Db, hash: string, now: number): Promise<AttemptRow | undefined> {
  const query = db.selectFrom('signInAttempts').selectAll().where('hash', '=', hash);
  return query.where('expires', '>', now).executeTakeFirst();
}

/** Of two who come at once, only one is told that it was there. */
export async function deleteAttempt(db: Db, hash: string): Promise<boolean> {
  return (await db.deleteFrom('signInAttempts').where('hash', '=', hash).returning('hash').execute()).length > 0;
}

export async function deleteExpiredAttempts(db: Db, now: number): Promise<void> {
  await db.deleteFrom('signInAttempts').where('expires', '<=', now).execute();
}
