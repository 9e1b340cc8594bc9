import type { Db } from './database.ts';
import type { AccountTables } from './tables/accounts.ts';

export type AccountRow = AccountTables['accounts'];
export type LinkRow = AccountTables['links'];
type SiteValue = AccountTables['site']['name'];

export function accountBy(
  db: Db,
  key: 'id' | 'nameKey' | 'calendarHash',
  value: string,
): Promise<AccountRow | undefined> {
  return db.selectFrom('accounts').selectAll().where(key, '=', value).executeTakeFirst();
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

export async function setSiteValue(db: Db, name: SiteValue, value: string): Promise<void> {
  await db
    .insertInto('site')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
