import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import type { Feed } from '../../../../src/protocol/api/games.ts';
import type { Post } from '../../../../src/protocol/api/posts.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { LocalTime } from '../../ui/Time.tsx';
import { useDraft } from '../composer/draft.ts';
import { quoteOf } from '../composer/writing.ts';
import { useGame, usePermalink } from '../context.ts';
import { ReportPost } from '../Oversight.tsx';
import { PersonLink } from '../players/PersonLink.tsx';
import { AsCounted } from '../votes/AsCounted.tsx';
import { useFilter } from './FilterBar.tsx';
import { OrganizerPost } from './OrganizerPost.tsx';
import { PostBody } from './PostBody.tsx';
import { PostMenu } from './PostMenu.tsx';

type PostProps = { post: Post; feed: Feed };

const marks = {
  post: null,
  organizer: null,
  'last-words': (
    <Badge tone="accent" icon="skull">
      Last words
    </Badge>
  ),
  ghost: <Badge icon="ghost">Ghost</Badge>,
  announcement: (
    <Badge tone="info" icon="megaphone">
      Announcement
    </Badge>
  ),
};

export function PostView({ post, feed, linked }: PostProps & { linked: boolean }): ReactElement {
  const { game } = useGame();
  const byline = (
    <p className="post-byline">
      {post.notice?.type !== 'host-acted' && <span className="kicker">{post.author}</span>}
      <Stamp post={post} feed={feed} />
    </p>
  );
  const content = post.notice ? (
    <OrganizerPost
      notice={post.notice}
      feed={feed.id}
      byline={byline}
      current={post.phase === game.table.phase?.label}
    />
  ) : (
    <Spoken post={post} feed={feed} />
  );
  return (
    <article
      id={`post-${post.number}`}
      className="post"
      data-number={post.number}
      data-kind={post.kind}
      data-linked={linked}
      data-own={post.kind !== 'organizer' && post.author === game.you?.name}
      aria-label={`Post ${post.number} by ${post.author}`}
      tabIndex={-1}
    >
      {post.notice?.type === 'counted' ? (
        <AsCounted phase={post.phase} ballot={post.notice.ballot}>
          {content}
        </AsCounted>
      ) : (
        content
      )}
    </article>
  );
}

function Stamp({ post, feed }: PostProps): ReactElement {
  const permalink = usePermalink();
  // Back from a search hit leads to the results.
  const isHit = useFilter() !== null;
  return (
    <span className="post-stamp">
      {feed.kind === 'thread' && (
        <Link to={permalink(post.number)} replace={!isHit}>
          #{post.number}
        </Link>
      )}
      <LocalTime time={post.time} />
    </span>
  );
}

function Spoken({ post, feed }: PostProps): ReactElement {
  const { game } = useGame();
  const [menuOpen, setMenuOpen] = useState(false);
  const author = game.members.find(({ name }) => name === post.author);
  const dead = post.seat !== null && Boolean(game.table.seats[post.seat]?.death);
  return (
    <>
      <header className="post-head">
        <Avatar name={post.author} dead={dead} />
        <div className="post-who">
          <p className="row">
            <PersonLink className="post-author" name={post.author} />
            {author?.bot && <Badge icon="robot">Bot</Badge>}
            {author?.host && post.seat === null && post.kind === 'post' && <Badge tone="info">Host</Badge>}
            {author?.standing === 'replaced' && <Badge>Replaced</Badge>}
            {marks[post.kind] ?? (dead && <Badge>Dead</Badge>)}
          </p>
          <Stamp post={post} feed={feed} />
        </div>
        {feed.writable && post.removed === null && <QuoteButton post={post} feed={feed} />}
        {feed.kind === 'thread' && (
          <IconButton
            icon="more"
            label={`More on post ${post.number}`}
            aria-haspopup="dialog"
            onClick={() => setMenuOpen(true)}
          />
        )}
        {feed.kind !== 'thread' && <ReportPost post={post} feed={feed.id} />}
      </header>
      <PostBody post={post} />
      {menuOpen && <PostMenu post={post} onClose={() => setMenuOpen(false)} />}
    </>
  );
}

function QuoteButton({ post, feed }: PostProps): ReactElement {
  const { add } = useDraft(feed.id);
  function quote(): void {
    const selection = getSelection();
    const within = document.getElementById(`post-${post.number}`)?.contains(selection?.anchorNode ?? null);
    add(quoteOf(post, feed.kind === 'thread', within ? String(selection) : ''));
  }
  return <IconButton icon="quote" label={`Quote post ${post.number}`} onClick={quote} />;
}
