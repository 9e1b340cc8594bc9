import { removedByModerator } from '../../../protocol/api/standing.ts';
import { THREAD } from '../../../protocol/feeds.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { removeImagesOf } from '../../../store/images.ts';
import { erasePost } from '../../../store/posts.ts';
import { eraseFromReceipts } from '../../../store/receipts.ts';
import { postOfRow } from '../posts/post-rows.ts';
import type { GameChange } from '../state/change.ts';

type Removal = { feed: string; by: 'host' | 'moderator' };

const BY_THE_HOST: Removal = { feed: THREAD, by: 'host' };

/** The post keeps its place and its author, and any vote in it stands. Only those who could read it hear of this. */
export async function removePost(
  change: GameChange,
  number: number,
  reason: string,
  { feed, by }: Removal = BY_THE_HOST,
): Promise<void> {
  const { db } = change.tx;
  const why = by === 'host' ? reason || 'No reason given.' : removedByModerator(reason);
  const row = number < change.nextNumber(feed) && (await erasePost(db, { game: change.id, feed }, number, why));
  if (!row) {
    const post = feed === THREAD ? `#${number}` : 'This';
    throw new Refusal('invalid', `${post} is not a post by a person, or is already removed.`);
  }
  await eraseFromReceipts(db, row);
  await removeImagesOf(db, { game: change.id, feed, post: number });
  change.events.push({ type: 'post', feed, post: postOfRow(row) });
  const who = by === 'host' ? 'The host' : 'A moderator';
  if (feed === THREAD) {
    change.stale = 'all';
    change.note('remove-post', `${who} removed post #${number}, by ${row.author}.`, reason);
  } else if (!feed.startsWith('host-')) {
    // For the archive, which holds every feed but the talks with the host.
    const text = `${who} removed a private post: ${feed} #${number}`;
    change.run({ type: 'note', to: 'backstage', action: 'remove-private-post', text, reason });
  }
}
