import { type ReactElement, useState } from 'react';
import type { Rulebook } from '../../../../src/protocol/rulebook.ts';
import type { Minutes } from '../../../../src/protocol/setup.ts';
import { duration } from '../../../../src/protocol/wording.ts';
import { Fold } from '../../ui/Card.tsx';
import { Select } from '../../ui/Field.tsx';
import { NumberField } from '../../ui/NumberField.tsx';

const HOUR = 60;
const DAY = 24 * HOUR;
const LONGEST = 30 * DAY;

type PhasesFoldProps = { phases: Rulebook['phases']; value: Minutes; onChange: (value: Minutes) => void };

export function PhasesFold({ phases, value, onChange }: PhasesFoldProps): ReactElement {
  const lengths = phases.map((phase) => ({ ...phase, minutes: value[phase.id] ?? phase.minutes }));
  return (
    <Fold title="Pace" hint={lengths.map(({ label, minutes }) => `${label}: ${duration(minutes)}`).join(' · ')}>
      {lengths.map(({ id, label, minutes }) => (
        <Length key={id} label={label} minutes={minutes} onChange={(length) => onChange({ ...value, [id]: length })} />
      ))}
    </Fold>
  );
}

type LengthProps = { label: string; minutes: number; onChange: (minutes: number) => void };

function Length({ label, minutes, onChange }: LengthProps): ReactElement {
  const [chosen, setChosen] = useState<number | null>(null);
  const unit = [chosen, DAY, HOUR].find((size) => size !== null && minutes % size === 0) ?? 1;

  function change(amount: number, size: number): void {
    setChosen(size);
    onChange(amount * size);
  }

  return (
    <div className="setup-length">
      <NumberField
        label={label}
        required
        min={1}
        max={LONGEST / unit}
        value={minutes / unit}
        onChange={(amount) => amount !== null && change(Math.round(amount), unit)}
      />
      <Select label={`${label}, unit`} hideLabel value={unit} onChange={(size) => change(minutes / unit, Number(size))}>
        <option value={1}>minutes</option>
        <option value={HOUR}>hours</option>
        <option value={DAY}>days</option>
      </Select>
    </div>
  );
}
