import type { Db } from '../../../store/database.ts';
import { type FeedKey, type PostRow, postsNumbered, type Span } from '../../../store/posts.ts';
import { unindexedIn } from '../../../store/words.ts';
import { createPause } from '../../workers/slices.ts';
import { BLOCK, blockOf, postsThatMayHold } from './word-index.ts';
import { formsOf, seatWord, wordsOfPost } from './words.ts';

const POSTS_AT_ONCE = 32;

export type Search = { words: string[]; seats: number[] | undefined; feedLength: number };

/** The first `most` posts of a span that hold every word, in any of its forms. What is not yet indexed is read. */
export async function searchPosts(db: Db, key: FeedKey, search: Search, span: Span, most: number): Promise<PostRow[]> {
  const { words, seats, feedLength } = search;
  const pause = createPause();
  const terms = words.map(formsOf);
  const unindexed = new Set(await unindexedIn(db, key)).add(Math.floor(feedLength / BLOCK));
  const matches = (post: PostRow): boolean => {
    // The index still holds the words of a removed post, and those edited out of one.
    if (post.removed !== null || (seats && (post.seat === null || !seats.includes(post.seat)))) return false;
    if (!unindexed.has(blockOf(post.number)) && post.edited === null) return true;
    const held = wordsOfPost(post);
    return terms.every((forms) => forms.some((form) => held.has(form)));
  };
  const found: PostRow[] = [];
  const wanted = seats ? [...terms, seats.map(seatWord)] : terms;
  for await (const numbers of postsThatMayHold(db, key, wanted, span, unindexed)) {
    while (numbers.length > 0) {
      for (const post of await postsNumbered(db, key, numbers.splice(0, POSTS_AT_ONCE), span.order)) {
        if (matches(post) && found.push(post) === most) return found;
        await pause();
      }
    }
  }
  return found;
}
