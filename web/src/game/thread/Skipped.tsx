import type { ReactElement } from 'react';
import type { Feed } from '../../../../src/protocol/api/games.ts';
import { counted } from '../../../../src/protocol/wording.ts';
import { Button } from '../../ui/Button.tsx';
import { Callout } from '../../ui/States.tsx';
import { markRead } from '../bookmarks.ts';
import { useGame } from '../context.ts';

export function Skipped({ feed, count, onGoBack }: { feed: Feed; count: number; onGoBack: () => void }): ReactElement {
  const { address } = useGame();
  return (
    <Callout tone="plain" icon="arrow-up">
      <div className="stack stack-tight">
        <p>You have skipped {counted(count, 'unread post')}.</p>
        <div className="row">
          <Button small onClick={onGoBack}>
            Go to the first
          </Button>
          <Button small onClick={() => markRead(address, feed.id, feed.posts)}>
            Mark all as read
          </Button>
        </div>
      </div>
    </Callout>
  );
}
