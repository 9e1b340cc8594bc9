import type { ReactElement, ReactNode } from 'react';
import type { Post } from '../../../../src/protocol/api/posts.ts';
import type { PublicNotice } from '../../../../src/protocol/notice.ts';
import { Icon } from '../../ui/Icon.tsx';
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
      return <Story story={notice} byline={byline} />;
    case 'counted':
      return (
        <div className="final-count stack stack-tight">
          {byline}
          <Count label={`Final count: ${notice.label}`} votes={notice.votes} elected={notice.elected} />
        </div>
      );
    case 'letter':
      return (
        <div className="letter stack stack-tight">
          {byline}
          <h3>{notice.title}</h3>
          <p>{notice.text}</p>
        </div>
      );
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

function Story({
  story,
  byline,
}: {
  story: Extract<PublicNotice, { type: 'story' }>;
  byline: ReactNode;
}): ReactElement {
  return (
    <div className="story">
      {byline}
      <h3>{story.title}</h3>
      <div className="story-text">
        {story.rewritten ? (
          <Markup text={story.text} />
        ) : (
          [...story.text.split(/\n\s*\n/).entries()].map(([place, paragraph]) => <p key={place}>{paragraph}</p>)
        )}
      </div>
      <ul className="story-summary plain-list" aria-label="In plain words">
        {story.summary.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
