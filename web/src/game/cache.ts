import type { InfiniteData, QueryKey } from '@tanstack/react-query';
import type { Game } from '../../../src/protocol/api/games.ts';
import { PAGE_SIZE } from '../../../src/protocol/api/limits.ts';
import type { GameEvent, Post } from '../../../src/protocol/api/posts.ts';
import { foldHand } from '../../../src/view/hand.ts';
import { foldTable } from '../../../src/view/table.ts';
import type { Answer } from '../api/client.ts';
import { queryClient, queryKey, refresh } from '../api/queries.ts';
import { RELAY_ANSWERS } from '../relay/answers.ts';
import type { Address } from './context.ts';

export const POSTS = 'GET /games/:game/feeds/:feed/posts';
export type Pages = InfiniteData<Answer<typeof POSTS>, number>;

const GATHER_MS = 150;
let gathering = false;

export function postsKey({ params }: Address, feed: string, view: 'whole' | 'filtered'): QueryKey {
  return [POSTS, params.game, feed, view];
}

/** A burst of events costs one fetch. */
export function refreshSoon(): void {
  if (gathering) return;
  gathering = true;
  setTimeout(() => {
    gathering = false;
    void refresh('GET /games/:game', POSTS, 'GET /games/:game/review', 'GET /games/:game/recap', ...RELAY_ANSWERS);
  }, GATHER_MS);
}

export function changeGame(address: Address, change: (game: Game) => Game): void {
  const key = queryKey('GET /games/:game', address);
  // The time of the fetch is kept, since the clocks' skew is measured from it.
  const updatedAt = queryClient.getQueryState(key)?.dataUpdatedAt;
  queryClient.setQueryData<Game>(key, (game) => game && change(game), { updatedAt });
}

/** Folds an event into what is cached, and fetches afresh wherever that would leave a gap. */
export function receive(address: Address, event: GameEvent): void {
  // An answer on its way may predate this event, and would overwrite it.
  const racing =
    queryClient.isFetching({ queryKey: ['GET /games/:game'] }) + queryClient.isFetching({ queryKey: [POSTS] });
  // A room that opens or closes in the middle of a phase changes the feeds too.
  const changesFeeds = event.type === 'hand' && event.notice.type === 'room-opened';
  if (racing > 0 || event.type === 'refresh' || changesFeeds) refreshSoon();
  changeGame(address, (game) => {
    const next = folded(game, event);
    if (!next) refreshSoon();
    return next ?? game;
  });
  if (event.type !== 'post') return;
  queryClient.setQueriesData<Pages>(
    { queryKey: postsKey(address, event.feed, 'whole') },
    (pages) => pages && appended(pages, event.post),
  );
  void queryClient.invalidateQueries({ queryKey: postsKey(address, event.feed, 'filtered') });
}

function folded(game: Game, event: GameEvent): Game | null {
  if (event.type === 'refresh') return game;
  if (event.type === 'post') return withPost(game, event.feed, event.post);
  if (event.type === 'table') {
    if (event.cursor <= game.table.cursor) return game;
    return event.cursor === game.table.cursor + 1 ? { ...game, table: foldTable(game.table, event.notice) } : null;
  }
  const held = [game.hand, ...(game.hands ?? [])].find((hand) => hand?.seat === event.seat);
  if (held && event.cursor <= held.cursor) return game;
  if (held?.cursor !== event.cursor - 1) return null;
  const next = foldHand(held, event.notice);
  return {
    ...game,
    hand: game.hand?.seat === event.seat ? next : game.hand,
    hands: game.hands?.map((hand) => (hand.seat === event.seat ? next : hand)) ?? null,
  };
}

function withPost(game: Game, id: string, post: Post): Game | null {
  const feed = game.feeds.find((known) => known.id === id);
  if (feed && post.number <= feed.posts) return game;
  if (feed?.posts !== post.number - 1) return null;
  const isActivity = feed.kind === 'thread' && post.kind !== 'organizer';
  return {
    ...game,
    feeds: game.feeds.map((other) => (other === feed ? { ...feed, posts: post.number } : other)),
    members: game.members.map((member) =>
      isActivity && member.name === post.author ? { ...member, posts: member.posts + 1, lastPost: post.time } : member,
    ),
  };
}

function appended({ pages, pageParams }: Pages, post: Post): Pages | undefined {
  const last = pages.at(-1);
  const newest = last?.posts.at(-1)?.number ?? pageParams.at(-1) ?? 0;
  if (!last || last.later || post.number <= newest) return undefined;
  const before = pages.slice(0, -1);
  if (post.number > newest + 1) return { pages: [...before, { ...last, later: true }], pageParams };
  if (last.posts.length < PAGE_SIZE)
    return { pages: [...before, { ...last, posts: [...last.posts, post] }], pageParams };
  return {
    pages: [...before, { ...last, later: true }, { posts: [post], earlier: true, later: false }],
    pageParams: [...pageParams, newest],
  };
}
