import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useAnswer } from '../api/queries.ts';
import { useGame } from '../game/context.ts';
import { Card, Fold } from '../ui/Card.tsx';
import { Loaded } from '../ui/States.tsx';
import { CopyBox, FormatButtons, type Formatted } from './CopyBox.tsx';

export function Outbox({ format, onFormat }: Formatted): ReactElement {
  const { params } = useGame().address;
  const input = { params, query: { format } };
  const query = useAnswer('GET /games/:game/relay/notices', input, { placeholderData: keepPreviousData });
  return (
    <Card title="To post on the forum" level={3} aside={<FormatButtons format={format} onFormat={onFormat} />}>
      <Loaded query={query}>
        {({ notices, count, posted }) => {
          const due = notices.filter(({ cursor }) => cursor > posted);
          const earlier = notices.filter(({ cursor }) => cursor <= posted).reverse();
          const cursor = due.at(-1)?.cursor;
          return (
            <>
              {cursor === undefined ? (
                <p className="muted">Nothing new.</p>
              ) : (
                <CopyBox
                  title="The next post"
                  text={due.map(({ text }) => text).join('\n\n')}
                  done={{ label: 'I have posted it', action: { action: 'mark-posted', cursor } }}
                />
              )}
              <div className="stack stack-tight">
                {count && (
                  <Fold title="The count so far">
                    <CopyBox title="Vote count" text={count} />
                  </Fold>
                )}
                {notices.length > due.length && (
                  <Fold title="Posted before">
                    {earlier.map(({ cursor, title, text }) => (
                      <CopyBox key={cursor} title={title} text={text} />
                    ))}
                  </Fold>
                )}
              </div>
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
