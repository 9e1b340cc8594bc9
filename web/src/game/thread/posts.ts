import { type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { PAGE_SIZE } from '../../../../src/protocol/api/limits.ts';
import type { Post } from '../../../../src/protocol/api/posts.ts';
import { call } from '../../api/client.ts';
import { markSeen } from '../bookmarks.ts';
import { type Pages, POSTS, postsKey } from '../cache.ts';
import { useGame } from '../context.ts';

export type Filter = { seats?: string; search?: string };

/** A feed's posts after a number, growing at both ends. Pages may overlap, so they are flattened here. */
export function usePosts(feed: string, start: number, filter: Filter | null): UseInfiniteQueryResult<Post[]> {
  const { address } = useGame();
  return useInfiniteQuery({
    queryKey: [...postsKey(address, feed, filter ? 'filtered' : 'whole'), start, filter],
    queryFn: ({ pageParam: after }) =>
      call(POSTS, { params: { ...address.params, feed }, query: { ...address.query, ...filter, after } }),
    initialPageParam: start,
    getNextPageParam: ({ posts, later }, _, after) => (later ? (posts.at(-1)?.number ?? after) : undefined),
    getPreviousPageParam: ({ earlier }, _, after) =>
      earlier && after > 0 ? Math.max(0, after - PAGE_SIZE) : undefined,
    select: flattened,
    gcTime: 0,
  });
}

function flattened({ pages }: Pages): Post[] {
  return [...new Map(pages.flatMap(({ posts }) => posts.map((post) => [post.number, post] as const))).values()];
}

/** Moves the reader's bookmark as posts come on screen. */
export function useBookmark(feed: string, list: HTMLElement | null, posts: Post[] | undefined): void {
  const { address, game } = useGame();
  const member = game.you !== null;

  useEffect(() => {
    if (!list || !posts || !member) return;
    const observer = new IntersectionObserver(
      (entries) => {
        const shown = entries.filter(({ isIntersecting }) => isIntersecting);
        const numbers = shown.map(({ target }) => Number(target.getAttribute('data-number')));
        markSeen(address, feed, numbers);
      },
      { rootMargin: '0px 0px -80px' },
    );
    for (const post of list.querySelectorAll('[data-number]')) observer.observe(post);
    return () => observer.disconnect();
  }, [list, posts, member, address, feed]);
}
