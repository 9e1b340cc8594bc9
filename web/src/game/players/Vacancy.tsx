import type { ReactNode } from 'react';
import { Callout } from '../../ui/States.tsx';
import { useGame } from '../context.ts';
import { JoinButtons } from '../lobby/JoinButtons.tsx';
import { StayButton } from './YourPlace.tsx';

/** For whoever comes by because the game is listed as needing a replacement. */
export function Vacancy(): ReactNode {
  const { summary, you } = useGame().game;
  const isOnlooker = !you || (you.standing === 'spectator' && !you.host && !you.spoiled);
  if (summary.kind !== 'hosted' || !summary.needsReplacement || !isOnlooker) return null;
  return (
    <Callout icon="megaphone">
      <div className="stack stack-tight">
        <p>This game needs a replacement. Join the reserve list, and the host can give you the seat.</p>
        <JoinButtons />
      </div>
    </Callout>
  );
}

export function SeatAtRisk(): ReactNode {
  if (useGame().game.summary.kind !== 'hosted') return null;
  return (
    <Callout tone="warn">
      <div className="stack stack-tight">
        <p>The host is looking for someone to take your seat.</p>
        <StayButton />
      </div>
    </Callout>
  );
}
