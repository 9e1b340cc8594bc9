import { type ColumnDefinitionBuilder, sql } from 'kysely';
import type { Db } from '../database.ts';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function createBridges({ schema }: Db): Promise<void> {
  const statements = [
    schema
      .createTable('couriers')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('label', 'text', (column) => column.notNull().unique())
      .addColumn('hash', 'text', (column) => column.unique())
      .addColumn('created', 'bigint', required)
      .addColumn('platform', 'text')
      .addColumn('account', 'text')
      .addColumn('site', 'text')
      .addColumn('limits', 'text')
      .addColumn('run', 'text')
      .addColumn('cursor', 'text')
      .addColumn('readTo', 'bigint', required)
      .addColumn('readAt', 'bigint', required)
      .addColumn('trouble', 'text'),
    schema
      .createTable('carriedGames')
      .addColumn('game', 'text', (column) => column.primaryKey())
      .addColumn('courier', 'text', required)
      .addColumn('thread', 'text', required)
      .addColumn('since', 'bigint', required)
      .addColumn('cursor', 'text')
      .addColumn('readTo', 'bigint', required)
      .addColumn('readAt', 'bigint', required)
      .addColumn('wanted', 'bigint')
      .addColumn('trouble', 'text')
      .addColumn('told', 'integer', required),
    schema.createIndex('carriedGamesByThread').on('carriedGames').columns(['courier', 'thread']).unique(),
    schema
      .createTable('carriedMessages')
      .addColumn('courier', 'text', required)
      .addColumn('id', 'text', required)
      .addColumn('game', 'text', required)
      .addColumn('number', 'integer', required)
      .addColumn('time', 'bigint', required)
      .addColumn('digest', 'text')
      .addColumn('declared', 'text')
      .addColumn('url', 'text')
      .addColumn('waiting', 'text')
      .addPrimaryKeyConstraint('carriedMessagesKey', ['courier', 'id']),
    schema.createIndex('carriedMessagesByNumber').on('carriedMessages').columns(['game', 'number']),
    schema
      .createIndex('carriedMessagesWaiting')
      .on('carriedMessages')
      .columns(['game', 'time', 'number'])
      .where(sql.ref('waiting'), 'is not', null),
    schema
      .createTable('parcels')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('courier', 'text', required)
      .addColumn('game', 'text', required)
      .addColumn('lane', 'text', required)
      .addColumn('place', 'integer', required)
      .addColumn('type', 'text', required)
      .addColumn('content', 'text', required)
      .addColumn('tried', 'bigint'),
    schema.createIndex('parcelsInOrder').on('parcels').columns(['courier', 'game', 'lane', 'place']),
  ];
  for (const statement of statements) await statement.execute();
}
