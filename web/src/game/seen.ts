import type { Feed, Game } from '../../../src/protocol/api/games.ts';
import { readDevice, useDevice, writeDevice } from '../api/device.ts';

/** The posts of a feed that have been on this device's screen, as runs of numbers in order. */
type Runs = [first: number, last: number][];

function seenName({ you, summary }: Game, feed: string): string {
  return `seen:${you?.name}:${summary.id}:${feed}`;
}

function merged(runs: Runs): Runs {
  const joined: Runs = [];
  for (const [first, last] of runs.toSorted(([a], [b]) => a - b)) {
    const before = joined.at(-1);
    if (before && first <= before[1] + 1) before[1] = Math.max(before[1], last);
    else joined.push([first, last]);
  }
  return joined;
}

/** Notes posts that have come on screen, and gives the bookmark: the last post before the first that is unread. */
export function noteSeen(game: Game, feed: string, numbers: number[]): number {
  const read = game.feeds.find(({ id }) => id === feed)?.read ?? 0;
  const name = seenName(game, feed);
  const runs = merged([...(readDevice<Runs>(name) ?? []), [0, read], ...numbers.map((at): Runs[0] => [at, at])]);
  writeDevice(name, runs);
  return runs[0]?.[1] ?? 0;
}

/** How many of a feed's posts are unread, and how many of those lie before the furthest one seen. */
export function useUnread(game: Game, feed: Feed | undefined): { unread: number; skipped: number } {
  const stored = useDevice<Runs>(seenName(game, feed?.id ?? ''));
  if (!feed || !game.you) return { unread: 0, skipped: 0 };
  const runs = merged([...(stored ?? []), [0, feed.read]]);
  const seen = runs.reduce((sum, [first, last]) => sum + last - first + 1, -1);
  return { unread: feed.posts - seen, skipped: (runs.at(-1)?.[1] ?? 0) - seen };
}
