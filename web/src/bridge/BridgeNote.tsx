import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useGame } from '../game/context.ts';
import { Callout } from '../ui/States.tsx';

/** Tells whoever comes to a bridged game's page where it is played. */
export function BridgeNote(): ReactElement {
  const { game, link } = useGame();
  const { threadUrl, summary, you } = game;
  return (
    <Callout tone="plain" icon="link">
      {threadUrl ? (
        <>
          This game {summary.stage === 'over' ? 'was' : 'is'} played{' '}
          <a href={threadUrl} target="_blank" rel="noreferrer">
            in its own community
          </a>
          {summary.stage === 'sign-ups' ? ', and players sign up there.' : '. This is the organizer’s record of it.'}
        </>
      ) : (
        'This game is to be played on Discord or a forum, and its host has yet to open it there.'
      )}{' '}
      {you?.host && <Link to={link('desk')}>Go to your desk.</Link>}
    </Callout>
  );
}
