import { useVenue } from '../venue.ts';
import './desk.css';
import type { ReactElement } from 'react';
import { useGame } from '../context.ts';
import { Activity } from './Activity.tsx';
import { Hosts } from './Hosts.tsx';
import { Proceedings } from './Proceedings.tsx';
import { Review } from './Review.tsx';
import { RulingsCard } from './Rulings.tsx';
import { Settings } from './Settings.tsx';

export function DeskTab(): ReactElement {
  const { summary, you, table, rulings } = useGame().game;
  const { DeskPanel } = useVenue();
  const sighted = you?.host === 'sighted';
  return (
    <div className="game-column stack">
      <div className="stack stack-tight">
        <h2>The host’s desk</h2>
        <p className="muted">
          {sighted
            ? 'You are a sighted host, and can see every secret.'
            : 'You are a blind host: nothing here tells you a secret.'}
        </p>
      </div>
      {rulings && table.phase && <RulingsCard rulings={rulings} phase={table.phase} />}
      {summary.clock.halt === 'review' && sighted && table.phase && (
        <Review key={table.phase.number} phase={table.phase} />
      )}
      {DeskPanel && <DeskPanel />}
      <Proceedings />
      <Activity />
      <Hosts />
      <Settings />
    </div>
  );
}
