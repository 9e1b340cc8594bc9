import { type ReactElement, useState } from 'react';
import { TextArea } from './Field.tsx';
import { useLimit } from './limit.ts';

type ListFieldProps = {
  label: string;
  hint: string;
  rows?: number;
  value: readonly string[];
  read: (text: string) => string[];
  write: (items: readonly string[]) => string;
  faultIn: (items: readonly string[]) => string | null;
  onChange: (items: string[]) => void;
};

/** A list that is typed or pasted as one text. While it has a fault the text stays, and the list is as it last was. */
export function ListField(props: ListFieldProps): ReactElement {
  const { label, hint, rows = 5, value, read, write, faultIn, onChange } = props;
  const [typed, setTyped] = useState({ text: '', standsFor: '' });
  const written = write(value);
  const text = typed.standsFor === written ? typed.text : written;
  const limit = useLimit(faultIn(read(text)));

  function type(next: string): void {
    const items = read(next);
    const isSound = faultIn(items) === null;
    setTyped({ text: next, standsFor: isSound ? write(items) : written });
    if (isSound) onChange(items);
  }

  return <TextArea label={label} hint={hint} {...limit} rows={rows} value={text} onChange={type} />;
}
