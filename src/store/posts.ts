import type { Db } from './database.ts';
import { preparedInsert } from './inserting.ts';
import { ONE, prepared } from './prepared.ts';
import type { GameTables } from './tables/games.ts';

export type PostRow = GameTables['posts'];
export type FeedKey = { game: string; feed: string };
/** The numbers from `first` to `last`, both included, walked from one end. */
export type Span = { first: number; last: number; order: 'asc' | 'desc' };

/** Keeps a statement well under either database's limit on bound values. */
export const ROWS_AT_ONCE = 200;

export const insertPosts = preparedInsert('posts', {
  game: true,
  feed: true,
  number: true,
  kind: true,
  author: true,
  seat: true,
  time: true,
  phase: true,
  text: true,
  notice: true,
  removed: true,
  edited: true,
  request: true,
  receipts: true,
});

const postsOf = (db: Db, { game, feed }: FeedKey) =>
  db.selectFrom('posts').where('game', '=', game).where('feed', '=', feed);

export function postsIn(db: Db, key: FeedKey, { first, last, order }: Span, most: number): Promise<PostRow[]> {
  const query = postsOf(db, key).selectAll().where('number', '>=', first).where('number', '<=', last);
  return query.orderBy('number', order).limit(most).execute();
}

export async function postsNumbered(db: Db, key: FeedKey, numbers: number[], order: Span['order']): Promise<PostRow[]> {
  if (numbers.length === 0) return [];
  return postsOf(db, key).selectAll().where('number', 'in', numbers).orderBy('number', order).execute();
}

export async function numbersBySeat(db: Db, key: FeedKey, seat: number, span: Span, most: number): Promise<number[]> {
  const rows = await postsOf(db, key)
    .select('number')
    .where('seat', '=', seat)
    .where('number', '>=', span.first)
    .where('number', '<=', span.last)
    .orderBy('number', span.order)
    .limit(most)
    .execute();
  return rows.map(({ number }) => number);
}

const selectByRequest = prepared((db, { game, request }: { game: string; request: string }) =>
  db.selectFrom('posts').selectAll().where('game', '=', game).where('request', '=', request).limit(ONE),
);

export async function postByRequest(db: Db, game: string, request: string): Promise<PostRow | undefined> {
  return (await selectByRequest(db, { game, request }))[0];
}

/** Only what a person wrote can be removed, and only once. */
export function erasePost(db: Db, { game, feed }: FeedKey, number: number, why: string): Promise<PostRow | undefined> {
  return db
    .updateTable('posts')
    .set({ text: '', removed: why })
    .where((post) => post.and({ game, feed, number }))
    .where('kind', '!=', 'organizer')
    .where('removed', 'is', null)
    .returningAll()
    .executeTakeFirst();
}

export async function rewritePost(
  db: Db,
  { game, feed }: FeedKey,
  number: number,
  text: string,
  edited: number,
): Promise<void> {
  await db
    .updateTable('posts')
    .set({ text, edited })
    .where((post) => post.and({ game, feed, number }))
    .execute();
}

export type PostCount = { phase: string; seat: number; author: string; posts: number };

/** Of the posts that seats made while a phase was open, in the order in which each began. */
export async function countPosts(db: Db, key: FeedKey, first: number, last: number): Promise<PostCount[]> {
  const rows = await postsOf(db, key)
    .select(({ fn }) => ['phase', 'seat', 'author', fn.countAll().as('posts')])
    .where('number', '>=', first)
    .where('number', '<=', last)
    .groupBy(['phase', 'seat', 'author'])
    .orderBy(({ fn }) => fn.min('number'))
    .execute();
  return rows.flatMap(({ phase, seat, author, posts }) =>
    phase === null || seat === null ? [] : { phase, seat, author, posts: Number(posts) },
  );
}

/** For when seats are numbered afresh: drops all that was kept by seat, and leaves only one feed. */
export async function forgetSeats(db: Db, game: string, kept: string): Promise<void> {
  for (const table of ['posts', 'words', 'unindexed', 'bookmarks', 'imageUses'] as const) {
    await db.deleteFrom(table).where('game', '=', game).where('feed', '!=', kept).execute();
  }
  await db.deleteFrom('notes').where('game', '=', game).execute();
  await db.updateTable('posts').set({ seat: null }).where('game', '=', game).execute();
}
