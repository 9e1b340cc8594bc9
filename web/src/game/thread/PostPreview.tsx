import type { ReactElement } from 'react';
import { THREAD } from '../../../../src/protocol/feeds.ts';
import { useAnswer } from '../../api/queries.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Loaded } from '../../ui/States.tsx';
import { LocalTime } from '../../ui/Time.tsx';
import { POSTS } from '../cache.ts';
import { useGame, usePermalink } from '../context.ts';
import { OrganizerPost } from './OrganizerPost.tsx';
import { PostBody } from './PostBody.tsx';

export function PostPreview({ number, onClose }: { number: number; onClose: () => void }): ReactElement {
  const { address } = useGame();
  const permalink = usePermalink();
  const query = useAnswer(POSTS, {
    params: { ...address.params, feed: THREAD },
    query: { ...address.query, after: number - 1, before: number + 1 },
  });
  return (
    <Sheet title={`Post ${number}`} onClose={onClose}>
      <Loaded query={query}>
        {({ posts: [post] }) => {
          if (!post) return <p>There is no such post.</p>;
          const byline = (
            <p className="post-byline">
              <bdi className="post-author">{post.author}</bdi>
              <span className="post-stamp">
                {post.phase && <span>{post.phase}</span>}
                <LocalTime time={post.time} />
              </span>
            </p>
          );
          if (post.notice) return <OrganizerPost notice={post.notice} feed={THREAD} byline={byline} current={false} />;
          return (
            <div className="stack stack-tight">
              {byline}
              <PostBody post={post} />
            </div>
          );
        }}
      </Loaded>
      <div className="row">
        <ButtonLink small icon="arrow-right" to={permalink(number)} onClick={onClose}>
          Go to this post
        </ButtonLink>
      </div>
    </Sheet>
  );
}
