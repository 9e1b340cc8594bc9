import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Member } from '../../../../src/protocol/api/games.ts';
import { counted, duration } from '../../../../src/protocol/wording.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Card } from '../../ui/Card.tsx';
import { Callout } from '../../ui/States.tsx';
import { useGame } from '../context.ts';
import { playersMissing, StartButtons } from '../desk/StartButtons.tsx';
import { PersonLink } from '../players/PersonLink.tsx';
import { PlayedBy } from '../players/PlayedBy.tsx';
import { LeaveButton } from '../players/YourPlace.tsx';
import { Markup } from '../thread/Markup.tsx';
import { Hydra } from './Hydra.tsx';
import { Invitation } from './Invitation.tsx';
import { JoinButtons } from './JoinButtons.tsx';
import { SetupSummary } from './SetupSummary.tsx';

export function Lobby(): ReactElement {
  const { game, link } = useGame();
  const { summary, hosting, rulebook, setup, members, you } = game;
  const players = members.filter(({ standing }) => standing === 'player');
  const reserves = members.filter(({ standing }) => standing === 'reserve');
  const missing = playersMissing(game);
  const pace = rulebook.phases.map(({ id, label, minutes }) => `${label}: ${duration(setup.minutes[id] ?? minutes)}`);
  return (
    <div className="stack">
      {hosting.description ? <Markup text={hosting.description} /> : !rulebook.secretSetups && <p>{rulebook.blurb}</p>}
      <p className="muted small">
        {pace.join(' · ')} · <Link to={link('rules')}>All the rules</Link>
      </p>
      <Card
        title={summary.cap ? `${players.length} of ${summary.cap} signed up` : `${players.length} signed up`}
        aside={missing > 0 && <span className="muted small">{counted(missing, 'more player')} needed</span>}
      >
        {you?.standing === 'player' && <Callout tone="good">You are in. Your role comes when the host deals.</Callout>}
        {you?.standing === 'reserve' && <Callout>You are in reserve, and move up if a seat comes free.</Callout>}
        {hosting.anonymous && (
          <Callout icon="lock">
            This game is anonymous. Everyone gets an alias at the deal, and only a sighted host knows who is who until
            the end. Until then posts here are unsigned, so do not give yourself away.
          </Callout>
        )}
        <JoinButtons />
        <Hydra />
        <div className="row row-apart">
          <StartButtons />
          <LeaveButton />
        </div>
        <Lineup members={players} vacant={missing} />
        {reserves.length > 0 && (
          <p className="small muted">In reserve: {reserves.map(({ name }) => name).join(', ')}</p>
        )}
        <Invitation />
      </Card>
      <SetupSummary />
      <p className="muted small">
        The dice are already sealed, under the fingerprint{' '}
        <span className="typed">{game.commitment.slice(0, 16)}…</span> Each sign-up mixes in a random value from that
        player’s browser.
      </p>
    </div>
  );
}

export function Lineup({ members, vacant = 0 }: { members: Member[]; vacant?: number }): ReactElement {
  return (
    <ul className="lineup plain-list">
      {members.map((member) => (
        <li key={member.name} data-confirmed={member.confirmed}>
          <Avatar name={member.name} size={30} />
          <span>
            <PersonLink name={member.name} /> <PlayedBy member={member} />
          </span>
          {member.confirmed && <span className="visually-hidden">has confirmed</span>}
        </li>
      ))}
      {[...Array(vacant).keys()].map((seat) => (
        <li key={seat} className="lineup-vacant" aria-hidden="true" />
      ))}
    </ul>
  );
}
