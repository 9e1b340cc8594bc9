import type { ReactNode } from 'react';
import type { Post } from '../../../../src/protocol/api/posts.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Letter, StoryCard } from '../../wording/cards.tsx';
import { ReceiptLine } from '../composer/Receipts.tsx';
import { Count } from '../votes/Count.tsx';
import { Markup } from './Markup.tsx';

type OrganizerPostProps = {
  notice: NonNullable<Post['notice']>;
  feed: string;
  byline: ReactNode;
  /** Whether it was said in the phase now open. */
  current: boolean;
};

export function OrganizerPost({ notice, feed, byline, current }: OrganizerPostProps): ReactNode {
  switch (notice.type) {
    case 'story':
      return (
        <StoryCard story={notice} byline={byline}>
          {notice.rewritten && <Markup text={notice.text} />}
        </StoryCard>
      );
    case 'counted':
      return (
        <div className="final-count stack stack-tight">
          {byline}
          <Count label={`Final count: ${notice.label}`} votes={notice.votes} elected={notice.elected} />
        </div>
      );
    case 'letter':
      return <Letter letter={notice} byline={byline} />;
    case 'receipt':
      return <ReceiptLine receipt={current ? notice.receipt : { ...notice.receipt, mends: [] }} feed={feed} sent />;
    case 'host-acted':
      return (
        <div className="host-act">
          <Icon name="gavel" />
          <div>
            <p>
              <strong>{notice.text}</strong> {notice.reason && <q>{notice.reason}</q>}
            </p>
            {byline}
          </div>
        </div>
      );
    default:
      return null;
  }
}
