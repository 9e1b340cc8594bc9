import { type ReactNode, useMemo } from 'react';
import { describeLine, summaryOfList } from '../../../../src/forums/players/explanation.ts';
import { explainPlayerList } from '../../../../src/forums/players/list.ts';
import { Refusal } from '../../../../src/protocol/refusal.ts';
import { Fold } from '../../ui/Card.tsx';
import { orRefusal } from './sources.ts';

/** The list as it was understood: a line taken for a name moves the majority. */
export function ListReading({ text }: { text: string }): ReactNode {
  const list = useMemo(() => orRefusal(() => explainPlayerList(text)), [text]);
  if (list instanceof Refusal) return null;
  return (
    <div className="stack stack-tight">
      <ul className="plain-list small" aria-label="The list as it was understood">
        {summaryOfList(list).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <Fold title="How each line was read">
        <dl className="counter-lines small">
          {list.lines.map((line, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two lines may be the same, and none holds state
            <div key={index}>
              <dt className="typed">{line.text}</dt>
              <dd className="muted">{describeLine(line)}</dd>
            </div>
          ))}
        </dl>
      </Fold>
    </div>
  );
}
