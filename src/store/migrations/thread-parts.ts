import type { Db } from '../database.ts';

export async function createThreadParts(db: Db): Promise<void> {
  await db.schema
    .createTable('threadParts')
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('heard', 'text', (column) => column.notNull())
    .addColumn('posts', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('threadPartsKey', ['game', 'id'])
    .execute();
}
