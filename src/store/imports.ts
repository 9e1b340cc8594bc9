import type { Db } from './database.ts';
import type { Listing } from './games.ts';

export function importsOf(db: Db, account: string): Promise<Listing[]> {
  return db
    .selectFrom('memberships')
    .innerJoin('sheets', 'sheets.game', 'memberships.game')
    .select(['sheets.game', 'sheet'])
    .where('account', '=', account)
    .where('kind', '=', 'imported')
    .execute();
}
