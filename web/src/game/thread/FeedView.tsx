import './posts.css';
import { Fragment, type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import type { Feed } from '../../../../src/protocol/api/games.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty, Failure, Loading } from '../../ui/States.tsx';
import { Composer } from '../composer/Composer.tsx';
import { useGame } from '../context.ts';
import { PostView } from './PostView.tsx';
import { type Filter, useBookmark, usePosts } from './posts.ts';
import { showPost, useFollowing, useOnScreen } from './scrolling.ts';

const POSTS_ABOVE = 8;

type FeedViewProps = {
  feed: Feed;
  filter?: Filter | null;
  /** The post that the address names, anew with each visit to it. */
  linked?: { post: number } | null;
  /** Whether to open at the first unread post, rather than leave the page where it is. */
  resumes?: boolean;
  empty: string;
  /** Goes after the newest post. */
  children?: ReactNode;
};

export function FeedView({
  feed,
  filter = null,
  linked = null,
  resumes = true,
  empty,
  children,
}: FeedViewProps): ReactElement {
  const { game } = useGame();
  const [firstUnread] = useState(feed.read + 1);
  const [knownAtFirst] = useState(feed.posts);
  const opening = Math.min(linked?.post ?? firstUnread, feed.posts);
  const [start, setStart] = useState(filter ? 0 : Math.max(0, opening - POSTS_ABOVE));
  const [goal, setGoal] = useState(resumes && !filter && opening > 1 ? opening : null);
  const [list, setList] = useState<HTMLElement | null>(null);
  const [end, setEnd] = useState<HTMLElement | null>(null);
  const query = usePosts(feed.id, start, filter);
  const { data: posts, hasNextPage, isFetching, isError, fetchNextPage } = query;
  const atEnd = useOnScreen(end);

  useBookmark(feed.id, filter ? null : list, posts);
  useFollowing(posts, !hasNextPage && !filter && resumes);

  useEffect(() => {
    if (linked) setGoal(linked.post);
  }, [linked]);

  useLayoutEffect(() => {
    if (goal === null || !posts) return;
    const wanted = Math.min(goal, feed.posts);
    if (filter || wanted < 1 || posts.some(({ number }) => number === wanted)) {
      showPost(wanted);
      const adrift = document.activeElement === document.body;
      if (adrift || linked?.post === wanted) document.getElementById(`post-${wanted}`)?.focus({ preventScroll: true });
      setGoal(null);
    } else if (!isFetching) setStart(Math.max(0, wanted - POSTS_ABOVE));
  }, [goal, posts, feed.posts, filter, linked, isFetching]);

  useEffect(() => {
    if (atEnd && hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [atEnd, hasNextPage, isFetching, isError, fetchNextPage]);

  async function showEarlier(): Promise<void> {
    const top = posts?.[0]?.number ?? null;
    await query.fetchPreviousPage();
    setGoal(top);
  }

  const unread = game.you ? feed.posts - feed.read : 0;
  const jump = !filter && !atEnd && resumes && posts && feed.posts > 1 && (
    <Button small icon="arrow-down" className="feed-jump" onClick={() => setGoal(feed.posts)}>
      {unread > 0 ? `Latest · ${unread} unread` : 'Latest'}
    </Button>
  );

  return (
    <div className="feed">
      {query.hasPreviousPage && (
        <Button icon="chevron-up" busy={query.isFetchingPreviousPage} onClick={showEarlier}>
          Earlier posts
        </Button>
      )}
      {!posts && (query.error ? <Failure error={query.error} onRetry={() => query.refetch()} /> : <Loading />)}
      {posts?.length === 0 && <Empty icon={filter ? 'search' : 'speech'} title={empty} />}
      <div className="feed-posts" ref={setList}>
        {posts?.map((post, index) => (
          <Fragment key={post.number}>
            {post.phase && post.phase !== posts[index - 1]?.phase && <p className="feed-phase">{post.phase}</p>}
            {post.number === firstUnread && firstUnread > 1 && firstUnread <= knownAtFirst && (
              <p className="feed-unread">Unread from here</p>
            )}
            <PostView post={post} feed={feed} linked={post.number === linked?.post} />
          </Fragment>
        ))}
        <div ref={setEnd} className="feed-end" />
      </div>
      {hasNextPage && (
        <Button icon="chevron-down" busy={query.isFetchingNextPage} onClick={() => fetchNextPage()}>
          Later posts
        </Button>
      )}
      {posts && !hasNextPage && !filter && children}
      <p className="visually-hidden" aria-live="polite">
        {feed.posts > knownAtFirst && !hasNextPage && `Post ${feed.posts} by ${posts?.at(-1)?.author}`}
      </p>
      <div className="feed-dock">
        {jump}
        {feed.writable && <Composer feed={feed} onPosted={(post) => filter || setGoal(post.number)} />}
      </div>
    </div>
  );
}
