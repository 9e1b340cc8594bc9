import { type ReactElement, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Game } from '../../../../src/protocol/api/games.ts';
import type { Move } from '../../../../src/protocol/declaration.ts';
import type { SeatId } from '../../../../src/protocol/setup.ts';
import { livingAt } from '../../../../src/view/table.ts';
import { Button } from '../../ui/Button.tsx';
import { Fold } from '../../ui/Card.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { Callout } from '../../ui/States.tsx';
import { useGame } from '../context.ts';
import { rivalsOf, standingMove } from '../moves.ts';
import { nameOf } from '../names.ts';
import { SeatPicker } from '../players/SeatPicker.tsx';
import { useDraft } from './draft.ts';
import { worded } from './writing.ts';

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
  // It opens on an order that is still to give, so that a hurried tap does not replace a partner's kill.
  const open = aimed.find((move) => !move.slot || !game.hand || !standingMove(game.hand, move));
  const [act, setAct] = useState(open?.act);
  const move = aimed.find((other) => other.act === act) ?? aimed[0];
  const you = game.hand?.seat ?? 0;
  const standing = move && game.hand && standingMove(game.hand, move);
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

  function write(chosen: Move, words: string, targets: SeatId[] = []): void {
    const names = targets.map((seat) => nameOf(game, seat));
    // The dialog hands the focus back as it closes, which must come before the composer takes it.
    flushSync(() => onClose(true));
    pick(
      chosen.act,
      worded(words, nameOf(game, you), ...names),
      rivalsOf(moves, chosen).map(({ act }) => act),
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
      {move?.atOnce && <Callout tone="warn">This is done as soon as you send it, and cannot be taken back.</Callout>}
      {move && <Targets key={move.act} move={move} onPick={(targets) => write(move, wordsOf(game, move), targets)} />}
      <div className="row">
        {moves
          .filter((other) => other.act === move?.act && other !== move)
          .map((other) => (
            <Button key={other.kind} onClick={() => write(other, other.words)}>
              {other.label}
            </Button>
          ))}
        {standing?.withdrawal && (
          <Button onClick={() => write(standing, standing.withdrawal ?? '')}>Take back: {standing.label}</Button>
        )}
      </div>
      <p className="muted small">This writes the words for you. Nothing counts until you send them.</p>
    </Sheet>
  );
}

/** Asks for as many players as a move names: none, one or two. */
function Targets({ move, onPick }: { move: Move; onPick: (targets: SeatId[]) => void }): ReactElement {
  const { table, hand } = useGame().game;
  const [first, setFirst] = useState<SeatId[]>([]);
  const { label, targets = 1, excludesSelf } = move;
  if (targets === 0) {
    return (
      <Button variant="primary" onClick={() => onPick([])}>
        Yes, {label.toLowerCase()}
      </Button>
    );
  }

  function choose(seat: SeatId): void {
    if (first.includes(seat)) setFirst([]);
    else if (first.length + 1 < targets) setFirst([seat]);
    else onPick([...first, seat]);
  }

  return (
    <SeatPicker
      label={`${label}: ${targets === 1 ? 'who' : first.length === 0 ? 'who first' : 'and who else'}?`}
      seats={livingAt(table).filter((seat) => !excludesSelf || seat !== hand?.seat)}
      chosen={targets === 2 ? first : undefined}
      onPick={choose}
    />
  );
}

function wordsOf({ table, hand }: Game, move: Move): string {
  const count = table.counts.find(({ ballot }) => ballot.id === move.act);
  if (!count?.ballot.needsUnvote || move.channel !== 'thread' || move.kind !== 'vote') return move.words;
  const standing = count.votes.some(({ voter, weight }) => voter === hand?.seat && weight > 0);
  return standing ? `${count.ballot.words.unvote}\n${move.words}` : move.words;
}
