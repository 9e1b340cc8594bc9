import type { Db } from '../database.ts';
import { eraseFromReceipts } from '../receipts.ts';

/** Release 1.0 left a removed post's words in its receipts. */
export async function eraseRemovedWords(db: Db): Promise<void> {
  const removed = await db
    .selectFrom('posts')
    .select(['game', 'feed', 'number', 'seat', 'time', 'receipts'])
    .where('removed', 'is not', null)
    .execute();
  for (const post of removed) await eraseFromReceipts(db, post);
}
