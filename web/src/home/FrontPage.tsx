import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Site } from '../../../src/protocol/api/accounts.ts';
import { useAnswer } from '../api/queries.ts';
import { useRulebooks, whoItSuits } from '../api/rulebooks.ts';
import { SiteNotice } from '../site/SiteNotice.tsx';
import { ButtonLink } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useTitle } from '../ui/Page.tsx';
import { Dateline } from './Dateline.tsx';
import { GameList } from './GameList.tsx';
import { Practice } from './Practice.tsx';
import { Street } from './Street.tsx';

export function FrontPage({ site }: { site: Site }): ReactElement {
  useTitle('Play-by-post Mafia');
  const games = useAnswer('GET /games').data;
  return (
    <div className="page front stack stack-loose">
      <div>
        <Dateline />
        <div className="lead-story">
          <Street />
          <div className="stack">
            {site.hasFront ? (
              <>
                <h1>{site.name}</h1>
                <SiteNotice />
              </>
            ) : (
              <Welcome />
            )}
            <h2 className="kicker">Try it now against bots. No account.</h2>
            <Practice />
          </div>
        </div>
      </div>
      <GameList title="Taking names" games={games?.open} />
      <GameList title="Games to watch" games={games?.watchable} />
      <Rulebooks />
      <Features />
      <section className="classified">
        <div>
          <h2>Wanted: one host</h2>
          <p>No experience, no spreadsheets, no staying up for the deadline. Name a game and send round the link.</p>
        </div>
        <ButtonLink to="/new" variant="primary" icon="plus">
          Host a game
        </ButtonLink>
      </section>
    </div>
  );
}

function Welcome(): ReactElement {
  return (
    <>
      <h1>
        Somebody in this thread is <em>lying.</em>
      </h1>
      <p className="standfirst">
        Deathpost runs play-by-post Mafia from the deal to the last body. It counts the votes, keeps the secrets and
        writes the obituaries, so even the host can play.
      </p>
    </>
  );
}

function Rulebooks(): ReactElement | null {
  const books = useRulebooks().data;
  if (!books) return null;
  return (
    <section className="stack ruled">
      <h2>Pick your poison</h2>
      <div className="news-columns">
        {books.map(({ id, name, blurb, players, roles, modifiers }) => (
          <article key={id} className="stack stack-tight" data-rules={id}>
            <p className="kicker">
              {players.min} to {players.max} players
            </p>
            <h3>{name}</h3>
            <p>
              <strong>{whoItSuits(id)}</strong> {blurb}
            </p>
            <p className="typed small muted">
              {roles.map((role) => role.name).join(', ')}
              {modifiers && (
                <>
                  , and <Link to="/roles">any role that you compose</Link>
                </>
              )}
            </p>
            <div className="row">
              <ButtonLink small icon="plus" to={`/new?rules=${id}`}>
                Host {name}
              </ButtonLink>
            </div>
          </article>
        ))}
      </div>
    </section>
  );
}

function Features(): ReactElement {
  return (
    <section className="stack ruled">
      <h2>An organizer that never sleeps</h2>
      <div className="news-columns">
        <article className="stack stack-tight">
          <h3>
            <Icon name="ballot" size={24} /> Just say it
          </h3>
          <p>
            Write <strong>Vote: Marlowe</strong> in a post and the count moves. You see what will count before you send
            it, and every vote links back to its post.
          </p>
        </article>
        <article className="stack stack-tight">
          <h3>
            <Icon name="dice" size={24} /> Honest dice
          </h3>
          <p>
            The seed of every draw is sealed before the deal and shown at the end. Afterwards anyone can{' '}
            <Link to="/verify">verify the game</Link> and see what really happened each night.
          </p>
        </article>
        <article className="stack stack-tight">
          <h3>
            <Icon name="newspaper" size={24} /> Keep your forum
          </h3>
          <p>
            Playing somewhere else? <Link to="/count">Count a thread</Link> from its saved pages, or run the whole game
            by relay while the talk stays where it is.
          </p>
        </article>
      </div>
    </section>
  );
}
