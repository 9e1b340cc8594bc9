import type { HostAction } from '../../../protocol/api/desk.ts';
import { THREAD } from '../../../protocol/feeds.ts';
import { imagesNamedIn } from '../../../protocol/images.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { addUses, removeImagesOf } from '../../../store/images.ts';
import { postsNumbered, rewritePost } from '../../../store/posts.ts';
import { storable } from '../../storable.ts';
import { queueAgain } from '../posts/indexing.ts';
import { postOfRow } from '../posts/post-rows.ts';
import type { GameChange } from '../state/change.ts';
import type { Member } from '../state/game.ts';

type Edit = Extract<HostAction, { action: 'edit-post' }>;

/** Only an announcement, which declares nothing, so that no edit can change a vote. */
export async function editAnnouncement(change: GameChange, host: Member, asked: Edit): Promise<void> {
  const { post: number, replaces, reason } = asked;
  const { db } = change.tx;
  const key = { game: change.id, feed: THREAD };
  const [row] = number < change.nextNumber(THREAD) ? await postsNumbered(db, key, [number], 'asc') : [];
  if (row?.kind !== 'announcement' || row.author !== host.name || row.removed !== null) {
    throw new Refusal('forbidden', `#${number} is not an announcement of yours, or has been removed.`);
  }
  const text = storable(asked.text);
  if (text === row.text) return;
  if (replaces !== undefined && replaces !== row.text) {
    throw new Refusal('conflict', `#${number} has been edited since you opened it. Save again to replace that edit.`);
  }
  await rewritePost(db, key, number, text, change.now);
  await queueAgain(db, key, number, change.nextNumber(THREAD) - 1);
  const images = imagesNamedIn(text);
  await removeImagesOf(db, { ...key, post: number }, images);
  await addUses(db, { ...key, post: number }, host.account, images);
  change.events.push({ type: 'post', feed: THREAD, post: postOfRow({ ...row, text, edited: change.now }) });
  change.stale = 'all';
  change.note('edit-post', `The host edited their announcement #${number}.`, reason);
}
