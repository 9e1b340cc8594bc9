import type { ReactElement } from 'react';
import { listed } from '../../../../src/protocol/wording.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { Callout } from '../../ui/States.tsx';
import { useGame } from '../context.ts';
import { playersLeaving, StartButtons } from '../desk/StartButtons.tsx';
import { JoinButtons } from './JoinButtons.tsx';
import { Lineup } from './Lobby.tsx';

export function Confirming(): ReactElement {
  const { game, link } = useGame();
  const players = game.members.filter(({ standing }) => standing === 'player');
  const confirmed = players.filter((player) => player.confirmed).length;
  const leaving = playersLeaving(game);
  return (
    <Card
      title="The roles are dealt"
      aside={<span className="muted small">{`${confirmed} of ${players.length} confirmed`}</span>}
    >
      <p>Play begins when everyone has read their role and confirmed it.</p>
      {leaving.length > 0 && (
        <Callout tone="warn">
          It also waits for a replacement for {listed(leaving)}.{' '}
          {game.you?.host ? 'Name one at the desk, or begin now.' : 'The host can name one, or begin without.'}
        </Callout>
      )}
      <div className="row">
        {game.hand && !game.you?.confirmed && (
          <ButtonLink to={link('private')} variant="primary" icon="mail">
            Read your role
          </ButtonLink>
        )}
        <StartButtons />
      </div>
      <JoinButtons />
      <Lineup members={players} />
    </Card>
  );
}
