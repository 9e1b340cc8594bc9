import type { ReactNode } from 'react';
import { counted } from '../../../../src/protocol/wording.ts';
import { useGame } from '../context.ts';
import { DeskButton } from './DeskButton.tsx';

export function StartButtons(): ReactNode {
  const { summary, you } = useGame().game;
  if (!you?.host) return null;
  const relay = summary.kind === 'relay';
  if (summary.stage === 'sign-ups') {
    return (
      <DeskButton
        label="Deal the roles"
        icon="dice"
        primary
        reasonless
        explain={`Sign-ups close with ${counted(summary.players, 'player')}. Play begins when ${relay ? 'you say' : 'all have confirmed their role'}.`}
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
          relay
            ? 'The clock starts, and you get the opening to post.'
            : 'Play begins without waiting for the last confirmations.'
        }
        action={() => ({ action: 'begin' })}
      />
      <DeskButton
        label="Deal again"
        icon="dice"
        explain={`Everyone gets a new role${relay ? '' : ', and confirms again'}.`}
        action={({ reason }) => ({ action: 'redeal', reason })}
      />
    </>
  );
}
