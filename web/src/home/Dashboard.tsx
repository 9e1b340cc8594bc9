import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Account, Site } from '../../../src/protocol/api/accounts.ts';
import type { GameSummary } from '../../../src/protocol/api/games.ts';
import { useAnswer } from '../api/queries.ts';
import { SiteNotice } from '../site/SiteNotice.tsx';
import { ButtonLink } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { useTitle } from '../ui/Page.tsx';
import { Callout, Empty, Loaded } from '../ui/States.tsx';
import { Dateline } from './Dateline.tsx';
import { openDutiesOf } from './duties.tsx';
import { GameList } from './GameList.tsx';
import { Practice } from './Practice.tsx';

export function Dashboard({ account, site }: { account: Account; site: Site }): ReactElement {
  useTitle('Your games');
  const games = useAnswer('GET /games', undefined, { refetchInterval: 30_000 });
  const waiting = games.data?.yours.filter(isWaiting).length ?? 0;
  return (
    <div className="page front stack">
      <Dateline />
      <h1>
        {waiting > 0 ? (
          <>
            <em>{waiting === 1 ? 'One game' : `${waiting} games`}</em> {waiting === 1 ? 'needs' : 'need'} you
          </>
        ) : (
          'Hello'
        )}
        , {account.guest ? 'stranger' : account.name}.
      </h1>
      <div className="dashboard">
        <div className="stack stack-loose">
          <Loaded query={games}>
            {({ yours, open, watchable }) => (
              <>
                <YourGames games={yours.filter(({ stage }) => stage !== 'over')} />
                <GameList title="Taking names" games={open} />
                <GameList title="Games to watch" games={watchable} />
                <GameList title="Closed cases" games={yours.filter(({ stage }) => stage === 'over')} />
              </>
            )}
          </Loaded>
        </div>
        <div className="stack">
          {site.hasFront && (
            <Card title={site.name}>
              <SiteNotice />
            </Card>
          )}
          {account.guest ? (
            <Callout icon="hat">
              You are a guest, known only to this browser. <Link to="/register">Register</Link> to play with people;
              your games come with you.
            </Callout>
          ) : (
            <Card title="Host a game">
              <p className="muted">Name it and send round the link. You can play in it too.</p>
              <ButtonLink to="/new" icon="plus">
                New game
              </ButtonLink>
            </Card>
          )}
          <Card title="Practice">
            <p className="muted">A private game against bots, at your own pace.</p>
            <Practice />
          </Card>
        </div>
      </div>
    </div>
  );
}

function YourGames({ games }: { games: GameSummary[] }): ReactElement {
  if (games.length > 0) return <GameList title="Your games" games={games.toSorted(byUrgency)} yours />;
  return (
    <div className="no-games">
      <Empty icon="folder" title="No open cases">
        Nobody suspects you of anything yet. Join a game, host one, or warm up against the bots.
      </Empty>
    </div>
  );
}

function isWaiting(game: GameSummary): boolean {
  return openDutiesOf(game).length > 0;
}

function byUrgency(one: GameSummary, other: GameSummary): number {
  const due = ({ clock }: GameSummary): number => (clock.deadline ? Date.parse(clock.deadline) : Number.MAX_VALUE);
  return Number(isWaiting(other)) - Number(isWaiting(one)) || due(one) - due(other);
}
