import { type ReactElement, useState } from 'react';
import { API_ROOT } from '../../../src/protocol/api/route.ts';
import { refresh, useAction, useAnswer } from '../api/queries.ts';
import { Button } from '../ui/Button.tsx';
import { Fold } from '../ui/Card.tsx';
import { CopyField } from '../ui/Copy.tsx';
import { TextField } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { Callout, Loaded, Problem } from '../ui/States.tsx';
import { LocalTime } from '../ui/Time.tsx';

/** The token may have been made all the same, and should be there to revoke. */
const afterLostAnswer = { onError: () => refresh('GET /account/tokens') };

export function TokensFold(): ReactElement {
  const tokens = useAnswer('GET /account/tokens');
  const [label, setLabel] = useState('');
  const make = useAction('POST /account/tokens', { refreshes: ['GET /account/tokens'], onSuccess: () => setLabel('') });
  const fresh = tokens.data?.some(({ id }) => id === make.data?.id) ? make.data : undefined;
  return (
    <Fold title="API tokens" hint="For tools of your own">
      <p>
        A token acts as you, and sees your roles. Send it as <code>Authorization: Bearer</code> to{' '}
        <a href={`${API_ROOT}/openapi.json`}>the API</a>.
      </p>
      <Loaded query={tokens}>{(list) => list.map((token) => <Token key={token.id} {...token} />)}</Loaded>
      {fresh && (
        <>
          <Callout tone="warn" role="status">
            Copy “{fresh.label}” now. It is shown this once.
          </Callout>
          <CopyField label="New token" text={fresh.token} />
        </>
      )}
      <Form action={make} submit="Make a token" onSubmit={() => make.mutate({ body: { label } }, afterLostAnswer)}>
        <TextField label="What it is for" required maxLength={60} value={label} onChange={setLabel} />
      </Form>
    </Fold>
  );
}

function Token({ id, label, created }: { id: string; label: string; created: string }): ReactElement {
  const revoke = useAction('DELETE /account/tokens/:token', { refreshes: ['GET /account/tokens'] });
  return (
    <>
      <div className="row row-apart">
        <p className="field">
          <span className="field-label">{label}</span>
          <span className="field-hint">
            Made <LocalTime time={created} />
          </span>
        </p>
        <Button
          variant="danger"
          aria-label={`Revoke ${label}`}
          busy={revoke.isPending}
          onClick={() => revoke.mutate({ params: { token: id } })}
        >
          Revoke
        </Button>
      </div>
      <Problem error={revoke.error} />
    </>
  );
}
