import type { Db } from '../../../store/database.ts';
import { type FeedKey, type PostRow, postsIn, postsNumbered, type Span } from '../../../store/posts.ts';
import { postOfRow } from './post-rows.ts';
import { BLOCK, indexBlock, postsWithAll } from './word-index.ts';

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

/** A post's author is indexed as a word that no text can hold. */
const seatWord = (seat: number): string => `#${seat}`;

/**
 * To be called for each post once it is stored, with those before it. Only a full block is indexed, so that most posts
 * write nothing to the index. The posts after the last full block are simply read.
 */
export async function indexIfBlockIsFull(db: Db, { game, feed, number }: PostRow): Promise<void> {
  if (number % BLOCK !== 0) return;
  const first = number - BLOCK + 1;
  const posts = await postsIn(db, { game, feed }, { first, last: number, order: 'asc' }, BLOCK);
  const words = posts.map((post) =>
    post.seat === null ? wordsOfPost(post) : wordsOfPost(post).add(seatWord(post.seat)),
  );
  await indexBlock(db, { game, feed }, first, words);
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
  const terms = [...words.map((word) => [word]), ...(seats ? [seats.map(seatWord)] : [])];
  for await (const numbers of postsWithAll(db, key, terms, { ...span, last: Math.min(span.last, lastIndexed) })) {
    while (numbers.length > 0 && found.length < most) {
      take(await postsNumbered(db, key, numbers.splice(0, most), span.order));
    }
    if (found.length >= most) break;
  }
  if (span.order === 'asc') take(tail);
  return found;
}
