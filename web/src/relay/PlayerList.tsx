import type { ReactElement } from 'react';
import type { RelayDesk } from '../../../src/protocol/api/relay-desk.ts';
import { listed } from '../../../src/protocol/wording.ts';
import { Button } from '../ui/Button.tsx';
import { Fold } from '../ui/Card.tsx';
import { Callout, Problem } from '../ui/States.tsx';
import { useRelayAct } from './acting.ts';

const READ_AS = {
  player: 'Plays',
  dead: 'Marked as dead or out',
  host: 'Hosts',
  heading: 'A heading',
  skipped: 'Left out',
};

/** The list as it was understood, with all who got no seat on top. */
export function PlayerList({ playerList, links }: Pick<RelayDesk, 'playerList' | 'links'>): ReactElement {
  const act = useRelayAct();
  const hasNoSeat = (name: string): boolean => !links.some((link) => link.name.toLowerCase() === name.toLowerCase());
  const lines = [...playerList.entries()];
  const leftOut = lines.filter(
    ([, { as, names }]) => as !== 'player' && as !== 'heading' && (names.length === 0 || names.some(hasNoSeat)),
  );
  return (
    <>
      {leftOut.length > 0 && (
        <Callout tone="warn">
          <p>These lines of your list gave nobody a seat.</p>
          <ul className="plain-list relay-rows small">
            {leftOut.map(([place, { text, as, names }]) => (
              <li key={place} className="stack stack-tight">
                <p>
                  <bdi>{text}</bdi> · {READ_AS[as]}
                </p>
                <div className="row">
                  {names.filter(hasNoSeat).map((name) => (
                    <Button
                      key={name}
                      small
                      disabled={act.isPending}
                      onClick={() => act.mutate({ action: 'add-players', players: name })}
                    >
                      <span>
                        Seat <bdi>{name}</bdi>
                      </span>
                    </Button>
                  ))}
                </div>
              </li>
            ))}
          </ul>
          <Problem error={act.error} />
        </Callout>
      )}
      <Fold title="How your list was read">
        <ul className="plain-list relay-rows small">
          {lines.map(([place, { text, as, names }]) => (
            <li key={place}>
              <bdi>{text}</bdi>
              <p className="muted">
                {READ_AS[as]}
                {names.length > 0 && `: ${listed(names)}`}
              </p>
            </li>
          ))}
        </ul>
      </Fold>
    </>
  );
}
