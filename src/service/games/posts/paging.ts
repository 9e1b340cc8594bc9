import type { Checked } from '../../../protocol/api/index.ts';
import { PAGE_SIZE } from '../../../protocol/api/limits.ts';
import type { Addressed, PublicNotice } from '../../../protocol/notice.ts';
import type { RecapPhase } from '../../../protocol/picture.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { Db } from '../../../store/database.ts';
import { type FeedKey, numbersBySeat, type PostRow, postsIn, postsNumbered, type Span } from '../../../store/posts.ts';
import { recapOf } from '../../../view/recap.ts';
import type { Context } from '../../context.ts';
import { numberedFor, requireFeed, seesEverything, type Viewer } from '../state/access.ts';
import { entryOf, publicNoticesIn } from '../state/journal.ts';
import { journalPages } from '../state/journal-pages.ts';
import { visitGame } from '../state/loading.ts';
import { postOfRow } from './post-rows.ts';
import { type Search, searchPosts } from './search.ts';
import { wordsIn } from './words.ts';

type PageQuery = Checked<'GET /games/:game/feeds/:feed/posts', 'query'>;
type Page = Checked<'GET /games/:game/feeds/:feed/posts', 'response'>;

async function findPosts(db: Db, key: FeedKey, search: Search, span: Span, most: number): Promise<PostRow[]> {
  if (span.first > span.last) return [];
  if (search.words.length > 0) return searchPosts(db, key, search, span, most);
  if (!search.seats) return postsIn(db, key, span, most);
  // A walk of the index for each seat, since one over them all would read every post in between.
  const numbers = await Promise.all(search.seats.map((seat) => numbersBySeat(db, key, seat, span, most)));
  const nearest = numbers.flat().sort((a, b) => (span.order === 'asc' ? a - b : b - a));
  return postsNumbered(db, key, nearest.slice(0, most), span.order);
}

export async function readPosts(context: Context, viewer: Viewer, key: FeedKey, query: PageQuery): Promise<Page> {
  const { game, member } = await visitGame(context, key.game, viewer);
  const access = requireFeed(game, member, key.feed);
  const { sealed, last } = access;
  const first = sealed + 1;
  const words = [...wordsIn(query.search ?? '')];
  if (words.length === 0 && query.search?.trim()) return { posts: [], earlier: false, later: false };
  const seats = query.seats ? [...new Set(query.seats.split(',').map(Number))] : undefined;
  const search = { words, seats, feedLength: game.counters.feeds[key.feed] ?? 0 };
  const find = (span: Span, most: number): Promise<PostRow[]> => findPosts(context.store.db, key, search, span, most);

  const order = query.after === undefined ? 'desc' : 'asc';
  const from = Math.min(first + (query.after ?? 0), last + 1);
  const to = Math.max(Math.min(last, sealed + (query.before ?? last + 1) - 1), sealed);
  const found = await find({ first: from, last: to, order }, PAGE_SIZE + 1);
  const posts = found.slice(0, PAGE_SIZE).map((row) => numberedFor(access, postOfRow(row)));
  const more = found.length > PAGE_SIZE;
  return {
    posts: order === 'asc' ? posts : posts.reverse(),
    earlier: (more && order === 'desc') || (await find({ first, last: from - 1, order: 'desc' }, 1)).length > 0,
    later: (more && order === 'asc') || (await find({ first: to + 1, last, order: 'asc' }, 1)).length > 0,
  };
}

export async function readNotices(
  context: Context,
  viewer: Viewer,
  id: string,
  after: number,
): Promise<PublicNotice[]> {
  const { game } = await visitGame(context, id, viewer);
  if (after >= game.play.table.cursor) return [];
  const notices: PublicNotice[] = [];
  let cursor = 0;
  for await (const rows of journalPages(context.store.db, id, after)) {
    for (const notice of publicNoticesIn(rows)) notices.push(notice);
    cursor = rows.at(-1)?.cursor ?? cursor;
  }
  return notices.slice(after - cursor);
}

export async function readRecap(context: Context, viewer: Viewer, id: string): Promise<RecapPhase[]> {
  const { game, member } = await visitGame(context, id, viewer);
  if (!seesEverything(game, member)) throw new Refusal('forbidden', 'The recap opens when the game is over.');
  const notices: Addressed[] = [];
  for await (const rows of journalPages(context.store.db, id)) {
    for (const row of rows) if (row.number <= game.play.entries) notices.push(...entryOf(row).notices);
  }
  return recapOf(notices);
}
