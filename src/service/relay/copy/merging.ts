import type { Intake } from '../../../protocol/api/relay.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { GameChange } from '../../games/state/change.ts';
import { gistOf, isEarlier, matchArrivals } from './matching.ts';
import { type CopiedPost, excerptOf, flag } from './post.ts';
import type { IncomingPost } from './sources.ts';

const MOST_POSTS = 30_000;
const MOST_LETTERS = 20_000_000;

export type Merged = Pick<Intake, 'known' | 'edited'> & { added: CopiedPost[] };

/** Ids rise with time on every forum, and unlike numbers they outlast a deletion. */
function precedes(held: IncomingPost, post: IncomingPost): boolean {
  if (post.pasted) return !isEarlier(post, held);
  const [a = '', b = ''] = [held.id, post.id];
  if (!/^\d+$/.test(a) || !/^\d+$/.test(b)) return held.shown <= post.shown;
  return a.length === b.length ? a < b : a.length < b.length;
}

/** A source is in order, so each of its posts goes somewhere after the one before, which is at `previous`. */
function placeFor(arrival: IncomingPost, posts: readonly CopiedPost[], previous: number | undefined): number {
  if (previous === undefined) return posts.findLastIndex((held) => precedes(held, arrival)) + 1;
  let place = previous + 1;
  for (let held = posts[place]; held && precedes(held, arrival); held = posts[place]) place++;
  return place;
}

/** Takes what a later copy adds about a post, but never its words. */
function meetAgain(held: CopiedPost, arrival: IncomingPost): void {
  if (arrival.pasted) return;
  const { id, url, time, zoneless, timeShown, shown, joined } = arrival;
  held.shown = held.pasted ? shown : Math.min(held.shown, shown);
  held.pasted = undefined;
  held.id ??= id;
  held.url ??= url;
  held.joined ??= joined;
  if (!held.time || (held.zoneless && time && !zoneless)) Object.assign(held, { time, zoneless, timeShown });
}

function refuseIfFull(posts: readonly IncomingPost[]): void {
  if (posts.length <= MOST_POSTS && posts.reduce((sum, { words }) => sum + words.length, 0) <= MOST_LETTERS) return;
  const limits = `${MOST_POSTS.toLocaleString('en')} posts, and ${MOST_LETTERS / 1e6} million characters`;
  throw new Refusal('too-large', `A game keeps at most ${limits}. Add only the pages of the open phase.`);
}

/** Puts the posts of one source in their places. Those that are `fresh` are new, whatever they look like. */
export function merge(
  change: GameChange,
  posts: CopiedPost[],
  arrivals: readonly IncomingPost[],
  fresh: boolean,
): Merged {
  const phase = change.play.state.phase.number;
  const matches = fresh && arrivals[0]?.pasted ? [] : matchArrivals(posts, arrivals);
  refuseIfFull([...posts, ...arrivals.filter((_, index) => !matches[index])]);
  const merged: Merged = { added: [], known: 0, edited: 0 };
  for (const [index, arrival] of arrivals.entries()) {
    const held = matches[index];
    if (!held) continue;
    meetAgain(held, arrival);
    merged.known++;
    if (gistOf(held) === gistOf(arrival)) continue;
    merged.edited++;
    flag(held, phase, `Edited, and not counted again. Another copy reads: “${excerptOf(arrival.words)}”`);
  }

  let serial = posts.reduce((most, post) => Math.max(most, post.serial), 0);
  const firstKnown = matches.findIndex(Boolean);
  let place: number | undefined;
  for (const [index, arrival] of arrivals.entries()) {
    if (matches[index]) continue;
    // Pasted lines above those that are known are older than the whole copy.
    place = arrival.pasted && index < firstKnown ? index : placeFor(arrival, posts, place);
    const shown = arrival.pasted ? (posts[place - 1]?.shown ?? 0) + 1 : arrival.shown;
    const post = { ...arrival, serial: ++serial, number: shown, shown, arrived: change.now, arrivedIn: phase };
    posts.splice(place, 0, post);
    merged.added.push(post);
  }
  return merged;
}

/** Numbers clash after a deletion, or when the game moves to a new thread. Those not yet read are pushed up to fit. */
export function renumber(posts: readonly CopiedPost[], from: number): void {
  let highest = posts.slice(0, from).reduce((most, { number }) => Math.max(most, number), -1);
  for (const post of posts.slice(from)) {
    highest = Math.max(post.shown, highest + 1);
    post.number = highest;
  }
}
