import type { Db } from '../database.ts';

export async function createRelay(db: Db): Promise<void> {
  await db.schema
    .createTable('forumPosts')
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('place', 'integer', (column) => column.notNull())
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('post', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('forumPostsKey', ['game', 'place'])
    .execute();
}
