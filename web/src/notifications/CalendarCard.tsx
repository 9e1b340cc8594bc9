import type { ReactElement } from 'react';
import { useAction } from '../api/queries.ts';
import { Button } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { CopyField } from '../ui/Copy.tsx';
import { Problem } from '../ui/States.tsx';

export function CalendarCard(): ReactElement {
  const make = useAction('POST /account/calendar');
  return (
    <Card title="Deadlines in your calendar">
      <p className="muted">
        Subscribe to a private address in your calendar app, and it follows all your games. Making a new address stops
        the old one.
      </p>
      {make.data && <CopyField label="Calendar address" text={new URL(make.data.url, location.origin).href} />}
      <Problem error={make.error} />
      <div className="row">
        <Button icon="calendar" busy={make.isPending} onClick={() => make.mutate({})}>
          Make a calendar address
        </Button>
      </div>
    </Card>
  );
}
