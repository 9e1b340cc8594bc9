import './private.css';
import type { ReactElement, ReactNode } from 'react';
import type { Feed, Game } from '../../../../src/protocol/api/games.ts';
import { roomFeed } from '../../../../src/protocol/feeds.ts';
import { listed } from '../../../../src/protocol/wording.ts';
import { Unread } from '../../ui/Badge.tsx';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Select } from '../../ui/Field.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { Callout, Empty } from '../../ui/States.tsx';
import { movesIn } from '../composer/MovesButton.tsx';
import { useGame } from '../context.ts';
import { nameOf } from '../names.ts';
import { FeedView } from '../thread/FeedView.tsx';
import { RolePanel, Standing } from './RolePanel.tsx';

const MOST_BUTTONS = 6;
const icons: Record<Feed['kind'], IconName> = {
  thread: 'speech',
  pm: 'mail',
  host: 'gavel',
  room: 'key',
  graveyard: 'grave',
};

export function PrivateTab(): ReactElement {
  const { game, unsealed, unseal } = useGame();
  const feeds = game.feeds.filter(({ kind }) => kind !== 'thread');
  const unread = feeds.filter(({ posts, read }) => posts > read);
  const first = unread.find(({ kind }) => kind === 'host') ?? unread[0] ?? feeds[0];
  const feed = feeds.find(({ id }) => id === unsealed) ?? (game.hand ? undefined : first);
  if (game.summary.stage === 'sign-ups' && game.you?.standing === 'player' && !first) {
    return (
      <Empty icon="mail" title="Your seat is kept">
        Your role will be here when the host deals.
      </Empty>
    );
  }
  if (!game.hand && !first) {
    return (
      <Empty icon="mail" title="No post for you">
        Players find their role, their messages and their rooms here.
      </Empty>
    );
  }
  return (
    <div className="game-column stack">
      <h2 className="visually-hidden">Private</h2>
      {unsealed === null ? (
        <Envelope name={game.you?.name} onOpen={() => unseal(game.hand ? 'role' : (first?.id ?? null))} />
      ) : (
        <>
          <Switcher feeds={feeds} shown={feed?.id ?? 'role'} />
          {feed ? <Conversation key={feed.id} feed={feed} /> : game.hand && <RolePanel hand={game.hand} />}
        </>
      )}
    </div>
  );
}

/** The same for every seat, whatever is inside. */
function Envelope({ name, onOpen }: { name: string | undefined; onOpen: () => void }): ReactElement {
  return (
    <button type="button" className="envelope" onClick={onOpen}>
      <svg viewBox="0 0 300 90" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 0l150 90L300 0" vectorEffect="non-scaling-stroke" />
      </svg>
      <span className="envelope-seal">
        <Icon name="lock" size={26} />
      </span>
      <span className="envelope-name">{name ? `For ${name} only` : 'Private papers'}</span>{' '}
      <span className="muted small">Look over your shoulder, then tap to open.</span>
    </button>
  );
}

function Switcher({ feeds, shown }: { feeds: Feed[]; shown: string }): ReactElement {
  const { game, unseal } = useGame();
  return (
    <div className="private-switcher" ref={takeFocus} tabIndex={-1}>
      {feeds.length > MOST_BUTTONS ? (
        <Select label="Conversation" hideLabel value={shown} onChange={unseal}>
          {game.hand && <option value="role">Your role</option>}
          {feeds.map(({ id, name, posts, read }) => (
            <option key={id} value={id}>
              {posts > read ? `${name} (${posts - read} unread)` : name}
            </option>
          ))}
        </Select>
      ) : (
        <>
          {game.hand && (
            <Button small icon="mask" aria-pressed={shown === 'role'} onClick={() => unseal('role')}>
              Role
            </Button>
          )}
          {feeds.map((feed) => (
            <Button
              key={feed.id}
              small
              icon={icons[feed.kind]}
              aria-pressed={shown === feed.id}
              onClick={() => unseal(feed.id)}
            >
              {shortName(game, feed)} <Unread count={feed.posts - feed.read} />
            </Button>
          ))}
        </>
      )}
      <IconButton small icon="lock" label="Seal it again" onClick={() => unseal(null)} />
    </div>
  );
}

/** The envelope that had the focus is gone. */
function takeFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

function shortName({ hand }: Game, { id, name }: Feed): string {
  if (id === `pm-${hand?.seat}`) return 'Organizer';
  return id === `host-${hand?.seat}` ? 'Host' : name;
}

function Conversation({ feed }: { feed: Feed }): ReactElement {
  const { game } = useGame();
  const { hand, table } = game;
  const takesOrders = feed.id === `pm-${hand?.seat}` || (feed.kind === 'room' && movesIn(game, feed).length > 0);
  const isClosed =
    table.phase && hand?.voice === 'living' && hand.rooms.some(({ id, closed }) => closed && roomFeed(id) === feed.id);
  return (
    <>
      <p className="muted small">{purposeOf(game, feed)}</p>
      <FeedView feed={feed} empty="Nothing has been said here">
        {hand && takesOrders && <Standing hand={hand} />}
        {isClosed && (
          <Callout tone="plain" icon="lock">
            This room is closed in {game.table.phase?.label}. You can read it, but not write in it.
          </Callout>
        )}
      </FeedView>
    </>
  );
}

function purposeOf(game: Game, feed: Feed): ReactNode {
  const { id, kind, name } = feed;
  if (kind === 'graveyard') return 'The dead talk freely here. The living read it when the game is over.';
  if (kind === 'host')
    return 'Private questions to the host, who is a person and may be blind or playing. Give away no secrets.';
  if (kind === 'pm') return 'Orders to the organizer, and the answers. The latest valid order of each kind counts.';
  // A member who died knows the room only as it then was.
  const [room] = (game.hands ?? [game.hand])
    .flatMap((hand) => hand?.rooms.filter((held) => roomFeed(held.id) === id) ?? [])
    .sort((a, b) => b.members.length - a.members.length);
  const company = `${name}: ${listed(room?.members.map((seat) => nameOf(game, seat)) ?? [])}.`;
  const [order] = movesIn(game, feed);
  return `${company} ${order ? `“${order.label}: name” counts here as it does by PM.` : 'Talk here gives no order.'}`;
}
