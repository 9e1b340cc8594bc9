import type { Db } from '../database.ts';

export async function createImages(db: Db): Promise<void> {
  await db.schema
    .createTable('images')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('account', 'text', (column) => column.notNull())
    .addColumn('game', 'text')
    .addColumn('width', 'integer', (column) => column.notNull())
    .addColumn('height', 'integer', (column) => column.notNull())
    .addColumn('bytes', 'integer', (column) => column.notNull())
    .addColumn('created', 'bigint', (column) => column.notNull())
    .execute();
  await db.schema.createIndex('imagesByAccount').on('images').columns(['account', 'game']).execute();
  await db.schema
    .createTable('imageParts')
    .addColumn('image', 'text', (column) => column.notNull())
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('data', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('imagePartsKey', ['image', 'number'])
    .execute();
  await db.schema
    .createTable('imageUses')
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('feed', 'text', (column) => column.notNull())
    .addColumn('post', 'integer', (column) => column.notNull())
    .addColumn('image', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('imageUsesKey', ['game', 'feed', 'post', 'image'])
    .execute();
  await db.schema.createIndex('imageUsesByImage').on('imageUses').column('image').execute();
}
