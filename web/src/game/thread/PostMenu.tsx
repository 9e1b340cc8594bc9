import type { ReactElement } from 'react';
import type { Post } from '../../../../src/protocol/api/posts.ts';
import { THREAD } from '../../../../src/protocol/feeds.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { CopyButton } from '../../ui/Copy.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useGame, usePermalink } from '../context.ts';
import { DeskButton } from '../desk/DeskButton.tsx';
import { isOffered } from '../desk/offers.ts';
import { ModeratePost, ReportPost } from '../Oversight.tsx';
import { CountAsOf } from '../votes/CountAsOf.tsx';

export function PostMenu({ post, onClose }: { post: Post; onClose: () => void }): ReactElement {
  const { game, link } = useGame();
  const permalink = usePermalink();
  return (
    <Sheet title={`Post ${post.number}`} onClose={onClose}>
      <div className="row">
        <CopyButton small text={location.origin + permalink(post.number)}>
          Copy link
        </CopyButton>
        {post.seat !== null && (
          <ButtonLink small icon="filter" to={link('', { seats: String(post.seat) })} onClick={onClose}>
            Only {post.author}’s posts
          </ButtonLink>
        )}
        {isOffered(game, 'remove-post') && post.kind !== 'organizer' && post.removed === null && (
          <DeskButton
            label="Remove this post"
            icon="trash"
            danger
            explain="Everyone sees that it was removed, and why. A vote in it still counts."
            action={({ reason }) => ({ action: 'remove-post', post: post.number, reason })}
            onDone={onClose}
          />
        )}
        <ReportPost post={post} feed={THREAD} onDone={onClose} />
        <ModeratePost post={post} onDone={onClose} />
      </div>
      <CountAsOf post={post} onLeave={onClose} />
    </Sheet>
  );
}
