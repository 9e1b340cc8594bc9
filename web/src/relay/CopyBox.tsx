import type { ReactElement } from 'react';
import type { Format } from '../../../src/protocol/api/relay.ts';
import { Button } from '../ui/Button.tsx';
import { CopyButton } from '../ui/Copy.tsx';
import { TextArea } from '../ui/Field.tsx';

const FORMATS: [Format, string][] = [
  ['bbcode', 'BBCode'],
  ['markdown', 'Markdown'],
];
const MOST_ROWS = 10;
const LETTERS_IN_A_ROW = 60;

export type Formatted = { format: Format; onFormat: (format: Format) => void };

export function FormatButtons({ format, onFormat }: Formatted): ReactElement {
  return (
    <div className="row">
      {FORMATS.map(([id, label]) => (
        <Button key={id} small aria-pressed={id === format} onClick={() => onFormat(id)}>
          {label}
        </Button>
      ))}
    </div>
  );
}

type CopyBoxProps = { title: string; text: string; done?: { label: string; onClick: () => void } };

/** Text for the host to carry to the forum. */
export function CopyBox({ title, text, done }: CopyBoxProps): ReactElement {
  const rows = Math.min(MOST_ROWS, text.split('\n').length + Math.ceil(text.length / LETTERS_IN_A_ROW));
  return (
    <div className="stack stack-tight relay-copy-box">
      <TextArea label={title} readOnly rows={rows} value={text} />
      <div className="row">
        <CopyButton small text={text}>
          Copy<span className="visually-hidden"> {title}</span>
        </CopyButton>
        {done && (
          <Button small variant="quiet" icon="check" onClick={done.onClick}>
            {done.label}
          </Button>
        )}
      </div>
    </div>
  );
}
