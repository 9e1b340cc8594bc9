import { type ReactElement, useState } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router';
import { useAction } from '../api/queries.ts';
import { changeAccount, useDoor, useSession } from '../api/session.ts';
import { Form } from '../ui/Form.tsx';
import { Page } from '../ui/Page.tsx';
import { Callout, Empty, Loaded } from '../ui/States.tsx';
import { NameField, PasswordField } from './credentials.tsx';
import { destinationOf } from './destination.ts';

export function RegisterPage(): ReactElement {
  const [search] = useSearchParams();
  const session = useSession();
  const signIn = useDoor('/sign-in');
  const invitation = search.get('invitation') ?? undefined;
  const account = session.data?.account;
  if (account && !account.guest) return <Navigate to={destinationOf(search.get('next'))} replace />;

  return (
    <Page width="narrow" kicker="New in town" title="Register" lead="A name and a password. No email needed.">
      <Loaded query={session}>
        {({ site }) =>
          site.registration === 'open' || invitation ? (
            <RegisterForm invitation={invitation} guest={Boolean(account)} />
          ) : (
            <Empty icon="lock" title="By invitation only">
              Ask whoever runs this site for an invitation link. Practice games are open to all.
            </Empty>
          )
        }
      </Loaded>
      <hr />
      <p className="muted">
        Been here before? <Link to={signIn}>Sign in</Link>.
      </p>
    </Page>
  );
}

function RegisterForm({ invitation, guest }: { invitation: string | undefined; guest: boolean }): ReactElement {
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const register = useAction('POST /accounts', { onSuccess: changeAccount });
  return (
    <Form
      action={register}
      submit="Register"
      onSubmit={() => register.mutate({ body: { name, password, invitation } })}
    >
      {invitation && <Callout icon="mail">You came with an invitation. It works once.</Callout>}
      {guest && <Callout tone="good">The games that you played as a guest come with you.</Callout>}
      <NameField hint="What others will type to vote for you." value={name} onChange={setName} />
      <PasswordField fresh value={password} onChange={setPassword} />
    </Form>
  );
}
