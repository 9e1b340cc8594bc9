import { type ComponentProps, type ReactElement, useState } from 'react';
import { TextField } from './Field.tsx';

type NumberFieldProps = Omit<ComponentProps<typeof TextField>, 'value' | 'onChange'> & {
  value: number | null;
  /** Given null while the field is empty. A caller that needs a number ignores that, and marks the field `required`. */
  onChange: (value: number | null) => void;
};

/** What is being typed, the value from before it, and the value that it has led to. */
type Entry = { text: string; before: number | null; now: number | null; fits: boolean };

/**
 * Keeps what is being typed until the field is left, so that it can be emptied on the way to another number. A number
 * that does not fit stays on show, with the reason, and the value is the one from before.
 */
export function NumberField({ value, onChange, hint, ...rest }: NumberFieldProps): ReactElement {
  const [typed, setTyped] = useState<Entry | null>(null);
  const entry = typed && (typed.fits || typed.now === value) ? typed : null;
  const { min = 0, max } = rest;

  function type(text: string): void {
    const before = entry ? entry.before : value;
    const number = text === '' ? null : Number(text);
    const fits =
      number === null || (Number.isInteger(number) && number >= Number(min) && number <= Number(max ?? Infinity));
    const now = fits ? number : before;
    setTyped({ text, before, now, fits });
    onChange(now);
  }

  const range = max === undefined ? `of ${min} or more` : `from ${min} to ${max}`;
  const isUnfit = entry?.fits === false;
  return (
    <TextField
      type="number"
      inputMode="numeric"
      {...rest}
      aria-invalid={isUnfit}
      hint={isUnfit ? <strong role="alert">Give a whole number {range}.</strong> : hint}
      value={entry?.text ?? value ?? ''}
      onBlur={() => isUnfit || setTyped(null)}
      onChange={type}
    />
  );
}
