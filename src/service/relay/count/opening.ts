import type { GameChange } from '../../games/state/change.ts';
import { type Game, hostsOf } from '../../games/state/game.ts';
import { createPause } from '../../workers/slices.ts';
import { type CopiedPost, flag, placeOf } from '../copy/post.ts';
import { amendRelay, amendWindow, relayOf } from '../hosting.ts';
import { openingLine } from '../rendering.ts';
import { batchesOf, PostJudge } from './post-judge.ts';
import { CountProgress } from './progress.ts';
import type { Readings } from './readings.ts';
import { offsetShownBy } from './timing.ts';

/** Finds the open phase's opening line, however a forum has broken it. */
export function openingPattern({ play }: Game): RegExp {
  const line = openingLine(play.state.phase.label).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(line.replaceAll(' ', '\\s+'));
}

/** The organizer's own words, posted by someone who is no player, or who hosts. */
export async function findDeathpost(
  game: Game,
  posts: readonly CopiedPost[],
  readings: Readings,
): Promise<CopiedPost | undefined> {
  const pause = createPause();
  const pattern = openingPattern(game);
  const mayOpen = (post: CopiedPost): boolean => {
    const author = readings.authorOf(post);
    return author.kind !== 'player' || hostsOf(game.info).some(({ seat }) => seat === author.seat);
  };
  for (const batch of batchesOf(new CountProgress(game, posts).unread)) {
    const deathpost = batch.find((post) => pattern.test(post.words) && mayOpen(post));
    if (deathpost) return deathpost;
    await pause();
  }
  return undefined;
}

/** The posts that the count passes over to reach `place`. Only the latest matter: the rest may be a whole older game. */
export function passedOver(game: Game, posts: readonly CopiedPost[], place: number): CopiedPost[] {
  const passed = posts.slice(placeOf(posts, relayOf(game).through) + 1, place);
  return batchesOf(passed.reverse())[0] ?? [];
}

export function flagAsEarly(change: GameChange, posts: readonly CopiedPost[], readings: Readings, place: number): void {
  const { number: phase, label } = change.play.state.phase;
  const judge = new PostJudge(change, posts, readings);
  const text = `Posted before ${label} opened, so it does not count.`;
  for (const post of passedOver(change, posts, place)) {
    if (judge.sayingIn(post)) flag(post, { phase, text });
    judge.flagMisplaced(post);
  }
}

/** Sets where the open phase begins. */
export function openAt(change: GameChange, posts: readonly CopiedPost[], readings: Readings, first: CopiedPost): void {
  flagAsEarly(change, posts, readings, posts.indexOf(first));
  amendWindow(change, { first: first.serial });
}

export function openAtDeathpost(
  change: GameChange,
  posts: readonly CopiedPost[],
  readings: Readings,
  deathpost: CopiedPost,
): void {
  openAt(change, posts, readings, deathpost);
  const { outsiders, window, posted = 0 } = relayOf(change);
  amendRelay(change, {
    through: deathpost.serial,
    outsiders: [...new Set([...outsiders, deathpost.author])],
    posted: Math.max(posted, window.before?.cursor ?? 0),
  });
  amendWindow(change, { offset: offsetShownBy(deathpost, window.opened) });
}
