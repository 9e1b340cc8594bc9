import { sql } from 'kysely';
import type { Db } from './database.ts';

/** The tables that grow with a game, each with the rest of its key and how many of its rows go at once. */
const BULKY = [
  { table: 'posts', key: ['feed', 'number'], rows: 100 },
  { table: 'journal', key: ['number'], rows: 100 },
  { table: 'words', key: ['feed', 'volume', 'word'], rows: 1000 },
];

export async function addLeftovers(db: Db, game: string, due: number): Promise<void> {
  await db
    .insertInto('leftovers')
    .values({ game, due })
    .onConflict((conflict) => conflict.column('game').doUpdateSet({ due }))
    .execute();
}

export async function dueLeftovers(db: Db, now: number): Promise<string[]> {
  return (await db.selectFrom('leftovers').select('game').where('due', '<=', now).execute()).map(({ game }) => game);
}

/** Keeps a game's rows after all. False if it is too late. */
export async function keepLeftovers(db: Db, game: string): Promise<boolean> {
  const query = db.deleteFrom('leftovers').where('game', '=', game).where('due', '>', 0);
  return (await query.executeTakeFirst()).numDeletedRows > 0;
}

/** Deletes some of what is left of a game, unless it has been kept. False once there is no more to do. */
export async function deleteSomeLeftovers(db: Db, game: string): Promise<boolean> {
  const begun = await db.updateTable('leftovers').set({ due: 0 }).where('game', '=', game).executeTakeFirst();
  if (begun.numUpdatedRows === 0n) return false;
  let isMore = false;
  for (const { table, key, rows } of BULKY) {
    const columns = sql.join(['game', ...key].map((column) => sql.id(column)));
    const some = sql`select ${columns} from ${sql.id(table)} where game = ${game} limit ${rows}`;
    const { numAffectedRows } = await sql`delete from ${sql.id(table)} where (${columns}) in (${some})`.execute(db);
    isMore ||= Number(numAffectedRows) === rows;
  }
  if (!isMore) await db.deleteFrom('leftovers').where('game', '=', game).execute();
  return isMore;
}
