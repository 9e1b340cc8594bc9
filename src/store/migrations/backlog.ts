import { sql } from 'kysely';
import type { Db } from '../database.ts';

export async function createBacklog(db: Db): Promise<void> {
  await db.schema
    .createTable('unindexed')
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('feed', 'text', (column) => column.notNull())
    .addColumn('block', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('unindexedKey', ['game', 'feed', 'block'])
    .execute();
  await db.schema
    .createTable('leftovers')
    .addColumn('game', 'text', (column) => column.primaryKey())
    .addColumn('due', 'bigint', (column) => column.notNull())
    .execute();
  // The authors of quotes were left out of the index.
  await sql`
    insert into unindexed (game, feed, block)
    select game, feed, (number - 1) / 64 from posts
    group by game, feed, (number - 1) / 64
    having count(*) = 64 and max(case when lower(text) like '%[quote=%' then 1 else 0 end) = 1`.execute(db);
}
