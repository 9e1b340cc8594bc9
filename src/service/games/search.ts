import type { Db } from '../../store/database.ts';
import {
  blocksWith,
  type FeedKey,
  insertAll,
  type PostRow,
  postsIn,
  postsNumbered,
  type Span,
} from '../../store/posts.ts';
import { postOfRow } from './post-rows.ts';

/**
 * A feed is indexed a block at a time, as each fills, so that most posts write nothing to the index. The posts after
 * the last full block are simply read.
 */
const BLOCK = 64;
const BLOCKS_AT_ONCE = 32;
const LONGEST_WORD = 40;

const TAG = /\[\/?(?:b|i|u|s|quote|spoiler|code|list|url|img|color|size)(?:=[^[\]]{0,200})?\]/gi;
/** Chinese and Japanese put no spaces between words, so each of their characters is one. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;

/** Without case or accents. */
export function wordsIn(text: string): Set<string> {
  const plain = text
    .replace(TAG, ' ')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
  const words =
    plain
      .toLowerCase()
      .replace(UNSPACED, ' $& ')
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return new Set(words.map((word) => (word.length > LONGEST_WORD ? [...word].slice(0, LONGEST_WORD).join('') : word)));
}

function wordsOfPost(row: PostRow): Set<string> {
  const { text, notice } = postOfRow(row);
  switch (notice?.type) {
    case 'story':
      return wordsIn([notice.title, notice.text, ...notice.summary].join(' '));
    case 'letter':
      return wordsIn(`${notice.title} ${notice.text}`);
    case 'host-acted':
      return wordsIn(`${notice.text} ${notice.reason}`);
    case 'receipt':
      return wordsIn(notice.receipt.text);
    default:
      return wordsIn(text);
  }
}

const blockOf = (number: number): number => Math.floor((number - 1) / BLOCK);

/** To be called for each post once it is stored, with those before it. */
export async function indexIfBlockIsFull(db: Db, { game, feed, number }: PostRow): Promise<void> {
  if (number % BLOCK !== 0) return;
  const posts = await postsIn(db, { game, feed }, { first: number - BLOCK + 1, last: number, order: 'asc' }, BLOCK);
  const places = new Map<string, string>();
  for (const [place, post] of posts.entries()) {
    for (const word of wordsOfPost(post))
      places.set(word, places.has(word) ? `${places.get(word)},${place}` : `${place}`);
  }
  const block = blockOf(number);
  const rows = [...places].map(([word, found]) => ({ game, feed, word, block, places: found }));
  await insertAll(db, 'words', rows);
}

/** The numbers of the indexed posts that hold every word, a block at a time. */
async function* indexed(db: Db, key: FeedKey, words: string[], span: Span): AsyncGenerator<number[]> {
  const { order } = span;
  let blocks = { first: blockOf(span.first), last: blockOf(span.last), order };
  while (blocks.first <= blocks.last) {
    const lists = await Promise.all(words.map((word) => blocksWith(db, key, word, blocks, BLOCKS_AT_ONCE)));
    for (const { block, places } of lists[0] ?? []) {
      const held = lists.map((rows) => rows.find((row) => row.block === block)?.places.split(',') ?? []);
      const shared = places.split(',').filter((place) => held.every((list) => list.includes(place)));
      yield shared.map((place) => block * BLOCK + Number(place) + 1).filter((n) => n >= span.first && n <= span.last);
    }
    // Every list is whole up to the nearest of their ends, and no match lies short of the farthest of their starts.
    const ends = lists.flatMap((rows) => rows[BLOCKS_AT_ONCE - 1]?.block ?? []);
    const starts = lists.flatMap((rows) => rows[0]?.block ?? []);
    if (ends.length === 0 || starts.length < words.length) return;
    blocks =
      order === 'asc'
        ? { ...blocks, first: Math.max(Math.min(...ends) + 1, ...starts) }
        : { ...blocks, last: Math.min(Math.max(...ends) - 1, ...starts) };
  }
}

export type Search = { words: string[]; seats: number[] | undefined; feedLength: number };

/** The first `most` posts of a span that hold every word. */
export async function searchPosts(db: Db, key: FeedKey, search: Search, span: Span, most: number): Promise<PostRow[]> {
  const { words, seats, feedLength } = search;
  const found: PostRow[] = [];
  // The index still holds the words of a removed post, so each is checked against its text.
  const matches = (post: PostRow): boolean => {
    if (seats && (post.seat === null || !seats.includes(post.seat))) return false;
    const held = wordsOfPost(post);
    return words.every((word) => held.has(word));
  };
  const take = (posts: PostRow[]): void => {
    for (const post of posts) if (found.length < most && matches(post)) found.push(post);
  };
  const lastIndexed = feedLength - (feedLength % BLOCK);
  const tail = await postsIn(db, key, { ...span, first: Math.max(span.first, lastIndexed + 1) }, BLOCK);
  if (span.order === 'desc') take(tail);
  for await (const numbers of indexed(db, key, words, { ...span, last: Math.min(span.last, lastIndexed) })) {
    if (found.length >= most) break;
    take(await postsNumbered(db, key, numbers, span.order));
  }
  if (span.order === 'asc') take(tail);
  return found;
}
