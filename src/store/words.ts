import type { Db } from './database.ts';
import { type FeedKey, ROWS_AT_ONCE } from './posts.ts';
import type { GameTables } from './tables/games.ts';

export type WordRow = GameTables['words'];
export type Block = GameTables['unindexed'];

/** A word that its volume already has keeps its earlier places too. */
export async function addPlaces(db: Db, rows: readonly WordRow[]): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await db
      .insertInto('words')
      .values(rows.slice(start, start + ROWS_AT_ONCE))
      .onConflict((conflict) =>
        conflict
          .columns(['game', 'feed', 'volume', 'word'])
          .doUpdateSet((row) => ({ places: row('words.places', '||', row.ref('excluded.places')) })),
      )
      .execute();
  }
}

export function placesOf(
  db: Db,
  { game, feed }: FeedKey,
  volumes: number[],
  words: string[],
): Promise<Omit<WordRow, keyof FeedKey>[]> {
  return db
    .selectFrom('words')
    .select(['volume', 'word', 'places'])
    .where((row) => row.and({ game, feed }))
    .where('volume', 'in', volumes)
    .where('word', 'in', words)
    .execute();
}

export async function addUnindexed(db: Db, blocks: readonly Block[]): Promise<void> {
  for (let start = 0; start < blocks.length; start += ROWS_AT_ONCE) {
    await db
      .insertInto('unindexed')
      .values(blocks.slice(start, start + ROWS_AT_ONCE))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function unindexedIn(db: Db, { game, feed }: FeedKey): Promise<number[]> {
  const query = db.selectFrom('unindexed').select('block');
  return (await query.where((row) => row.and({ game, feed })).execute()).map(({ block }) => block);
}

export function someUnindexed(db: Db, most: number): Promise<Block[]> {
  return db.selectFrom('unindexed').selectAll().limit(most).execute();
}

export async function isUnindexed(db: Db, block: Block): Promise<boolean> {
  const query = db.selectFrom('unindexed').select('block');
  return (await query.where((row) => row.and(block)).executeTakeFirst()) !== undefined;
}

export async function markIndexed(db: Db, block: Block): Promise<void> {
  await db
    .deleteFrom('unindexed')
    .where((row) => row.and(block))
    .execute();
}
