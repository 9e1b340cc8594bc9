import type { ReactNode } from 'react';
import type { SeatId } from '../../../../src/protocol/setup.ts';
import { livingAt } from '../../../../src/view/table.ts';
import { Select } from '../../ui/Field.tsx';
import { useGame } from '../context.ts';
import { nameOf } from '../names.ts';
import { DeskButton } from './DeskButton.tsx';

/** Enters or voids a seat's vote or, for a host who can see its role, its order. */
export function EnterButton({ seat, label, onDone }: { seat: SeatId; label?: string; onDone?: () => void }): ReactNode {
  const { game } = useGame();
  const { phase, counts } = game.table;
  const orders = game.hands?.find((hand) => hand.seat === seat)?.moves.filter(({ kind }) => kind === 'order') ?? [];
  const acts = [...orders, ...counts.map(({ ballot }) => ({ act: ballot.id, label: `${ballot.label} vote` }))];
  if (!phase || acts.length === 0) return null;
  return (
    <DeskButton
      label={label ?? (orders.length > 0 ? 'Enter a vote or order' : 'Enter a vote')}
      icon="ballot"
      explain={`It takes the place of whatever ${nameOf(game, seat)} has sent in ${phase.label}.`}
      action={({ reason, field }) => {
        const chosen = field('choice');
        const choice = chosen === 'nobody' || chosen === 'withdraw' ? chosen : Number(chosen);
        return { action: 'enter', phase: phase.number, seat, act: field('act'), choice, reason };
      }}
      onDone={onDone}
    >
      <div className="columns">
        <Select name="act" label="Which">
          {acts.map(({ act, label: name }) => (
            <option key={act} value={act}>
              {name}
            </option>
          ))}
        </Select>
        <Select name="choice" label="Target">
          <option value="withdraw">None: void it</option>
          <option value="nobody">Nobody</option>
          {livingAt(game.table).map((target) => (
            <option key={target} value={target}>
              {nameOf(game, target)}
            </option>
          ))}
        </Select>
      </div>
    </DeskButton>
  );
}
