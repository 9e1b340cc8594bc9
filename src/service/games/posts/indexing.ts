import type { Db } from '../../../store/database.ts';
import { type FeedKey, type PostRow, postsIn } from '../../../store/posts.ts';
import {
  addPlaces,
  addUnindexed,
  type Block,
  isUnindexed,
  markIndexed,
  someUnindexed,
  type WordRow,
} from '../../../store/words.ts';
import type { Context } from '../../context.ts';
import { pack, unpack } from '../../workers/packing.ts';
import { inWorker } from '../../workers/pool.ts';
import { createPause } from '../../workers/slices.ts';
import { lockGame } from '../state/loading.ts';
import { BLOCK, blockOf, rowsOfBlock } from './word-index.ts';
import { seatWord, wordsOfPost } from './words.ts';

const BLOCKS_AT_ONCE = 100;
const POSTS_A_READ = 16;
const ROWS_A_WRITE = 600;

/** To be called with posts as they are stored. Only a full block is indexed, so most posts write nothing here. */
export function queueFullBlocks(db: Db, rows: readonly PostRow[]): Promise<void> {
  const lasts = rows.filter(({ number }) => number % BLOCK === 0);
  return addUnindexed(
    db,
    lasts.map(({ game, feed, number }) => ({ game, feed, block: blockOf(number) })),
  );
}

/** For a post whose words have changed. */
export async function queueAgain(db: Db, key: FeedKey, number: number, feedLength: number): Promise<void> {
  if (blockOf(number) < blockOf(feedLength + 1)) await addUnindexed(db, [{ ...key, block: blockOf(number) }]);
}

/** From a block's packed posts, the index's rows, packed for one write each. */
export function indexRows(block: Block, pages: ArrayBuffer[]): ArrayBuffer[] {
  const words = pages
    .flatMap((page) => unpack<PostRow[]>(page))
    .map((post) => (post.seat === null ? wordsOfPost(post) : wordsOfPost(post).add(seatWord(post.seat))));
  // In the order of the table's key, so that each write touches few of its pages.
  const rows = rowsOfBlock(block, words).sort((a, b) => (a.word < b.word ? -1 : 1));
  const writes: ArrayBuffer[] = [];
  for (let start = 0; start < rows.length; start += ROWS_A_WRITE) {
    writes.push(pack(rows.slice(start, start + ROWS_A_WRITE)));
  }
  return writes;
}

const indexRowsInWorker = inWorker(import.meta.url, indexRows);

async function indexBlock({ store }: Context, block: Block, stopping: AbortSignal): Promise<void> {
  const pause = createPause();
  const pages: ArrayBuffer[] = [];
  for (let first = block.block * BLOCK + 1; blockOf(first) === block.block; first += POSTS_A_READ) {
    const span = { first, last: first + POSTS_A_READ - 1, order: 'asc' } as const;
    pages.push(pack(await postsIn(store.db, block, span, POSTS_A_READ)));
    await pause();
  }
  for (const rows of await indexRowsInWorker(block, pages)) {
    if (stopping.aborted) return;
    // The game may have been deleted meanwhile, or another node may have finished first.
    const isWanted = await store.write(async (tx) => {
      await lockGame(tx, block.game);
      if (!(await isUnindexed(tx.db, block))) return false;
      await addPlaces(tx.db, unpack<WordRow[]>(rows));
      return true;
    });
    if (!isWanted) return;
    await pause();
  }
  await store.write((tx) => markIndexed(tx.db, block));
}

export async function indexPosts(context: Context, stopping: AbortSignal): Promise<void> {
  while (!stopping.aborted) {
    const blocks = await someUnindexed(context.store.db, BLOCKS_AT_ONCE);
    for (const block of blocks) if (!stopping.aborted) await indexBlock(context, block, stopping);
    if (blocks.length < BLOCKS_AT_ONCE) return;
  }
}
