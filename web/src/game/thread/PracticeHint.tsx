import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Callout } from '../../ui/States.tsx';
import { useGame } from '../context.ts';

export function PracticeHint(): ReactNode {
  const { game, link } = useGame();
  const { phase, counts } = game.table;
  if (!phase) return null;
  const end = <strong>End {phase.label}</strong>;
  return (
    <Callout icon="robot">
      {game.hand?.voice === 'living' ? (
        <>
          The others are bots, and nobody is waiting. <Link to={link('private')}>See your role and orders</Link>
          {counts.length > 0 && ', cast a vote below'}, then press {end}.
        </>
      ) : (
        <>You are out, but the bots play on. Press {end} to see how it goes.</>
      )}
    </Callout>
  );
}
