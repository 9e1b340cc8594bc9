import { type ReactElement, type ReactNode, useState } from 'react';
import { Link, NavLink, useLocation, useMatch } from 'react-router';
import type { Game } from '../../../src/protocol/api/games.ts';
import { venueOf } from '../../../src/protocol/venue.ts';
import { counted, listed } from '../../../src/protocol/wording.ts';
import { livingAt } from '../../../src/view/table.ts';
import { Badge, Unread } from '../ui/Badge.tsx';
import { timeLeft } from '../ui/clock.ts';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { Countdown, LocalTime } from '../ui/Time.tsx';
import { UnsentAlerts } from './composer/Unsent.tsx';
import { useGame } from './context.ts';
import { EndPhase } from './EndPhase.tsx';
import { mayMove } from './moves.ts';
import { verdictOf } from './names.ts';
import { usePrivateDot } from './private/opened.ts';
import { useUnread } from './seen.ts';
import { SearchButton, useFilter } from './thread/FilterBar.tsx';
import type { Filter } from './thread/posts.ts';

const haltNames = {
  paused: 'Paused',
  review: 'With the host for review',
  relay: 'Waiting for the forum’s thread',
  broken: 'Stopped by a fault',
};

export function GameHead(): ReactElement {
  const { pathname, search } = useLocation();
  const { summary, rulebook, table } = useGame().game;
  const players =
    summary.stage === 'playing'
      ? `${livingAt(table).length} of ${table.seats.length} alive`
      : counted(summary.players, 'player');
  return (
    <div className="game-head" key={pathname + search} ref={startTab}>
      <p className="kicker">{[rulebook.name, venueOf(summary).label].filter(Boolean).join(' · ')}</p>
      <h1>{summary.title}</h1>
      <p className="muted small">
        {players}
        {summary.kind !== 'practice' && summary.hosts.length > 0 && ` · hosted by ${listed(summary.hosts)}`}
      </p>
    </div>
  );
}

/** A tab opens at its top, with the bar left where it is if it was stuck. */
function startTab(head: HTMLElement | null): void {
  scrollBy(0, Math.min(0, head?.getBoundingClientRect().bottom ?? 0));
}

/** `skew` is the server's clock minus this device's. */
export function GameBar({ skew, down }: { skew: number; down: boolean }): ReactElement {
  const { game } = useGame();
  const { deadline, halt, secondsLeft } = game.summary.clock;
  const practice = game.summary.kind === 'practice';
  const until = game.summary.stage === 'sign-ups' ? game.hosting.startsAt : deadline;
  return (
    <div className="game-bar">
      <div className="game-bar-row">
        <div className="game-clock">
          <strong className="game-phase" role="status">
            {headlineOf(game)}
          </strong>
          {halt && <Badge tone="warn">{haltNames[halt]}</Badge>}
          {secondsLeft !== undefined && <span className="game-deadline">{timeLeft(secondsLeft * 1000)} left</span>}
          {until && !halt && !practice && (
            <span className="game-deadline">
              <span>
                <Icon name="clock" size={15} /> <Countdown until={until} skew={skew} />
              </span>
              <span className="muted">
                <LocalTime time={until} />
              </span>
            </span>
          )}
          {practice && <EndPhase />}
          {game.table.seats.length > 0 && <SearchButton />}
        </div>
        <GameTabs />
      </div>
      <div aria-live="polite">
        {down && (
          <p className="game-down">
            <Icon name="offline" size={16} /> Reconnecting… Your drafts are safe.
          </p>
        )}
        <UnsentAlerts />
        <LastOrder />
      </div>
    </div>
  );
}

/** Everyone knows who is left an order after their death, so an onlooker learns nothing from this. */
function LastOrder(): ReactNode {
  const { game, link } = useGame();
  const { hand } = game;
  if (!mayMove(hand) || hand.voice === 'living' || Object.keys(hand.standing).length > 0) return null;
  return (
    <p className="game-down">
      <Icon name="target" size={16} /> <Link to={link('private')}>You have one last order to give.</Link>
    </p>
  );
}

function headlineOf(game: Game): string {
  if (game.table.ending) return verdictOf(game);
  if (game.summary.stage === 'over') return 'Called off';
  return game.table.phase?.label ?? (game.summary.stage === 'sign-ups' ? 'Sign-ups' : 'Confirming roles');
}

function GameTabs(): ReactElement {
  const { game } = useGame();
  const thread = game.feeds.find(({ kind }) => kind === 'thread');
  const { unread } = useUnread(game, thread);
  const dot = usePrivateDot();
  // From another tab, the way back is to the search that was on show.
  const filter = useFilter();
  const onThread = useMatch('/games/:id') !== null;
  const [lastFilter, setLastFilter] = useState(filter);
  if (onThread && filter !== lastFilter) setLastFilter(filter);
  return (
    <nav className="game-tabs" aria-label="Game">
      <Tab to="" query={onThread ? null : lastFilter} icon="speech" label="Thread">
        <Unread count={unread} />
      </Tab>
      {game.table.seats.length > 0 && <Tab to="votes" icon="ballot" label="Votes" />}
      <Tab to="players" icon="people" label="Players" />
      {game.feeds.some(({ kind }) => kind !== 'thread') && (
        <Tab to="private" icon="mail" label="Private">
          {dot && <Dot label={dot} />}
        </Tab>
      )}
      <Tab to="rules" icon="book" label="Rules" />
      {game.hands && <Tab to="recap" icon="newspaper" label="Recap" />}
      {game.you?.host && game.summary.kind !== 'practice' && (
        <Tab to="desk" icon="gavel" label="Desk">
          {game.summary.clock.halt === 'review' && <Dot label="a result waits" />}
          {game.summary.clock.halt === 'relay' && <Dot label="the thread is needed" />}
        </Tab>
      )}
    </nav>
  );
}

function Dot({ label }: { label: string }): ReactElement {
  return (
    <span className="unread game-dot">
      <span className="visually-hidden">{label}</span>
    </span>
  );
}

type TabProps = { to: string; query?: Filter | null; icon: IconName; label: string; children?: ReactNode };

function Tab(props: TabProps): ReactElement {
  const { link } = useGame();
  return (
    <NavLink className="tab" to={link(props.to, { ...props.query })} end>
      <Icon name={props.icon} />
      {props.label}
      {props.children}
    </NavLink>
  );
}
