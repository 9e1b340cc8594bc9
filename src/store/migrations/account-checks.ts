import type { Db } from '../database.ts';

/** Null is right for the rows that exist: a key still to be made, an address that gets mail, news that keeps. */
export async function addAccountChecks({ schema }: Db): Promise<void> {
  await schema.alterTable('accounts').addColumn('lookAlikeKey', 'text').execute();
  await schema.createIndex('accountsByLookAlikeKey').on('accounts').column('lookAlikeKey').execute();
  await schema.alterTable('accounts').addColumn('emailUnconfirmed', 'integer').execute();
  await schema.alterTable('outbox').addColumn('expires', 'bigint').execute();
}
