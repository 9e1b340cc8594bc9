import type { ReactNode } from 'react';
import type { Game } from '../../../../src/protocol/api/games.ts';
import { venueOf } from '../../../../src/protocol/venue.ts';
import { counted } from '../../../../src/protocol/wording.ts';
import { useGame } from '../context.ts';
import { DeskButton } from './DeskButton.tsx';

/** How many more must sign up before the roles can be dealt. */
export function playersMissing({ setup, rulebook, summary }: Game): number {
  const wanted = setup.roles ? Object.values(setup.roles).reduce((sum, count) => sum + count, 0) : rulebook.players.min;
  return Math.max(0, wanted - summary.players);
}

export function StartButtons(): ReactNode {
  const { game } = useGame();
  const { summary, you } = game;
  if (!you?.host) return null;
  const { confirmsRoles } = venueOf(summary);
  if (summary.stage === 'sign-ups') {
    const missing = playersMissing(game);
    if (missing > 0) return <p className="muted small">You can deal with {counted(missing, 'more player')}.</p>;
    return (
      <DeskButton
        label="Deal the roles"
        icon="dice"
        primary
        reasonless
        explain={`Sign-ups close with ${counted(summary.players, 'player')}. Play begins when ${confirmsRoles ? 'all have confirmed their role' : 'you say'}.`}
        action={() => ({ action: 'deal' })}
      />
    );
  }
  if (summary.stage !== 'confirming') return null;
  return (
    <>
      <DeskButton
        label="Begin now"
        icon="play"
        reasonless
        explain={
          confirmsRoles
            ? 'Play begins without waiting for the last confirmations.'
            : 'The clock starts, and you get the opening to post.'
        }
        action={() => ({ action: 'begin' })}
      />
      <DeskButton
        label="Deal again"
        icon="dice"
        explain={`Everyone gets a new role${confirmsRoles ? ', and confirms again' : ''}.`}
        action={({ reason }) => ({ action: 'redeal', reason })}
      />
    </>
  );
}
