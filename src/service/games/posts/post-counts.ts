import type { Checked } from '../../../protocol/api/index.ts';
import { THREAD } from '../../../protocol/feeds.ts';
import { countPosts } from '../../../store/posts.ts';
import type { Context } from '../../context.ts';
import { createPause } from '../../workers/slices.ts';
import type { Viewer } from '../state/access.ts';
import { visitGame } from '../state/loading.ts';

type Counts = Checked<'GET /games/:game/post-counts', 'response'>;

const POSTS_AT_ONCE = 500;

export async function readPostCounts(context: Context, viewer: Viewer, id: string): Promise<Counts> {
  const { game } = await visitGame(context, id, viewer);
  const pause = createPause();
  const counts = new Map<string, Counts[number]>();
  const length = game.counters.feeds[THREAD] ?? 0;
  for (let first = 1; first <= length; first += POSTS_AT_ONCE) {
    const last = Math.min(first + POSTS_AT_ONCE - 1, length);
    for (const row of await countPosts(context.store.db, { game: id, feed: THREAD }, first, last)) {
      const key = JSON.stringify([row.phase, row.seat, row.author]);
      counts.set(key, { ...row, posts: row.posts + (counts.get(key)?.posts ?? 0) });
    }
    await pause();
  }
  return [...counts.values()];
}
