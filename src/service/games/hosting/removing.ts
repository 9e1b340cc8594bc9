import { THREAD } from '../../../protocol/feeds.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { erasePost } from '../../../store/posts.ts';
import { eraseFromReceipts } from '../../../store/receipts.ts';
import { postOfRow } from '../posts/post-rows.ts';
import type { GameChange } from '../state/change.ts';

/** The post keeps its place and its author, and any vote in it stands. */
export async function removePost(change: GameChange, number: number, reason: string): Promise<void> {
  const { db } = change.tx;
  const exists = number < change.nextNumber(THREAD);
  const row = exists && (await erasePost(db, { game: change.id, feed: THREAD }, number, reason || 'No reason given.'));
  if (!row) throw new Refusal('invalid', `#${number} is not a post by a person, or is already removed.`);
  await eraseFromReceipts(db, row);
  change.events.push({ type: 'post', feed: THREAD, post: postOfRow(row) });
  change.stale = 'all';
  change.note('remove-post', `The host removed post #${number}, by ${row.author}.`, reason);
}
