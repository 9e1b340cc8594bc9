import type { Db } from '../database.ts';

export async function addEditTimes(db: Db): Promise<void> {
  await db.schema.alterTable('posts').addColumn('edited', 'bigint').execute();
}
