import type { Feed, Game } from '../../../src/protocol/api/games.ts';
import { call } from '../api/client.ts';
import { queryClient, queryKey } from '../api/queries.ts';
import { changeGame } from './cache.ts';
import type { Address } from './context.ts';

const GATHER_MS = 600;
const unsent = new Map<string, number>();
const seenByFeed = new Map<string, Set<number>>();

function seenIn({ you, summary }: Game, feed: string): Set<number> {
  const key = `${summary.id} ${you?.name} ${feed}`;
  const seen = seenByFeed.get(key) ?? new Set();
  seenByFeed.set(key, seen);
  return seen;
}

/** Posts have come on screen. The bookmark moves over them, but never past one that was skipped. */
export function markSeen(address: Address, feed: string, numbers: number[]): void {
  const game = queryClient.getQueryData<Game>(queryKey('GET /games/:game', address));
  if (!game) return;
  const seen = seenIn(game, feed);
  for (const number of numbers) seen.add(number);
  let read = game.feeds.find(({ id }) => id === feed)?.read ?? 0;
  while (seen.has(read + 1)) read++;
  markRead(address, feed, read);
}

/** How many unread posts lie before the furthest one seen. */
export function skippedIn(game: Game, { id, read }: Feed): number {
  const ahead = [...seenIn(game, id)].filter((number) => number > read);
  return ahead.reduce((furthest, number) => Math.max(furthest, number), read) - read - ahead.length;
}

/** Scrolling through many posts costs one request, which is still made if the reader has moved to another tab. */
export function markRead(address: Address, feed: string, read: number): void {
  const cached = queryClient.getQueryData<Game>(queryKey('GET /games/:game', address));
  const key = `${address.params.game} ${feed}`;
  const waiting = unsent.get(key);
  if (read <= (waiting ?? cached?.feeds.find(({ id }) => id === feed)?.read ?? 0)) return;
  unsent.set(key, read);
  show(address, feed, read);
  if (waiting !== undefined) return;
  setTimeout(() => {
    const body = { read: unsent.get(key) ?? read };
    unsent.delete(key);
    call('PUT /games/:game/feeds/:feed/bookmark', { params: { ...address.params, feed }, body }).then(
      // A fetch of the game meanwhile has brought the old bookmark back.
      () => show(address, feed, body.read),
      // A lost bookmark is made good by the next one.
      () => null,
    );
  }, GATHER_MS);
}

function show(address: Address, id: string, read: number): void {
  changeGame(address, (game) => ({
    ...game,
    feeds: game.feeds.map((feed) => (feed.id === id ? { ...feed, read: Math.max(feed.read, read) } : feed)),
  }));
}
