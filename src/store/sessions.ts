import { setImmediate as nextTurn } from 'node:timers/promises';
import type { AccountRow } from './accounts.ts';
import type { Db } from './database.ts';
import { runnerOf } from './dialect.ts';
import { ONE, prepared } from './prepared.ts';
import type { AccountTables } from './tables/accounts.ts';

export type SessionRow = AccountTables['sessions'];
type Holder = AccountRow & Pick<SessionRow, 'expires'> & { session: string };

const holders = (db: Db) =>
  db
    .selectFrom('sessions')
    .innerJoin('accounts', 'accounts.id', 'sessions.account')
    .selectAll('accounts')
    .select(['expires', 'sessions.id as session']);

const selectHolder = prepared((db, { hash }: { hash: string }) => holders(db).where('hash', '=', hash).limit(ONE));

type Batch = { hashes: string[]; found: Promise<Map<string, Holder>> };

const batches = new WeakMap<Db, Batch>();

function openBatch(db: Db): Batch {
  const hashes: string[] = [];
  const found = nextTurn().then(async () => {
    batches.delete(db);
    const rows = await holders(db).select('hash').where('hash', 'in', hashes).execute();
    return new Map(rows.map(({ hash, ...holder }) => [hash, holder]));
  });
  return { hashes, found };
}

/** On PostgreSQL, where each query is a round trip, the requests that are read together share one. */
export async function sessionHolder(db: Db, hash: string): Promise<Holder | undefined> {
  if (runnerOf(db).flavour === 'sqlite') return (await selectHolder(db, { hash }))[0];
  const batch = batches.get(db) ?? openBatch(db);
  batches.set(db, batch);
  batch.hashes.push(hash);
  return (await batch.found).get(hash);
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
