import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { useAction } from '../api/queries.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { Form } from '../ui/Form.tsx';
import { Page } from '../ui/Page.tsx';
import { Empty } from '../ui/States.tsx';
import { WithLink } from './WithLink.tsx';

// Each page waits for a tap, since mail scanners open links.

const toAccount = <ButtonLink to="/account">Your account</ButtonLink>;

export function ConfirmEmailPage(): ReactElement {
  const token = useSearchParams()[0].get('token') || 'none';
  const confirm = useAction('POST /email/confirmation', { refreshes: ['GET /session'] });
  return (
    <Page width="narrow" kicker="The mail room" title="Confirm your address">
      {confirm.isSuccess ? (
        <Empty icon="check" title="Address confirmed" action={toAccount}>
          It now gets your notifications, and can recover your account.
        </Empty>
      ) : (
        <WithLink token={token}>
          {({ purpose, name }) =>
            purpose === 'confirmation' ? (
              <Form action={confirm} submit="Confirm" onSubmit={() => confirm.mutate({ body: { token } })}>
                <p>Mail for the account {name} will come to this address.</p>
              </Form>
            ) : (
              <Empty icon="mail" title="This link has been used, or has expired" action={toAccount}>
                Your account page shows whether the address is confirmed, and can send another link.
              </Empty>
            )
          }
        </WithLink>
      )}
    </Page>
  );
}

export function UnsubscribePage(): ReactElement {
  const token = useSearchParams()[0].get('token') ?? '';
  const stop = useAction('POST /email/unsubscription');
  return (
    <Page width="narrow" kicker="The mail room" title="Unsubscribe">
      {stop.isSuccess ? (
        <Empty icon="check" title="No more notifications by email" action={toAccount}>
          You can turn them on again on your account page.
        </Empty>
      ) : (
        <Form action={stop} submit="Stop the email" onSubmit={() => stop.mutate({ body: { token } })}>
          <p>This stops all email about your games, deadline reminders included. Recovery links still reach you.</p>
        </Form>
      )}
    </Page>
  );
}
