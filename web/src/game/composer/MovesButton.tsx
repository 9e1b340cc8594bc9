import { type ReactElement, type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Feed, Game } from '../../../../src/protocol/api/games.ts';
import type { Move } from '../../../../src/protocol/declaration.ts';
import type { SeatId } from '../../../../src/protocol/setup.ts';
import { livingAt } from '../../../../src/view/table.ts';
import { Button } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Card.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useGame } from '../context.ts';
import { nameOf } from '../names.ts';
import { SeatPicker } from '../players/SeatPicker.tsx';
import { useDraft } from './draft.ts';
import { worded } from './writing.ts';

export function MovesButton({ feed, writing }: { feed: Feed; writing: boolean }): ReactNode {
  const { hand, table } = useGame().game;
  const [open, setOpen] = useState(false);
  const moves = (feed.kind === 'thread' ? table.moves : feed.kind === 'pm' && hand?.moves) || [];
  if (hand?.voice !== 'living' || moves.length === 0) return null;
  const votes = moves.some(({ kind }) => kind === 'vote');
  const unvoted = table.counts.some((count) => !count.votes.some(({ voter }) => voter === hand.seat));
  const owed = !writing && feed.kind === 'thread' && unvoted;
  return (
    <>
      <Button
        small
        variant={owed ? 'primary' : undefined}
        icon={votes ? 'ballot' : 'target'}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {votes ? 'Vote' : 'Order'}
      </Button>
      {open && <MovesSheet moves={moves} feed={feed.id} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Writes a move into a feed's draft, in the rulebook's own words. Nothing is sent. */
export function MovesSheet({
  moves,
  feed,
  onClose,
}: {
  moves: Move[];
  feed: string;
  onClose: (written: boolean) => void;
}): ReactElement {
  const { game } = useGame();
  const { pick } = useDraft(feed);
  const aimed = moves.filter(({ kind }) => kind === 'vote' || kind === 'order');
  const [act, setAct] = useState(aimed[0]?.act);
  const move = aimed.find((other) => other.act === act) ?? aimed[0];
  const you = game.hand?.seat ?? 0;
  const bluffable = aimed.filter(({ kind, channel }) => kind === 'order' && channel === 'thread');
  const foremost = aimed.filter((other) => !bluffable.includes(other));

  function choices(offered: Move[]): ReactElement {
    return (
      <div className="row">
        {offered.map((other) => (
          <Button
            key={other.act}
            small
            icon={other.kind === 'vote' ? 'ballot' : undefined}
            aria-pressed={other === move}
            onClick={() => setAct(other.act)}
          >
            {other.label}
          </Button>
        ))}
      </div>
    );
  }

  function write(chosen: Move, target?: SeatId): void {
    // The dialog hands the focus back as it closes, which must come before the composer takes it.
    flushSync(() => onClose(true));
    pick(
      chosen.act,
      worded(wordsOf(game, chosen), nameOf(game, you), target === undefined ? '' : nameOf(game, target)),
    );
  }

  return (
    <Sheet title={move?.kind === 'order' ? 'Give an order' : 'Cast a vote'} onClose={() => onClose(false)}>
      {foremost.length > 1 && choices(foremost)}
      {bluffable.length > 0 && <Fold title="Give an order in public, or bluff one">{choices(bluffable)}</Fold>}
      {move?.kind === 'order' && move.channel === 'thread' && (
        <p className="muted small">
          Everyone will read this. Anyone may post it, and a bluff looks like the real thing.
        </p>
      )}
      {move && (
        <SeatPicker
          label={`${move.label}: who?`}
          seats={livingAt(game.table).filter((seat) => !move.excludesSelf || seat !== you)}
          onPick={(target) => write(move, target)}
        />
      )}
      <div className="row">
        {moves
          .filter((other) => other.act === move?.act && other !== move)
          .map((other) => (
            <Button key={other.kind} onClick={() => write(other)}>
              {other.label}
            </Button>
          ))}
      </div>
      <p className="muted small">This writes the words for you. Nothing counts until you send them.</p>
    </Sheet>
  );
}

function wordsOf({ table, hand }: Game, move: Move): string {
  const count = table.counts.find(({ ballot }) => ballot.id === move.act);
  if (!count?.ballot.needsUnvote || move.channel !== 'thread' || move.kind !== 'vote') return move.words;
  const standing = count.votes.some(({ voter, weight }) => voter === hand?.seat && weight > 0);
  return standing ? `${count.ballot.words.unvote}\n${move.words}` : move.words;
}
