import { type ReactElement, useState } from 'react';
import type { Rulebook } from '../../../../src/protocol/rulebook.ts';
import { LONGEST_PHASE_MINUTES, type Minutes } from '../../../../src/protocol/setup.ts';
import { duration } from '../../../../src/protocol/wording.ts';
import { Fold } from '../../ui/Card.tsx';
import { Select, TextField } from '../../ui/Field.tsx';

const HOUR = 60;
const DAY = 24 * HOUR;

type PhasesFoldProps = Pick<Rulebook, 'phases' | 'paces'> & { value: Minutes; onChange: (value: Minutes) => void };

export function PhasesFold({ phases, paces, value, onChange }: PhasesFoldProps): ReactElement {
  const lengths = phases.map((phase) => ({ ...phase, minutes: value[phase.id] ?? phase.minutes }));
  const pace = paces?.find((each) => lengths.every(({ id, minutes }) => each.minutes[id] === minutes));
  return (
    <Fold title="Pace" hint={lengths.map(({ label, minutes }) => `${label}: ${duration(minutes)}`).join(' · ')}>
      {paces && (
        <Select
          label="A usual pace"
          value={pace?.label ?? ''}
          onChange={(chosen) => onChange(paces.find(({ label }) => label === chosen)?.minutes ?? value)}
        >
          {!pace && <option value="">My own, below</option>}
          {paces.map(({ label }) => (
            <option key={label}>{label}</option>
          ))}
        </Select>
      )}
      {lengths.map(({ id, label, minutes }) => (
        <Length key={id} label={label} minutes={minutes} onChange={(length) => onChange({ ...value, [id]: length })} />
      ))}
    </Fold>
  );
}

type LengthProps = { label: string; minutes: number; onChange: (minutes: number) => void };

/** What was typed, the length from before it, and the length that it has led to. */
type Entry = { amount: string; unit: number; before: number; now: number };

function minutesIn({ amount, unit }: Pick<Entry, 'amount' | 'unit'>): number | null {
  const minutes = Number(amount) * unit;
  return minutes >= 1 && minutes <= LONGEST_PHASE_MINUTES ? Math.round(minutes) : null;
}

function entryOf(minutes: number): Entry {
  const unit = [DAY, HOUR].find((size) => minutes % size === 0) ?? 1;
  return { amount: String(minutes / unit), unit, before: minutes, now: minutes };
}

function Length({ label, minutes, onChange }: LengthProps): ReactElement {
  const [typed, setTyped] = useState<Entry | null>(null);
  const entry = typed?.now === minutes ? typed : entryOf(minutes);
  const isUnfit = minutesIn(entry) === null;

  function change(changed: Partial<Entry>): void {
    const next = { ...entry, ...changed };
    const now = minutesIn(next) ?? next.before;
    setTyped({ ...next, now });
    onChange(now);
  }

  return (
    <div className="stack stack-tight">
      <div className="setup-length">
        <TextField
          label={label}
          type="number"
          inputMode="decimal"
          step="any"
          required
          min={1 / entry.unit}
          max={LONGEST_PHASE_MINUTES / entry.unit}
          aria-invalid={isUnfit}
          value={entry.amount}
          onBlur={() => setTyped({ ...entry, before: minutes })}
          onChange={(amount) => change({ amount })}
        />
        <Select
          label={`${label}, unit`}
          hideLabel
          value={entry.unit}
          onChange={(unit) => change({ unit: Number(unit) })}
        >
          <option value={1}>minutes</option>
          <option value={HOUR}>hours</option>
          <option value={DAY}>days</option>
        </Select>
      </div>
      {isUnfit && entry.amount !== '' && (
        <strong className="field-hint" role="alert">
          A phase lasts from 1 minute to {duration(LONGEST_PHASE_MINUTES)}, so this one is still {duration(minutes)}.
        </strong>
      )}
    </div>
  );
}
