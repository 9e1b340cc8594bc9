import type { ReactNode } from 'react';
import type { Game } from '../../../../src/protocol/api/games.ts';
import { seatsIn } from '../../../../src/protocol/seats.ts';
import { venueOf } from '../../../../src/protocol/venue.ts';
import { counted, listed } from '../../../../src/protocol/wording.ts';
import { useGame } from '../context.ts';
import { DeskButton } from './DeskButton.tsx';
import { isOffered } from './offers.ts';

/** How many more must sign up before the roles can be dealt. */
export function playersMissing({ setup, rulebook, summary }: Game): number {
  const wanted = seatsIn(setup) ?? rulebook.players.min;
  return Math.max(0, wanted - summary.players);
}

export function playersLeaving({ members }: Game): string[] {
  return members.flatMap(({ name, needsReplacement }) => (needsReplacement ? name : []));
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
        offered={isOffered(game, 'deal')}
        icon="dice"
        primary
        reasonless
        explain={`Sign-ups close with ${counted(summary.players, 'player')}. Play begins when ${confirmsRoles ? 'all have confirmed their role' : 'you say'}.`}
        action={() => ({ action: 'deal' })}
      />
    );
  }
  if (summary.stage !== 'confirming') return null;
  const leaving = playersLeaving(game);
  return (
    <>
      <DeskButton
        label="Begin now"
        offered={isOffered(game, 'begin')}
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
        offered={isOffered(game, 'redeal')}
        icon="dice"
        explain={`Everyone gets a new role${confirmsRoles ? ', and confirms again' : ''}.${leaving.length > 0 ? ` It leaves out ${listed(leaving)}, and fills up from the reserve.` : ''}`}
        action={({ reason }) => ({ action: 'redeal', reason })}
      />
    </>
  );
}
