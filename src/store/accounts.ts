import { sql } from 'kysely';
import type { Db } from './database.ts';
import type { AccountTables } from './tables/accounts.ts';

export type AccountRow = AccountTables['accounts'];
export type LinkRow = AccountTables['links'];
type SiteValue = AccountTables['site']['name'];

export function accountBy(
  db: Db,
  key: 'id' | 'nameKey' | 'formerKey' | 'lookAlikeKey' | 'calendarHash',
  value: string,
): Promise<AccountRow | undefined> {
  return db.selectFrom('accounts').selectAll().where(key, '=', value).executeTakeFirst();
}

export function accountsWithEmail(db: Db, address: string): Promise<AccountRow[]> {
  return db.selectFrom('accounts').selectAll().where(sql`lower(email)`, '=', address.toLowerCase()).execute();
}

export function accountsWithoutLookAlikeKey(db: Db, most: number): Promise<Pick<AccountRow, 'id' | 'name'>[]> {
  const query = db.selectFrom('accounts').select(['id', 'name']).where('lookAlikeKey', 'is', null);
  return query.where('nameKey', 'is not', null).limit(most).execute();
}

/** Guests made before `time` who are in no game and have no API token. */
export async function idleGuests(db: Db, time: number, most: number): Promise<string[]> {
  const tokenHolders = db.selectFrom('sessions').select('account').where('label', 'is not', null);
  const games = db.selectFrom('memberships').select('game').where('account', '=', sql.ref<string>('accounts.id'));
  const rows = await db
    .selectFrom('accounts')
    .select('id')
    .where('nameKey', 'is', null)
    .where('name', '!=', '')
    .where('created', '<', time)
    .where('id', 'not in', tokenHolders)
    .where(({ not, exists }) => not(exists(games)))
    .limit(most)
    .execute();
  return rows.map(({ id }) => id);
}

export async function deleteAccountRow(db: Db, id: string): Promise<void> {
  await db.deleteFrom('accounts').where('id', '=', id).execute();
}

export async function hasAdmin(db: Db): Promise<boolean> {
  return !!(await db.selectFrom('accounts').select('id').where('admin', '=', 1).limit(1).executeTakeFirst());
}

export async function insertAccount(db: Db, row: AccountRow): Promise<void> {
  await db.insertInto('accounts').values(row).execute();
}

export async function updateAccount(db: Db, id: string, change: Partial<AccountRow>): Promise<void> {
  await db.updateTable('accounts').set(change).where('id', '=', id).execute();
}

export async function insertLink(db: Db, row: LinkRow): Promise<void> {
  await db.insertInto('links').values(row).execute();
}

export function findLink(db: Db, hash: string, now: number): Promise<LinkRow | undefined> {
  return db.selectFrom('links').selectAll().where('hash', '=', hash).where('expires', '>', now).executeTakeFirst();
}

/** Uses a link up. Of two who come at once, only one gets it. */
export function takeLink(db: Db, hash: string, now: number): Promise<LinkRow | undefined> {
  return db.deleteFrom('links').where('hash', '=', hash).where('expires', '>', now).returningAll().executeTakeFirst();
}

export async function deleteLinksOf(db: Db, account: string): Promise<void> {
  await db.deleteFrom('links').where('account', '=', account).execute();
}

export async function deleteFirstAdminLinks(db: Db): Promise<void> {
  await db.deleteFrom('links').where('purpose', '=', 'first-admin').execute();
}

export async function deleteExpiredLinks(db: Db, now: number): Promise<void> {
  await db.deleteFrom('links').where('expires', '<=', now).execute();
}

export async function siteValue(db: Db, name: SiteValue): Promise<string | undefined> {
  return (await db.selectFrom('site').select('value').where('name', '=', name).executeTakeFirst())?.value;
}

/** Only the beginning of each, which is all of any value but a page. */
export async function siteValues(db: Db): Promise<Partial<Record<SiteValue, string>>> {
  const query = db.selectFrom('site').select(['name', sql<string>`substr(value, 1, 200)`.as('value')]);
  return Object.fromEntries((await query.execute()).map(({ name, value }) => [name, value]));
}

export async function setSiteValue(db: Db, name: SiteValue, value: string): Promise<void> {
  await db
    .insertInto('site')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
