import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { AccountRow } from './accounts.ts';
import type { Db } from './database.ts';
import { runnerOf } from './dialect.ts';
import { prepared } from './prepared.ts';
import type { AccountTables } from './tables/accounts.ts';

/** All that an account shows of itself to its owner. */
const SHOWN = [
  'name',
  'nameKey',
  'admin',
  'email',
  'emailUnconfirmed',
  'pronouns',
  'timeZone',
  'moderator',
  'hosting',
  'suspendedFor',
  'suspendedUntil',
] as const;

export type SessionRow = AccountTables['sessions'];
export type ShownAccountRow = Pick<AccountRow, 'id' | (typeof SHOWN)[number]>;
type Holder = ShownAccountRow & Pick<SessionRow, 'hash' | 'expires'> & { session: string };

/** `hashes` is a JSON list, so that one statement serves any number of them. */
const selectHolders = prepared((db, { hashes }: { hashes: string }) => {
  const isAsked =
    runnerOf(db).flavour === 'sqlite'
      ? sql<boolean>`hash in (select value from json_each(${hashes}))`
      : sql<boolean>`hash = any(array(select json_array_elements_text(${hashes})))`;
  return db
    .selectFrom('sessions')
    .innerJoin('accounts', 'accounts.id', 'sessions.account')
    .select(['accounts.id', ...SHOWN, 'hash', 'expires', 'sessions.id as session'])
    .where(isAsked);
});

type Batch = { hashes: string[]; found: Promise<Map<string, Holder>> };

const batches = new WeakMap<Db, Batch>();

function openBatch(db: Db): Batch {
  const hashes: string[] = [];
  const found = nextTurn().then(async () => {
    batches.delete(db);
    const holders = await selectHolders(db, { hashes: JSON.stringify(hashes) });
    return new Map(holders.map((holder) => [holder.hash, holder]));
  });
  const batch = { hashes, found };
  batches.set(db, batch);
  return batch;
}

/** The requests that are read together share one query. */
export async function sessionHolder(db: Db, hash: string): Promise<Holder | undefined> {
  const batch = batches.get(db) ?? openBatch(db);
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
