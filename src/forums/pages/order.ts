import type { PostTime } from '../thread.ts';
import type { ShownPage, ShownPost } from './engine.ts';

export type Timed = ShownPost & { when: PostTime };
export type Numbered = Timed & { number: number };

export type Ordered = {
  /** Oldest first. */
  posts: Numbered[];
  newestFirst: boolean;
  /** The page does not tell where its posts stand in the thread, so they are numbered from 1. */
  adrift: boolean;
};

/** A page's posts as they were made, whichever way its reader had them sorted. */
export function putInOrder(posts: readonly Timed[], page: ShownPage): Ordered {
  const printed = posts.flatMap(({ number }) => number ?? []);
  if (printed.length > 1 && everyPair(printed, (a, b) => a > b)) {
    return { posts: numbered(posts.toReversed(), page.firstNumber), newestFirst: true, adrift: false };
  }
  const placed = numbered(posts, page.firstNumber);
  const asShown = { posts: placed, newestFirst: false, adrift: false };
  if (!page.numberedByPlace) return asShown;
  const pinned = page.pinsOpeningPost && placed[0]?.number === 1 ? placed.slice(0, 1) : [];
  const rest = placed.slice(pinned.length);
  const newestFirst = rest.length > 1 ? everyPair(rest, isLater) : page.sortedNewestFirst === true;
  const isShuffled = !everyPair(rest, (a, b) => !(isLater(a, b) && a.when.time && b.when.time));
  if (!newestFirst && !isShuffled) return asShown;
  const { total } = page;
  if (newestFirst && total !== undefined && total >= (placed.at(-1)?.number ?? 0)) {
    const end = total + (page.pinsOpeningPost ? 2 : 1);
    const turned = rest.map((post) => ({ ...post, number: end - post.number })).reverse();
    return { posts: [...pinned, ...turned], newestFirst, adrift: false };
  }
  const sorted = newestFirst ? rest.toReversed() : rest.toSorted((a, b) => Number(a.id) - Number(b.id));
  return { posts: [...pinned, ...sorted].map((post, at) => ({ ...post, number: at + 1 })), newestFirst, adrift: true };
}

function numbered(posts: readonly Timed[], firstNumber = 1): Numbered[] {
  const known = posts.findIndex((post) => post.number !== undefined);
  let number = (known < 0 ? firstNumber : Math.max(0, (posts[known]?.number ?? 1) - known)) - 1;
  return posts.map((post) => {
    number = post.number ?? number + 1;
    return { ...post, number };
  });
}

/** A merged post has an id out of turn, and a change of clocks a time out of turn. Only both together are believed. */
function isLater(a: Timed, b: Timed): boolean {
  const [ours, theirs] = [a.when.time, b.when.time];
  return Number(a.id) > Number(b.id) && !(ours && theirs && ours < theirs);
}

function everyPair<T>(items: readonly T[], holds: (a: T, b: T) => boolean): boolean {
  return items.every((item, index) => index === 0 || holds(items[index - 1] as T, item));
}
