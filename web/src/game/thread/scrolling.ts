import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { Post } from '../../../../src/protocol/api/posts.ts';

const STORY_HOLDS_MS = 4000;

export function showPost(number: number, block: ScrollLogicalPosition = 'start'): void {
  document.getElementById(`post-${number}`)?.scrollIntoView({ block });
}

export function useOnScreen(element: HTMLElement | null): boolean {
  const [onScreen, setOnScreen] = useState(false);
  useEffect(() => {
    if (!element) return;
    const observer = new IntersectionObserver((entries) => setOnScreen(entries.at(-1)?.isIntersecting ?? false));
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return onScreen;
}

/**
 * Keeps a reader who is at the end there as posts arrive, but stops at a story, so that the chatter after it does
 * not push it out of sight. `live` is false while later pages are still to be read.
 */
export function useFollowing(posts: Post[] | undefined, live: boolean): void {
  const newest = useRef<number | null>(null);
  const story = useRef({ number: 0, until: 0 });

  useLayoutEffect(() => {
    const before = newest.current;
    newest.current = live ? (posts?.at(-1)?.number ?? null) : null;
    const arrived = posts?.filter(({ number }) => before !== null && number > before) ?? [];
    const [first] = arrived;
    const top = first && document.getElementById(`post-${first.number}`)?.getBoundingClientRect().top;
    if (top === undefined || top > innerHeight || newest.current === null) return;
    const told = arrived.find(({ notice }) => notice?.type === 'story');
    if (told) story.current = { number: told.number, until: Date.now() + STORY_HOLDS_MS };
    if (Date.now() < story.current.until) showPost(story.current.number);
    else showPost(newest.current, 'nearest');
  }, [posts, live]);
}
