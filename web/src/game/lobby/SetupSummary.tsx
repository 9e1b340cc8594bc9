import type { ReactElement, ReactNode } from 'react';
import type { Game } from '../../../../src/protocol/api/games.ts';
import { possibleRoles, seatsIn } from '../../../../src/protocol/seats.ts';
import type { RoleCounts } from '../../../../src/protocol/setup.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Card, Fold } from '../../ui/Card.tsx';
import { useGame } from '../context.ts';
import { sideTone } from '../names.ts';

/** What may be known of the roles, for a book whose setups may be secret. A closed one is folded away from onlookers. */
export function SetupSummary(): ReactNode {
  const { game } = useGame();
  const { setup, rulebook } = game;
  const possible = possibleRoles(setup);
  if (!rulebook.secretSetups) return null;
  if (setup.closed) {
    return (
      <Card title={`A closed setup for ${seatsIn(setup)}`}>
        <p>Only the host knows the roles. They are sealed with the dice, and everyone sees them at the end.</p>
        {possible.length > 0 && <HiddenRoles />}
      </Card>
    );
  }
  if (setup.variants) {
    return (
      <Card title={`A semi-open setup for ${seatsIn(setup)}`}>
        <p>The dice pick one of {possible.length} setups, and nobody is told which until the end.</p>
        <Fold title="The setups">
          <RoleLists game={game} possible={possible} />
        </Fold>
      </Card>
    );
  }
  const preset = rulebook.presets?.find(({ id }) => id === setup.preset);
  return (
    <Card title={setup.roles ? `An open setup for ${seatsIn(setup)}` : 'An open setup'}>
      {setup.roles ? (
        <RoleLists game={game} possible={possible} />
      ) : (
        <p>{preset?.text ?? 'The roles follow from the number who sign up.'}</p>
      )}
    </Card>
  );
}

/** For those who may know a closed setup before its end. */
export function HiddenRoles(): ReactElement {
  const { game } = useGame();
  return (
    <Fold title="The roles" hint="The players cannot see this">
      <RoleLists game={game} possible={possibleRoles(game.setup)} />
    </Fold>
  );
}

function RoleLists({ game, possible }: { game: Game; possible: RoleCounts[] }): ReactElement[] {
  return [...possible.entries()].map(([place, counts]) => (
    <p key={place} className="row role-counts">
      {possible.length > 1 && <strong>{place + 1}.</strong>}
      {game.rulebook.roles
        .filter(({ id }) => counts[id])
        .map(({ id, name, side }) => (
          <Badge key={id} tone={sideTone(game, side)}>
            {counts[id]} × {name}
          </Badge>
        ))}
    </p>
  ));
}
