import type { ReactElement } from 'react';
import type { Feed } from '../../../../src/protocol/api/games.ts';
import { LONGEST_POST } from '../../../../src/protocol/api/limits.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/States.tsx';
import { useGame } from '../context.ts';
import { CapLine } from './CapLine.tsx';
import { useDraft, type VoteAlone } from './draft.ts';
import { usePreview } from './preview.ts';
import { Receipts } from './Receipts.tsx';
import type { Fate } from './sending.ts';

type VerdictsProps = { feed: Feed; fate: Fate; open: boolean; onSendVote: (votes: VoteAlone) => void };

/** What a draft will do, while its composer is `open`; and, always, what went wrong with the last send. */
export function Verdicts({ feed, fate, open, onSendVote }: VerdictsProps): ReactElement {
  const { table, hand } = useGame().game;
  const { draft, write, renew } = useDraft(feed.id);
  const text = draft?.text ?? '';
  const { preview, isStale } = usePreview(feed);
  const refusal = fate.problem ? null : preview?.refusal;
  const isTooLong = text.length > LONGEST_POST;
  const isCurrent = draft?.phase === (table.phase?.number ?? 0);
  const declares = preview?.receipts.some(({ said, counted }) => said && (counted || feed.kind !== 'room'));
  const isPosthumous = feed.kind === 'thread' && hand && hand.voice !== 'living';
  const isLate = text !== '' && !isCurrent && table.phase && (declares || isPosthumous);
  const receipts = isLate ? [] : (preview?.receipts ?? []);
  // The preview of words that have been posted already would offer to post them again.
  const foretells = open && !fate.inDoubt && !draft?.postedAs;

  return (
    <div className="composer-verdicts" aria-live="polite">
      {foretells && !isLate && preview?.cap && (
        <div inert={isStale}>
          <CapLine cap={preview.cap} onSend={onSendVote} />
        </div>
      )}
      {fate.problem && (
        <Callout tone="bad" role="alert">
          {fate.problem}
        </Callout>
      )}
      {draft?.postedAs && (
        <Callout tone="warn">
          <p>An earlier form of this was posted, as #{draft.postedAs}. Your changes to it were not.</p>
          <Button small icon="trash" onClick={() => write('')}>
            Discard this draft
          </Button>
        </Callout>
      )}
      {isCurrent && <Receipts receipts={draft.missed ?? []} feed={feed.id} sent />}
      {foretells && isLate && (
        <Callout tone="warn">
          <p>You wrote this in a phase that has closed, so it will not be sent as it is. Read what happened first.</p>
          <Button small icon="check" onClick={renew}>
            Use it in {table.phase?.label}
          </Button>
        </Callout>
      )}
      {foretells && !isTooLong && (receipts.length > 0 || refusal) && (
        <div className="composer-forecast" data-stale={isStale}>
          <Receipts receipts={receipts} feed={feed.id} />
          {refusal && <Callout tone="warn">{refusal}</Callout>}
        </div>
      )}
      {foretells && isTooLong && <Callout tone="warn">{tooLong(text)}</Callout>}
    </div>
  );
}

function tooLong({ length }: string): string {
  return `A post holds ${LONGEST_POST.toLocaleString()} characters, and this has ${length.toLocaleString()}. Split it in two.`;
}
