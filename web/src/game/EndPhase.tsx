import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Feed } from '../../../src/protocol/api/games.ts';
import { readDevice } from '../api/device.ts';
import { Button } from '../ui/Button.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { toast } from '../ui/Toasts.tsx';
import { type Draft, draftName } from './composer/draft.ts';
import { movesIn } from './composer/MovesButton.tsx';
import { DraftLink } from './composer/Unsent.tsx';
import { useGame, usePermalink } from './context.ts';
import { useDesk } from './desk/DeskButton.tsx';

/** Ends a phase of a practice game, and leads to what the organizer has to say about it. */
export function EndPhase(): ReactNode {
  const { game } = useGame();
  const navigate = useNavigate();
  const permalink = usePermalink();
  const desk = useDesk();
  const [unsent, setUnsent] = useState<Feed | null>(null);
  const { phase } = game.table;
  if (!phase) return null;
  const result = permalink((game.feeds.find(({ kind }) => kind === 'thread')?.posts ?? 0) + 1);

  function end(number: number): void {
    setUnsent(null);
    desk.mutateAsync({ action: 'end-phase', phase: number, reason: '' }).then(
      () => navigate(result, { replace: true }),
      (error: Error) => toast(error.message, 'bad'),
    );
  }

  function holdsDraft(feed: Feed): boolean {
    const counts = feed.writable && (feed.kind !== 'room' || movesIn(game, feed).length > 0);
    const draft = counts ? readDevice<Draft>(draftName(game, feed.id)) : null;
    return Boolean(draft?.text.trim() && draft.phase === phase?.number);
  }

  function ask(number: number): void {
    const feed = game.feeds.findLast(holdsDraft);
    if (feed) setUnsent(feed);
    else end(number);
  }

  return (
    <>
      <Button
        variant="primary"
        small
        icon="skip"
        className="game-end-phase"
        busy={desk.isPending}
        onClick={() => ask(phase.number)}
      >
        End {phase.label}
      </Button>
      {unsent && (
        <Sheet title="You have not sent your draft" onClose={() => setUnsent(null)}>
          <p>A vote or an order counts only once it is sent. If {phase.label} ends now, yours does nothing.</p>
          <div className="row">
            <DraftLink feed={unsent} className="button button-primary" onFollow={() => setUnsent(null)}>
              Back to the draft
            </DraftLink>
            <Button onClick={() => end(phase.number)}>End without it</Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
