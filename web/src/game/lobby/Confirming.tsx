import type { ReactElement } from 'react';
import { ButtonLink } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { useGame } from '../context.ts';
import { StartButtons } from '../desk/StartButtons.tsx';
import { JoinButtons } from './JoinButtons.tsx';
import { Lineup } from './Lobby.tsx';

export function Confirming(): ReactElement {
  const { game, link } = useGame();
  const players = game.members.filter(({ standing }) => standing === 'player');
  const confirmed = players.filter((player) => player.confirmed).length;
  return (
    <Card
      title="The roles are dealt"
      aside={<span className="muted small">{`${confirmed} of ${players.length} confirmed`}</span>}
    >
      <p>Play begins when everyone has read their role and confirmed it.</p>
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
