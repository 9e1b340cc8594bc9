import type { ReactNode } from 'react';
import { counted } from '../../../../src/protocol/wording.ts';
import type { Answer } from '../../api/client.ts';
import { Button } from '../../ui/Button.tsx';
import { useGame } from '../context.ts';
import type { VoteAlone } from './draft.ts';

type Cap = NonNullable<Answer<'POST /games/:game/feeds/:feed/preview'>['cap']>;

/** How many posts the cap has left, and at the cap a way to cast a draft's vote and keep its words for later. */
export function CapLine({ cap: { left, votes }, onSend }: { cap: Cap; onSend: (votes: VoteAlone) => void }): ReactNode {
  const { game } = useGame();
  if (left > 0) return <p className="muted small">{`${counted(left, 'post')} left in ${game.table.phase?.label}.`}</p>;
  if (!votes) return null;
  return (
    <div className="row">
      <Button small variant="primary" icon="ballot" onClick={() => onSend(votes)}>
        Post only the vote
      </Button>
      <span className="muted small">The rest stays in your draft.</span>
    </div>
  );
}
