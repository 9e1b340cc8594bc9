import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { GameSummary } from '../../../src/protocol/api/games.ts';
import { ORDER_OWED } from '../../../src/protocol/wording.ts';
import { Button } from '../ui/Button.tsx';
import { useRevealed } from '../ui/visibility.ts';

/** What a game waits for, less what would tell someone looking on that the player has a power. */
export function openDutiesOf({ waitsFor }: GameSummary): string[] {
  return waitsFor.filter((duty) => duty !== ORDER_OWED);
}

/** The same for every role until it is pressed. */
export function SealedDuty({ game }: { game: GameSummary }): ReactElement {
  const [open, setOpen] = useRevealed();
  const answer = game.waitsFor.includes(ORDER_OWED) ? (
    <Link to={`/games/${game.id}/private`}>Yes: give your order</Link>
  ) : (
    'No, none.'
  );
  return (
    <div className="row small case-file-sealed">
      <Button small variant="quiet" icon="lock" aria-expanded={open} onClick={() => setOpen(!open)}>
        Is an order due?
      </Button>
      <span aria-live="polite">{open && answer}</span>
    </div>
  );
}
