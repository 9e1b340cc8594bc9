import type { ReactElement } from 'react';
import { LONGEST_PASSAGE, LONGEST_THEME_NAME } from '../../../../../src/protocol/theme-limits.ts';
import { TextField } from '../../../ui/Field.tsx';
import { ListField } from '../../../ui/ListField.tsx';
import { tooLong } from '../../../ui/limit.ts';

type FieldProps = { label: string; hint?: string; value: string | undefined; onChange: (value: string) => void };

export function NameField({ value = '', ...rest }: FieldProps & { placeholder?: string }): ReactElement {
  return <TextField {...rest} maxLength={LONGEST_THEME_NAME} value={value} />;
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
