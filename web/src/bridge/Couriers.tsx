import { type ReactElement, useState } from 'react';
import type { Courier } from '../../../src/protocol/api/couriers.ts';
import { useAction, useAnswer } from '../api/queries.ts';
import { Button } from '../ui/Button.tsx';
import { Card } from '../ui/Card.tsx';
import { CopyField } from '../ui/Copy.tsx';
import { TextField } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { Callout, Loaded, Problem } from '../ui/States.tsx';
import { PLATFORM_NAMES } from './platforms.ts';

/** For the site's admin. */
export function Couriers(): ReactElement {
  const couriers = useAnswer('GET /admin/couriers');
  const [label, setLabel] = useState('');
  const make = useAction('POST /admin/couriers', { refreshes: ['GET /admin/couriers'], onSuccess: () => setLabel('') });
  const fresh = couriers.data?.some(({ id, revoked }) => id === make.data?.id && !revoked) ? make.data : undefined;
  return (
    <Card title="Bridges">
      <p>
        A courier’s token lets one <code>deathpost bridge</code> carry games between this site and Discord or a forum.
        Whoever has it can read those games’ letters, and nothing else.
      </p>
      <Loaded query={couriers}>{(list) => list.map((courier) => <CourierLine key={courier.id} {...courier} />)}</Loaded>
      {fresh && (
        <>
          <Callout tone="warn" role="status">
            Copy the token for “{fresh.label}” now. It is shown this once.
          </Callout>
          <CopyField label="New courier’s token" text={fresh.token} />
        </>
      )}
      <Form action={make} submit="Make a courier’s token" onSubmit={() => make.mutate({ body: { label } })}>
        <TextField
          label="The community"
          hint="A name from the list gets a new token in place of its old one, and keeps its games."
          required
          maxLength={60}
          value={label}
          onChange={setLabel}
        />
      </Form>
    </Card>
  );
}

function CourierLine({ id, label, platform, revoked }: Courier): ReactElement {
  const revoke = useAction('DELETE /admin/couriers/:courier', { refreshes: ['GET /admin/couriers'] });
  return (
    <>
      <div className="row row-apart">
        <p className="field">
          <span className="field-label">{label}</span>
          <span className="field-hint">
            {revoked ? 'Revoked' : platform ? PLATFORM_NAMES[platform] : 'Not used yet'}
          </span>
        </p>
        {!revoked && (
          <Button
            variant="danger"
            aria-label={`Revoke ${label}`}
            busy={revoke.isPending}
            onClick={() => revoke.mutate({ params: { courier: id } })}
          >
            Revoke
          </Button>
        )}
      </div>
      <Problem error={revoke.error} />
    </>
  );
}
