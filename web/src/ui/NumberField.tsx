import { type ComponentProps, type ReactElement, useState } from 'react';
import { TextField } from './Field.tsx';

type NumberFieldProps = Omit<ComponentProps<typeof TextField>, 'value' | 'onChange'> & {
  value: number | null;
  /** Given null while the field is empty. A caller that needs a number ignores that, and marks the field `required`. */
  onChange: (value: number | null) => void;
};

/** Keeps what is being typed until the field is left, so that it can be emptied on the way to another number. */
export function NumberField({ value, onChange, ...rest }: NumberFieldProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <TextField
      type="number"
      inputMode="numeric"
      {...rest}
      value={typed ?? value ?? ''}
      onBlur={() => setTyped(null)}
      onChange={(text) => {
        setTyped(text);
        onChange(text === '' ? null : Number(text));
      }}
    />
  );
}
