import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { Callout } from '../../ui/States.tsx';
import { useGame } from '../context.ts';

export function PracticeHint(): ReactNode {
  const { game, link } = useGame();
  const { phase, counts } = game.table;
  if (!phase) return null;
  const end = <strong>End {phase.label}</strong>;
  const toPrivate = (words: string): ReactElement => <Link to={link('private')}>{words}</Link>;
  const hasVote = counts.length > 0;

  function hint(): ReactElement {
    if (game.hand?.voice === 'last-words') return <>You are out, with one post of last words. Then press {end}.</>;
    if (game.hand?.voice !== 'living') {
      return (
        <>
          You are out, but the bots play on. Press {end}, or {toPrivate('see every role from the graveyard')}.
        </>
      );
    }
    if (phase?.number === 1) {
      return (
        <>
          You play as <strong>{game.you?.name}</strong>. The others are bots, and nobody is waiting.{' '}
          {toPrivate('See your role and orders')}
          {hasVote && ', cast a vote below'}, then press {end}.
        </>
      );
    }
    if (!hasVote)
      return (
        <>
          If your role acts now, {toPrivate('give your order')}. Then press {end}.
        </>
      );
    return (
      <>
        Press <strong>Vote</strong>, or argue: the bots answer when you name them, and weigh any role that you claim.{' '}
        {toPrivate('Check your results and orders')}, then press {end}.
      </>
    );
  }

  return <Callout icon="robot">{hint()}</Callout>;
}
