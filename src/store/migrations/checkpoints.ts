import type { Db } from '../database.ts';

export async function createCheckpoints(db: Db): Promise<void> {
  await db.schema
    .createTable('checkpoints')
    .addColumn('game', 'text', (column) => column.primaryKey())
    .addColumn('format', 'integer', (column) => column.notNull())
    .addColumn('play', 'text', (column) => column.notNull())
    .execute();
}
