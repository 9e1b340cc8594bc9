import type { ReactElement } from 'react';
import { useAction, useAnswer } from '../api/queries.ts';
import { Button } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { CopyField } from '../ui/Copy.tsx';
import { Callout, Loaded, Problem } from '../ui/States.tsx';

export function CalendarCard(): ReactElement {
  const calendar = useAnswer('GET /account/calendar');
  const make = useAction('POST /account/calendar', { refreshes: ['GET /account/calendar'] });
  const stop = useAction('DELETE /account/calendar', {
    refreshes: ['GET /account/calendar'],
    onSuccess: () => make.reset(),
  });
  const address = make.data ? (
    <CopyField label="Calendar address" text={new URL(make.data.url, location.origin).href} />
  ) : (
    <Callout icon="calendar">
      You have a calendar address, which was shown when you made it. Replacing it stops every calendar that uses it.
    </Callout>
  );
  return (
    <Card title="Deadlines in your calendar">
      <p className="muted">Subscribe to a private address in your calendar app, and it follows all your games.</p>
      <Loaded query={calendar}>
        {({ exists }) => (
          <>
            {exists && address}
            <Problem error={make.error ?? stop.error} />
            <div className="row">
              <Button icon="calendar" busy={make.isPending} onClick={() => make.mutate({})}>
                {exists ? 'Replace the address' : 'Make a calendar address'}
              </Button>
              {exists && (
                <Button variant="danger" busy={stop.isPending} onClick={() => stop.mutate({})}>
                  Stop it
                </Button>
              )}
            </div>
          </>
        )}
      </Loaded>
    </Card>
  );
}
