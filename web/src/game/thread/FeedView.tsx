import './posts.css';
import { Fragment, type ReactElement, type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import type { Feed } from '../../../../src/protocol/api/games.ts';
import { Button } from '../../ui/Button.tsx';
import { Empty, Failure, Loading } from '../../ui/States.tsx';
import { useOnScreen } from '../../ui/visibility.ts';
import { Composer } from '../composer/Composer.tsx';
import { KeptDraft } from '../composer/Unsent.tsx';
import { useGame } from '../context.ts';
import { useUnread } from '../seen.ts';
import { PostView } from './PostView.tsx';
import { type Place, useArrival, useKeptPlace } from './places.ts';
import { type Filter, useBookmark, usePosts } from './posts.ts';
import { Skipped } from './Skipped.tsx';
import { showPlace, useFollowing } from './scrolling.ts';

const POSTS_ABOVE = 8;

type FeedViewProps = {
  feed: Feed;
  filter?: Filter | null;
  /** The post that the address names, anew with each visit to it. */
  linked?: Place | null;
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
  const view = feed.kind === 'thread' && (resumes || filter) ? `${game.summary.id} ${JSON.stringify(filter)}` : null;
  const arrival = useArrival(view, linked);
  const opening = Math.min(arrival?.post ?? firstUnread, feed.posts);
  const [start, setStart] = useState(filter ? 0 : Math.max(0, opening - POSTS_ABOVE));
  const [goal, setGoal] = useState<Place | null>(
    arrival ?? (resumes && !filter && opening > 1 ? { post: opening } : null),
  );
  const [list, setList] = useState<HTMLElement | null>(null);
  const [end, setEnd] = useState<HTMLElement | null>(null);
  const query = usePosts(feed.id, start, filter);
  const { data: posts, hasNextPage, isFetching, isError, fetchNextPage } = query;
  const atEnd = useOnScreen(end);

  const { unread, skipped } = useUnread(game, feed);

  useBookmark(feed.id, filter ? null : list, posts);
  useKeptPlace(view, goal || !posts ? null : list);
  useFollowing(posts, !hasNextPage && !filter && resumes);

  useEffect(() => {
    if (arrival) setGoal(arrival);
  }, [arrival]);

  useLayoutEffect(() => {
    if (goal === null || !posts) return;
    const wanted = goal.isNew ? goal.post : Math.min(goal.post, feed.posts);
    if (wanted < 1 || posts.some(({ number }) => number === wanted)) {
      showPlace({ ...goal, post: wanted });
      const adrift = document.activeElement === document.body;
      if (adrift || linked?.post === wanted) document.getElementById(`post-${wanted}`)?.focus({ preventScroll: true });
      setGoal(null);
    } else if (isFetching) return;
    else if (!filter) setStart(Math.max(0, wanted - POSTS_ABOVE));
    else if (hasNextPage && !isError && (posts.at(-1)?.number ?? 0) < wanted) void fetchNextPage();
    else setGoal(null);
  }, [goal, posts, feed.posts, filter, linked, isFetching, isError, hasNextPage, fetchNextPage]);

  useEffect(() => {
    if (atEnd && hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [atEnd, hasNextPage, isFetching, isError, fetchNextPage]);

  async function showEarlier(): Promise<void> {
    const top = posts?.[0]?.number;
    await query.fetchPreviousPage();
    if (top) setGoal({ post: top });
  }

  const jump = !filter && !atEnd && resumes && posts && feed.posts > 1 && (
    <Button small icon="arrow-down" className="feed-jump" onClick={() => setGoal({ post: feed.posts })}>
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
      {posts && !hasNextPage && !filter && skipped > 0 && (
        <Skipped feed={feed} count={skipped} onGoBack={() => setGoal({ post: feed.read + 1 })} />
      )}
      {posts && !hasNextPage && !filter && children}
      <p className="visually-hidden" aria-live="polite">
        {feed.posts > knownAtFirst && !hasNextPage && `Post ${feed.posts} by ${posts?.at(-1)?.author}`}
      </p>
      <div className="feed-dock">
        {jump}
        {feed.writable ? (
          <Composer feed={feed} onPosted={(post) => filter || setGoal({ post: post.number, isNew: true })} />
        ) : (
          <KeptDraft feed={feed} />
        )}
      </div>
    </div>
  );
}
