import type { Game } from '../../../src/protocol/api/games.ts';
import { call } from '../api/client.ts';
import { queryClient, queryKey } from '../api/queries.ts';
import { changeGame } from './cache.ts';
import type { Address } from './context.ts';
import { noteSeen } from './seen.ts';

const GATHER_MS = 600;
const unsent = new Map<string, number>();

/** Posts have come on screen. The bookmark moves over them, but never past one that was skipped. */
export function markSeen(address: Address, feed: string, numbers: number[]): void {
  const game = queryClient.getQueryData<Game>(queryKey('GET /games/:game', address));
  if (game && numbers.length > 0) markRead(address, feed, noteSeen(game, feed, numbers));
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
