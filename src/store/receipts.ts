import { pmFeed } from '../protocol/feeds.ts';
import type { Receipt, SeatNotice } from '../protocol/notice.ts';
import type { Db } from './database.ts';
import type { PostRow } from './posts.ts';

type Removed = Pick<PostRow, 'game' | 'feed' | 'number' | 'seat' | 'time' | 'receipts'>;

/** Receipts repeat a post's words: those kept for a retry, and those sent to its author by PM in the same write. */
export async function eraseFromReceipts(db: Db, { game, feed, number, seat, time, receipts }: Removed): Promise<void> {
  const given: Receipt[] = JSON.parse(receipts ?? '[]');
  if (given.length === 0) return;
  const rewrite = (post: { feed: string; number: number }, change: Partial<PostRow>): Promise<unknown> =>
    db
      .updateTable('posts')
      .set(change)
      .where((row) => row.and({ game, ...post }))
      .execute();
  await rewrite({ feed, number }, { receipts: JSON.stringify(given.map((receipt) => ({ ...receipt, said: '' }))) });
  if (seat === null) return;
  const letters = await db
    .selectFrom('posts')
    .select(['feed', 'number', 'notice'])
    .where((row) => row.and({ game, feed: pmFeed(seat), time }))
    .execute();
  for (const { notice: stored, ...letter } of letters) {
    const notice: SeatNotice | null = JSON.parse(stored ?? 'null');
    if (notice?.type !== 'receipt') continue;
    const { receipt } = notice;
    if (!given.some(({ said, channel }) => said === receipt.said && channel === receipt.channel)) continue;
    await rewrite(letter, { notice: JSON.stringify({ ...notice, receipt: { ...receipt, said: '' } }) });
  }
}
