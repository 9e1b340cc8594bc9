import type { ReactElement } from 'react';
import type { Format, RelayAction } from '../../../src/protocol/api/relay.ts';
import { Button } from '../ui/Button.tsx';
import { CopyButton } from '../ui/Copy.tsx';
import { TextArea } from '../ui/Field.tsx';
import { Problem } from '../ui/States.tsx';
import { useRelayAct } from './acting.ts';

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

type CopyBoxProps = { title: string; text: string; done?: { label: string; action: RelayAction } };

/** Text for the host to carry to the forum. */
export function CopyBox({ title, text, done }: CopyBoxProps): ReactElement {
  const act = useRelayAct();
  const rows = Math.min(MOST_ROWS, text.split('\n').length + Math.ceil(text.length / LETTERS_IN_A_ROW));
  return (
    <div className="stack stack-tight relay-copy-box">
      <TextArea label={title} readOnly rows={rows} value={text} />
      <div className="row">
        <CopyButton small text={text}>
          Copy<span className="visually-hidden"> {title}</span>
        </CopyButton>
        {done && (
          <Button small variant="quiet" icon="check" busy={act.isPending} onClick={() => act.mutate(done.action)}>
            {done.label}
          </Button>
        )}
      </div>
      <Problem error={act.error} />
    </div>
  );
}
