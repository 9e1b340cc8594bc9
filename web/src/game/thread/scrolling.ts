import { useLayoutEffect, useRef } from 'react';
import type { Post } from '../../../../src/protocol/api/posts.ts';
import type { Place } from './places.ts';

const BURST_MS = 4000;
const UNDER_THE_BAR = 100;

function showPost(number: number, block: ScrollLogicalPosition = 'start'): void {
  document.getElementById(`post-${number}`)?.scrollIntoView({ block });
}

export function showPlace({ post, top }: Place): void {
  if (top === undefined) showPost(post);
  else scrollBy({ top: topOf(post) - top, behavior: 'instant' });
}

/**
 * Keeps a reader who is at the end there as posts arrive, but never scrolls the first of a burst out of sight unread.
 * `live` is false while later pages are still to be read.
 */
export function useFollowing(posts: Post[] | undefined, live: boolean): void {
  const newest = useRef<number | null>(null);
  const burst = useRef({ first: 0, until: 0 });

  useLayoutEffect(() => {
    const before = newest.current;
    const last = live && posts ? (posts.at(-1)?.number ?? 0) : null;
    newest.current = last;
    if (before === null || last === null || last <= before) return;
    const top = topOf(before + 1);
    if (top < 0 || top > innerHeight) return;
    if (Date.now() > burst.current.until) burst.current = { first: before + 1, until: Date.now() + BURST_MS };
    showPost(last, 'nearest');
    if (topOf(burst.current.first) < UNDER_THE_BAR) showPost(burst.current.first);
  }, [posts, live]);
}

function topOf(post: number): number {
  return document.getElementById(`post-${post}`)?.getBoundingClientRect().top ?? -1;
}
