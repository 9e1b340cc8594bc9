import type { ReactNode } from 'react';
import { useGame } from '../game/context.ts';
import { Callout } from '../ui/States.tsx';

export function NextStep(): ReactNode {
  const { summary, you, table } = useGame().game;
  const orLetters = you?.host === 'sighted' ? ' Or leave the links, and carry the PMs yourself.' : '';
  if (summary.stage === 'sign-ups') {
    return <Callout>Check the names, send each player their link by PM, then deal.{orLetters}</Callout>;
  }
  if (summary.stage === 'confirming') {
    return <Callout>The roles are dealt. Once everyone has read theirs, begin, and post the opening.</Callout>;
  }
  if (summary.clock.halt !== 'relay') return null;
  return (
    <Callout tone="warn" role="status">
      {table.phase?.label} has closed.{' '}
      {table.counts.length > 0 ? 'Bring the thread up to date, then confirm it below.' : 'Confirm it below.'}
    </Callout>
  );
}
