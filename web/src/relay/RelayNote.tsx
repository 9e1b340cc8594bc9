import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useGame } from '../game/context.ts';
import { Callout } from '../ui/States.tsx';

const HERE = {
  'sign-ups': 'The host has yet to deal.',
  confirming: 'The roles are dealt, and play begins when the host says.',
  playing: 'The count here is as fresh as the host’s last copy of it.',
  over: 'This is the organizer’s record of it.',
};

/** Tells whoever comes to a relay game's page where its talk is. */
export function RelayNote(): ReactElement {
  const { game, link } = useGame();
  const { threadUrl, summary, you } = game;
  return (
    <Callout tone="plain" icon="link">
      This game’s thread is{' '}
      {threadUrl ? (
        <a href={threadUrl} target="_blank" rel="noreferrer">
          on its forum
        </a>
      ) : (
        'on its forum'
      )}
      . {HERE[summary.stage]} {you?.host && <Link to={link('desk')}>Go to your desk.</Link>}
    </Callout>
  );
}
