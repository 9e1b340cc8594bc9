import type { ReactElement } from 'react';
import type { RecapPhase } from '../../../../src/protocol/picture.ts';
import type { SeatId } from '../../../../src/protocol/setup.ts';
import { useGame } from '../context.ts';
import { nameOf, roleName, sideTone } from '../names.ts';

const WIDTH = 360;
const ROW = 48;
const BOX = { width: 112, height: 40 };
const LABEL_END = 190;
const LONGEST_NAME = 14;
const LONGEST_ROLE = 18;

function shortened(text: string, most: number): string {
  const letters = Array.from(text);
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : text;
}

/** A long role keeps its end, where the ability is. The box's colour gives the side. */
function lastWordsOf(role: string): string {
  const words = role.split(' ');
  const from = words.findIndex((_, place) => words.slice(place).join(' ').length <= LONGEST_ROLE);
  if (from < 0) return shortened(role, LONGEST_ROLE);
  return (from > 0 ? '…' : '') + words.slice(from).join(' ');
}

/** Visitors down the left, those they called on down the right, and an arrow for each visit. */
export function VisitMap({ visits, deaths }: Pick<RecapPhase, 'visits' | 'deaths'>): ReactElement {
  const { game } = useGame();
  const targets = [...new Set(visits.map(({ target }) => target))];
  // One row for each visit, gathered by target, so that no arrows cross.
  const rows = targets.flatMap((seat) => visits.filter(({ target }) => target === seat));
  const middle = (row: number): number => row * ROW + ROW / 2;
  const levelOf = (seat: SeatId): number =>
    middle((rows.findIndex(({ target }) => target === seat) + rows.findLastIndex(({ target }) => target === seat)) / 2);
  const told = rows.map(
    ({ by, label, target, hindered }) =>
      `${nameOf(game, by)}: ${label}, ${nameOf(game, target)}${hindered ? ', which failed' : ''}.`,
  );
  const tip = WIDTH - BOX.width - 3;
  return (
    <svg
      className="visit-map"
      viewBox={`0 0 ${WIDTH} ${rows.length * ROW}`}
      role="img"
      aria-label={`Who visited whom. ${told.join(' ')}`}
    >
      {rows.map(({ by, act, label, target, hindered }, row) => {
        const [from, to] = [middle(row), levelOf(target)];
        const side = game.hands?.find(({ seat }) => seat === by)?.side ?? null;
        return (
          <g key={`${by} ${act} ${target}`} data-tone={sideTone(game, side)} data-hindered={hindered}>
            <path
              className="visit-arrow"
              d={`M${BOX.width} ${from}H${LABEL_END}C${LABEL_END + 28} ${from} ${tip - 36} ${to} ${tip - 8} ${to}H${tip}m-7 -5l7 5l-7 5`}
            />
            <text className="visit-label" x={BOX.width + 7} y={from - 6}>
              {label}
              {hindered && ' ✕'}
            </text>
            <Person seat={by} x={1} y={from} dead={deaths.includes(by)} />
          </g>
        );
      })}
      {targets.map((seat) => (
        <Person key={seat} seat={seat} x={WIDTH - BOX.width - 1} y={levelOf(seat)} dead={deaths.includes(seat)} />
      ))}
    </svg>
  );
}

function Person({ seat, x, y, dead }: { seat: SeatId; x: number; y: number; dead: boolean }): ReactElement {
  const { game } = useGame();
  const hand = game.hands?.find((held) => held.seat === seat);
  const role = roleName(game, hand?.role ?? '');
  return (
    <g
      className="visit-person"
      data-tone={sideTone(game, hand?.side ?? null)}
      data-dead={dead}
      transform={`translate(${x} ${y - BOX.height / 2})`}
    >
      <title>{`${nameOf(game, seat)}, ${role}`}</title>
      <rect width={BOX.width} height={BOX.height} rx={3} />
      <text className="visit-name" x={7} y={17}>
        {shortened(nameOf(game, seat), LONGEST_NAME)}
        {dead && ' †'}
      </text>
      <text className="visit-role" x={7} y={32}>
        {lastWordsOf(role)}
      </text>
    </g>
  );
}
