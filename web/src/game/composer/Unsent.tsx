import type { ReactElement, ReactNode } from 'react';
import { Link, useMatch } from 'react-router';
import type { Feed } from '../../../../src/protocol/api/games.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyButton } from '../../ui/Copy.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Callout } from '../../ui/States.tsx';
import { useGame } from '../context.ts';
import { useDraft } from './draft.ts';
import { useFate } from './sending.ts';

/** Tells of a failed send whose composer is not on screen. It names no room. */
export function UnsentAlerts(): ReactElement[] {
  return useGame().game.feeds.map((feed) => <IfTried key={feed.id} feed={feed} />);
}

function IfTried({ feed }: { feed: Feed }): ReactNode {
  const { draft } = useDraft(feed.id);
  return (draft?.unanswered || draft?.failure) && <UnsentAlert feed={feed} />;
}

function UnsentAlert({ feed }: { feed: Feed }): ReactNode {
  const { unsealed } = useGame();
  const onThread = useMatch('/games/:id') !== null;
  const { problem, inDoubt } = useFate(feed);
  if (!problem || (feed.kind === 'thread' ? onThread : unsealed === feed.id)) return null;
  return (
    <p className="game-down">
      <Icon name="alert" size={16} /> Something you wrote {inDoubt ? 'may not have been' : 'was not'} sent.{' '}
      <DraftLink feed={feed}>See it</DraftLink>
    </p>
  );
}

type DraftLinkProps = { feed: Feed; className?: string; onFollow?: () => void; children: ReactNode };

export function DraftLink({ feed, className, onFollow, children }: DraftLinkProps): ReactElement {
  const { link, unseal } = useGame();
  const { call } = useDraft(feed.id);
  const isPrivate = feed.kind !== 'thread';
  function follow(): void {
    onFollow?.();
    if (isPrivate) unseal(feed.id);
    call();
  }
  return (
    <Link className={className} to={link(isPrivate ? 'private' : '')} onClick={follow}>
      {children}
    </Link>
  );
}

/** Stands in for the composer while its feed is closed to the draft's author. */
export function KeptDraft({ feed }: { feed: Feed }): ReactNode {
  const { draft, write } = useDraft(feed.id);
  const { problem } = useFate(feed);
  if (!draft?.text) return null;
  return (
    <div className="composer stack stack-tight">
      <Callout tone={problem ? 'bad' : 'plain'} role={problem ? 'alert' : undefined}>
        {problem ?? 'You cannot write here now.'} Your draft is kept, unsent.
      </Callout>
      <div className="composer-line">
        <textarea className="input" rows={1} readOnly aria-label="Your unsent draft" value={draft.text} />
        <CopyButton small text={draft.text} />
        <Button small onClick={() => write('')}>
          Discard
        </Button>
      </div>
    </div>
  );
}
