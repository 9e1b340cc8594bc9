import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Avatar } from '../../ui/Avatar.tsx';
import { Card } from '../../ui/Card.tsx';
import { useGame } from '../context.ts';
import { SeatBadges } from './MemberBadges.tsx';

export function ShortRoster(): ReactElement {
  const { game, link } = useGame();
  const seats = [...game.table.seats.entries()].sort(([, a], [, b]) => Number(!!a.death) - Number(!!b.death));
  return (
    <Card title="Players" level={3}>
      <ul className="short-roster plain-list">
        {seats.map(([seat, { name, death }]) => (
          <li key={seat}>
            <Avatar name={name} size={24} dead={!!death} />
            <Link to={link('', { seats: String(seat) })} title={`Only ${name}’s posts`} data-dead={!!death}>
              {name}
              {death && <span className="visually-hidden">, dead</span>}
            </Link>
            <SeatBadges seat={seat} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
