import type { Db } from '../database.ts';

const ACCOUNT_COLUMNS = {
  pronouns: 'text',
  timeZone: 'text',
  formerKey: 'text',
  moderator: 'integer',
  hosting: 'text',
  suspendedFor: 'text',
  suspendedUntil: 'bigint',
} as const;

/** Profiles, sign-in through providers, and moderation. Null is right for the accounts that exist. */
export async function createCommunity({ schema }: Db): Promise<void> {
  for (const [name, type] of Object.entries(ACCOUNT_COLUMNS)) {
    await schema.alterTable('accounts').addColumn(name, type).execute();
  }
  await schema.createIndex('accountsByFormerKey').on('accounts').column('formerKey').execute();
  await schema.createIndex('accountsBySuspension').on('accounts').column('suspendedUntil').execute();
  await schema
    .createTable('identities')
    .addColumn('provider', 'text', (column) => column.notNull())
    .addColumn('subject', 'text', (column) => column.notNull())
    .addColumn('account', 'text', (column) => column.notNull().references('accounts.id'))
    .addColumn('name', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('identitiesKey', ['provider', 'subject'])
    .execute();
  await schema.createIndex('identitiesByAccount').on('identities').columns(['account', 'provider']).unique().execute();
  await schema
    .createTable('signInAttempts')
    .addColumn('hash', 'text', (column) => column.primaryKey())
    .addColumn('attempt', 'text', (column) => column.notNull())
    .addColumn('expires', 'bigint', (column) => column.notNull())
    .execute();
  await schema
    .createTable('reports')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('type', 'text', (column) => column.notNull())
    .addColumn('time', 'bigint', (column) => column.notNull())
    .addColumn('reporter', 'text')
    .addColumn('note', 'text', (column) => column.notNull())
    .addColumn('text', 'text', (column) => column.notNull())
    .addColumn('game', 'text')
    .addColumn('feed', 'text')
    .addColumn('post', 'integer')
    .addColumn('account', 'text')
    .execute();
  await schema.createIndex('reportsByReporter').on('reports').column('reporter').execute();
  await schema
    .createTable('moderationLog')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('place', 'integer', (column) => column.notNull().unique())
    .addColumn('time', 'bigint', (column) => column.notNull())
    .addColumn('moderator', 'text', (column) => column.notNull())
    .addColumn('text', 'text', (column) => column.notNull())
    .addColumn('reason', 'text', (column) => column.notNull())
    .addColumn('privateTo', 'text')
    .execute();
  await schema
    .createTable('hiddenGames')
    .addColumn('game', 'text', (column) => column.primaryKey())
    .execute();
}
