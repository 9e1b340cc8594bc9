import { type ReactNode, useState } from 'react';
import type { Feed, Game } from '../../../../src/protocol/api/games.ts';
import type { Move } from '../../../../src/protocol/declaration.ts';
import { roomFeed } from '../../../../src/protocol/feeds.ts';
import { Button } from '../../ui/Button.tsx';
import { useGame } from '../context.ts';
import { MovesSheet } from './MovesSheet.tsx';

/** What the viewer can declare in a feed now. */
export function movesIn({ hand, table }: Game, { id, kind }: Feed): Move[] {
  if (kind === 'thread') return hand?.voice === 'living' ? table.moves : [];
  return hand?.moves.filter(({ room }) => kind === 'pm' || (room && roomFeed(room) === id)) ?? [];
}

export function MovesButton({ feed, writing }: { feed: Feed; writing: boolean }): ReactNode {
  const { game } = useGame();
  const { hand, table } = game;
  const [open, setOpen] = useState(false);
  const moves = movesIn(game, feed);
  if (!hand || moves.length === 0) return null;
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
