import { type ReactElement, useState } from 'react';
import { Link, Navigate, useSearchParams } from 'react-router';
import { useAction } from '../api/queries.ts';
import { changeAccount, useAccount, useDoor } from '../api/session.ts';
import { Form } from '../ui/Form.tsx';
import { Page } from '../ui/Page.tsx';
import { Callout } from '../ui/States.tsx';
import { NameField, PasswordField } from './credentials.tsx';
import { destinationOf } from './destination.ts';
import { ProviderButtons } from './providers.tsx';

export function SignInPage(): ReactElement {
  const [search] = useSearchParams();
  const account = useAccount();
  const register = useDoor('/register');
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const signIn = useAction('POST /session', { onSuccess: changeAccount });
  const destination = search.has('invitation') ? register : destinationOf(search.get('next'));
  if (account && !account.guest) return <Navigate to={destination} replace />;

  return (
    <Page width="narrow" kicker="Name and password, pal" title="Sign in">
      {account && (
        <Callout>
          You are playing as a guest. To keep the guest’s games, <Link to={register}>register</Link> instead.
        </Callout>
      )}
      <ProviderButtons invitation={search.get('invitation') ?? undefined} />
      <Form action={signIn} submit="Sign in" onSubmit={() => signIn.mutate({ body: { name, password } })}>
        <NameField value={name} onChange={setName} />
        <PasswordField value={password} onChange={setPassword} />
      </Form>
      <hr />
      <p className="muted">
        New in town? <Link to={register}>Register</Link>.
      </p>
      <p className="muted">
        Lost your password? <Link to="/recover">Recover your account</Link>.
      </p>
    </Page>
  );
}
