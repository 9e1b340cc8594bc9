import { MINUTE } from '../../context.ts';
import type { CopiedPost } from '../copy/post.ts';
import type { Window } from '../state.ts';

/** Every time zone is a whole number of these from UTC. */
const ZONE_STEP = 15 * MINUTE;

const wallClock = ({ time, zoneless }: CopiedPost): number | null => (time && zoneless ? Date.parse(`${time}Z`) : null);
const exactTime = ({ time, zoneless }: CopiedPost): number | null => (time && !zoneless ? Date.parse(time) : null);

/** Times are cut to the second or, on a forum that shows no seconds, to the minute. */
const slack = (time: number): number => (time % MINUTE === 0 ? MINUTE : 1000);

export function isSurelyBefore(post: CopiedPost, moment: number): boolean {
  const time = exactTime(post);
  return post.arrived < moment || (time !== null && time + slack(time) <= moment);
}

export function isSurelyAfter(post: CopiedPost, moment: number): boolean {
  return post.arrived >= moment && (exactTime(post) ?? -Infinity) >= moment;
}

/** The deathpost went up after its phase opened, and most likely within minutes, which gives the page's zone away. */
export function offsetShownBy(deathpost: CopiedPost, opened: number): number | null {
  const wall = wallClock(deathpost);
  return wall === null ? null : Math.floor((wall + MINUTE - opened) / ZONE_STEP) * ZONE_STEP;
}

/** When a post was made, at the earliest, or null if its source gives no hint. */
export function estimateOf(post: CopiedPost, { offset }: Window): number | null {
  const wall = wallClock(post);
  const time = wall !== null && offset !== null ? wall - offset : exactTime(post);
  return time === null ? null : Math.min(time, post.arrived);
}
