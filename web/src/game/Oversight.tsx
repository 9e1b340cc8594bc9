import { lazy, type ReactNode, Suspense } from 'react';
import type { Post } from '../../../src/protocol/api/posts.ts';
import { isModerator } from '../../../src/protocol/api/standing.ts';
import { THREAD } from '../../../src/protocol/feeds.ts';
import { useAccount } from '../api/session.ts';
import { ReportButton } from '../moderation/ReportButton.tsx';
import { Callout } from '../ui/States.tsx';
import { useGame } from './context.ts';

const acts = () => import('../moderation/game-acts.tsx');
const HideButton = lazy(async () => ({ default: (await acts()).HideButton }));
const RemovePostButton = lazy(async () => ({ default: (await acts()).RemovePostButton }));

export function HiddenNotice(): ReactNode {
  const { hidden } = useGame().game.summary;
  if (hidden === undefined) return null;
  return (
    <div className="hidden-notice">
      <Callout tone="warn" icon="eye-off">
        A moderator has hidden this game from all but its members. Reason: <bdi>{hidden}</bdi>
      </Callout>
    </div>
  );
}

export function GameOversight(): ReactNode {
  const { game, address } = useGame();
  const { id, kind, hidden } = game.summary;
  const moderates = isModerator(useAccount());
  if (kind === 'practice') return null;
  return (
    <div className="row">
      <ReportButton about={{ type: 'game', game: id, ...address.query }} label="Report this game" />
      <Suspense>{moderates && <HideButton game={id} hidden={hidden !== undefined} />}</Suspense>
    </div>
  );
}

/** A private post has no menu, so there the button is an icon beside it. */
export function ReportPost({ post, feed, onDone }: { post: Post; feed: string; onDone?: () => void }): ReactNode {
  const { game, address } = useGame();
  if (game.summary.kind === 'practice' || post.removed !== null || post.author === game.you?.name) return null;
  return (
    <ReportButton
      about={{ type: 'post', game: game.summary.id, feed, post: post.number, ...address.query }}
      label={feed === THREAD ? 'Report this post' : `Report post ${post.number}`}
      iconOnly={feed !== THREAD}
      onDone={onDone}
    />
  );
}

export function ModeratePost({ post, onDone }: { post: Post; onDone: () => void }): ReactNode {
  const { id, kind } = useGame().game.summary;
  const isOffered = isModerator(useAccount()) && post.removed === null && !['practice', 'imported'].includes(kind);
  return <Suspense>{isOffered && <RemovePostButton game={id} post={post.number} onDone={onDone} />}</Suspense>;
}
