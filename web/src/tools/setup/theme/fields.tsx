import type { ReactElement } from 'react';
import { useState } from 'react';
import { LONGEST_PASSAGE, LONGEST_THEME_NAME } from '../../../../../src/protocol/theme-limits.ts';
import { TextField } from '../../../ui/Field.tsx';
import { ListField } from '../../../ui/ListField.tsx';
import { tooLong } from '../../../ui/limit.ts';

type FieldProps = { label: string; hint?: string; value: string | undefined; onChange: (value: string) => void };

type LineFieldProps = FieldProps & { placeholder?: string; most?: number };

/** A name that is too long stays on show, and the theme keeps what fits: a stored theme with a fault would not load. */
export function NameField({ value = '', most = LONGEST_THEME_NAME, onChange, ...rest }: LineFieldProps): ReactElement {
  const [typed, setTyped] = useState('');

  function type(text: string): void {
    setTyped(text);
    onChange(text.slice(0, most));
  }

  const shown = typed.length > most && typed.slice(0, most) === value ? typed : value;
  return <TextField {...rest} maxLength={most} value={shown} onChange={type} />;
}

export function PassageField({ label, hint = '', value, onChange }: FieldProps): ReactElement {
  return (
    <ListField
      label={label}
      hint={hint}
      rows={3}
      value={value ? [value] : []}
      read={(text) => (text.trim() ? [text.trim()] : [])}
      write={([text = '']) => text}
      faultIn={([text = '']) => tooLong(text, LONGEST_PASSAGE)}
      onChange={([text = '']) => onChange(text)}
    />
  );
}
