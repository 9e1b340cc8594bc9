import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router';
import { counted } from '../../../src/protocol/wording.ts';
import { isRefusal } from '../api/client.ts';
import { useAction, useAnswer } from '../api/queries.ts';
import { randomHex } from '../api/random.ts';
import { changeAccount, useAccount } from '../api/session.ts';
import { Card } from '../ui/Card.tsx';
import { Form } from '../ui/Form.tsx';
import { Page } from '../ui/Page.tsx';
import { Callout, Empty, Loaded } from '../ui/States.tsx';

/** Opening it claims nothing, since forums and chat apps open links by themselves to preview them. */
export function SeatPage(): ReactElement {
  const params = { token: useParams().token ?? '' };
  const account = useAccount();
  const query = useAnswer('GET /seats/:token', { params });
  const claim = useAction('POST /seats/:token', { onSuccess: changeAccount });
  if (isRefusal(query.error, 'not-found') || isRefusal(query.error, 'conflict')) {
    return (
      <Page width="narrow" title="This link is closed">
        <Empty icon="lock" title="The seal is broken">
          {query.error?.message}
        </Empty>
      </Page>
    );
  }
  return (
    <Loaded query={query}>
      {({ game, title, name, claims, yours }) =>
        yours ? (
          <Navigate to={`/games/${game}/private`} replace />
        ) : (
          <Page width="narrow" kicker={title} title={`A seat for ${name}`}>
            <Card>
              <Form
                action={claim}
                submit={`I am ${name}: claim my seat`}
                onSubmit={() => claim.mutate({ params, body: { entropy: randomHex() } })}
              >
                <p>Your role, your orders, their results and your rooms are here. You talk and vote on the forum.</p>
                <p>
                  The link can be claimed once, and everyone is told when it is.{' '}
                  {account && !account.guest
                    ? `The seat will belong to your account, ${account.name}.`
                    : 'The seat will then open in this browser alone, so use the one that you will come back to. You need no account.'}
                </p>
                {claims > 0 && (
                  <Callout tone="warn">
                    This seat has been claimed {counted(claims, 'time')} before. If that was not you, someone may have
                    seen your role: say so in the thread.
                  </Callout>
                )}
              </Form>
            </Card>
          </Page>
        )
      }
    </Loaded>
  );
}
