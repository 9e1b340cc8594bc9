import './players.css';
import { lazy, type ReactElement, type ReactNode, Suspense, useState } from 'react';
import type { Member } from '../../../../src/protocol/api/games.ts';
import type { PublicSeat } from '../../../../src/protocol/picture.ts';
import type { SeatId } from '../../../../src/protocol/setup.ts';
import { venueOf } from '../../../../src/protocol/venue.ts';
import { counted, listed } from '../../../../src/protocol/wording.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Button, ButtonLink, IconButton } from '../../ui/Button.tsx';
import { Ago } from '../../ui/Time.tsx';
import { useGame } from '../context.ts';
import { Lineup } from '../lobby/Lobby.tsx';
import { fateOf, holderOf } from '../names.ts';
import { MemberBadges, SeatBadges } from './MemberBadges.tsx';
import { NoteSheet } from './NoteSheet.tsx';
import { PersonLink } from './PersonLink.tsx';
import { PlayedBy } from './PlayedBy.tsx';
import { YourPlace } from './YourPlace.tsx';

const PostCounts = lazy(async () => ({ default: (await import('./PostCounts.tsx')).PostCounts }));

export function PlayersTab(): ReactElement {
  const { table, members, hands, summary } = useGame().game;
  const [peek, setPeek] = useState(false);
  const [counting, setCounting] = useState(false);
  const [trait, setTrait] = useState<string | null>(null);
  const seats = [...table.seats.entries()];
  const groups = { Alive: seats.filter(([, { death }]) => !death), Dead: seats.filter(([, { death }]) => death) };
  return (
    <div className="game-column stack">
      <div className="row row-apart">
        <h2>Players</h2>
        {seats.length > 0 && venueOf(summary).seesPostsLive && (
          <Button small icon="chart" aria-haspopup="dialog" onClick={() => setCounting(true)}>
            Post counts
          </Button>
        )}
        {hands && summary.stage !== 'over' && (
          <Button small icon="eye" aria-pressed={peek} onClick={() => setPeek(!peek)}>
            Show roles
          </Button>
        )}
      </div>
      {seats.length === 0 && <Lineup members={members.filter(({ standing }) => standing === 'player')} />}
      {table.seats.some(({ traits }) => traits.length > 0) && (
        <p className="muted small">A story may hint at a trait. Tap one to see who shares it.</p>
      )}
      {Object.entries(groups).map(
        ([title, group]) =>
          group.length > 0 && (
            <section key={title} className="stack stack-tight">
              <h3 className="kicker">{`${title} · ${group.length}`}</h3>
              <ul className="roster plain-list">
                {group.map(([id, seat]) => (
                  <SeatRow key={id} {...{ id, seat, peek, trait, setTrait }} />
                ))}
              </ul>
            </section>
          ),
      )}
      <Others label="In reserve" standing="reserve" />
      <Others label="Replaced" standing="replaced" />
      <Others label="Watching" standing="spectator" />
      <YourPlace />
      <Suspense>{counting && <PostCounts onClose={() => setCounting(false)} />}</Suspense>
    </div>
  );
}

type SeatRowProps = {
  id: SeatId;
  seat: PublicSeat;
  peek: boolean;
  trait: string | null;
  setTrait: (trait: string | null) => void;
};

function SeatRow({ id, seat, peek, trait, setTrait }: SeatRowProps): ReactElement {
  const { game, link } = useGame();
  const [noting, setNoting] = useState(false);
  const { hands, summary, hosting } = game;
  const holder = holderOf(game, id);
  return (
    <li className="roster-seat">
      <Avatar name={seat.name} size={40} dead={!!seat.death} />
      <div>
        <p className="row">
          <strong>
            <PersonLink name={seat.name} />
          </strong>
          {id === game.hand?.seat && <span className="muted small">(you)</span>}
          {holder && (peek || !hands || summary.stage === 'over' || !hosting.anonymous) && <PlayedBy member={holder} />}
          <SeatBadges seat={id} peek={peek} />
          {holder && !seat.death && <MemberBadges member={holder} />}
        </p>
        <p className="muted small">
          {seat.death && `${fateOf(seat)} · `}
          {counted(holder?.posts ?? 0, 'post')}
          {holder?.lastPost && !seat.death && (
            <>
              {' · '}
              <Ago time={holder.lastPost} />
            </>
          )}
          {seat.aliases.length > 0 && ` · also ${seat.aliases.join(', ')}`}
        </p>
      </div>
      <div className="roster-tools">
        <ButtonLink
          variant="quiet"
          className="button-icon"
          icon="filter"
          to={link('', { seats: String(id) })}
          aria-label={`Only ${seat.name}’s posts`}
          title={`Only ${seat.name}’s posts`}
        />
        {game.you && (
          <IconButton
            icon="pencil"
            label={`Your notes on ${seat.name}`}
            aria-haspopup="dialog"
            onClick={() => setNoting(true)}
          />
        )}
      </div>
      {seat.traits.length > 0 && (
        <p className="roster-traits">
          {seat.traits.map((held) => (
            <button
              key={held}
              type="button"
              aria-pressed={held === trait}
              onClick={() => setTrait(held === trait ? null : held)}
            >
              {held}
            </button>
          ))}
        </p>
      )}
      {noting && <NoteSheet seat={id} onClose={() => setNoting(false)} />}
    </li>
  );
}

function Others({ label, standing }: { label: string; standing: Member['standing'] }): ReactNode {
  const others = useGame().game.members.filter(
    (member) => member.standing === standing && !(standing === 'spectator' && member.host),
  );
  if (others.length === 0) return null;
  return (
    <p className="small">
      <strong>{label}:</strong> {others.map(({ name, playedBy }) => listed(playedBy ?? [name])).join(', ')}
    </p>
  );
}
