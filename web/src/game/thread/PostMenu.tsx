import { lazy, type ReactElement, Suspense, useState } from 'react';
import type { Post } from '../../../../src/protocol/api/posts.ts';
import { THREAD } from '../../../../src/protocol/feeds.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { CopyButton } from '../../ui/Copy.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { toast } from '../../ui/Toasts.tsx';
import { useDraft } from '../composer/draft.ts';
import { appended, quoteOf } from '../composer/writing.ts';
import { useGame, usePermalink } from '../context.ts';
import { DeskButton } from '../desk/DeskButton.tsx';
import { isOffered } from '../desk/offers.ts';
import { ModeratePost, ReportPost } from '../Oversight.tsx';
import { CountAsOf } from '../votes/CountAsOf.tsx';

const EditSheet = lazy(async () => ({ default: (await import('./EditSheet.tsx')).EditSheet }));

export function PostMenu({ post, onClose }: { post: Post; onClose: () => void }): ReactElement {
  const { game, link } = useGame();
  const permalink = usePermalink();
  const { draft, write } = useDraft(THREAD);
  const [editing, setEditing] = useState(false);
  const isStanding = post.removed === null;

  function quoteForLater(): void {
    write(appended(draft?.text ?? '', quoteOf(post, true, '')));
    toast(`Post ${post.number} is quoted in your draft.`);
    onClose();
  }

  if (editing) {
    return (
      <Suspense>
        <EditSheet post={post} onClose={onClose} />
      </Suspense>
    );
  }
  return (
    <Sheet title={`Post ${post.number}`} onClose={onClose}>
      <div className="row">
        <CopyButton small text={location.origin + permalink(post.number)}>
          Copy link
        </CopyButton>
        {isStanding && game.feeds.some(({ id, writable }) => id === THREAD && writable) && (
          <Button small icon="quote" onClick={quoteForLater}>
            Quote, and read on
          </Button>
        )}
        {isStanding &&
          isOffered(game, 'edit-post') &&
          post.kind === 'announcement' &&
          [game.you?.name, ...(game.you?.playedBy ?? [])].includes(post.author) && (
            <Button small icon="pencil" onClick={() => setEditing(true)}>
              Edit
            </Button>
          )}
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
