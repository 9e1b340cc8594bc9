import type { ReactElement } from 'react';
import type { SeatId } from '../../../../src/protocol/setup.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Button } from '../../ui/Button.tsx';
import { useGame } from '../context.ts';
import { nameOf } from '../names.ts';

type SeatPickerProps = { label: string; seats: SeatId[]; chosen?: SeatId[]; onPick: (seat: SeatId) => void };

export function SeatPicker({ label, seats, chosen, onPick }: SeatPickerProps): ReactElement {
  const { game } = useGame();
  return (
    <fieldset>
      <legend className="field-label">{label}</legend>
      <div className="seat-picker">
        {seats.map((seat) => (
          <Button key={seat} aria-pressed={chosen?.includes(seat)} onClick={() => onPick(seat)}>
            <Avatar name={nameOf(game, seat)} size={28} dead={Boolean(game.table.seats[seat]?.death)} />
            <bdi>{nameOf(game, seat)}</bdi>
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
