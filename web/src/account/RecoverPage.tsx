import { type ReactElement, useState } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { useAction } from '../api/queries.ts';
import { changeAccount, useSession } from '../api/session.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { Form } from '../ui/Form.tsx';
import { Page } from '../ui/Page.tsx';
import { Callout, Empty, Loaded } from '../ui/States.tsx';
import { toast } from '../ui/Toasts.tsx';
import { NameField, PasswordField } from './credentials.tsx';
import { WithLink } from './WithLink.tsx';

export function RecoverPage(): ReactElement {
  const token = useSearchParams()[0].get('token');
  const session = useSession();
  return (
    <Page width="narrow" kicker="Lost property" title="Recover your account">
      {token ? (
        <WithLink token={token}>
          {({ purpose, name }) => (purpose === 'recovery' ? <NewPassword token={token} name={name} /> : <DeadLink />)}
        </WithLink>
      ) : (
        <Loaded query={session}>{({ site }) => (site.email ? <LinkRequest /> : <AskTheAdmin />)}</Loaded>
      )}
      <hr />
      <p className="muted">
        Remembered it? <Link to="/sign-in">Sign in</Link>.
      </p>
    </Page>
  );
}

function DeadLink(): ReactElement {
  return (
    <Empty
      icon="key"
      title="This link has been used, or has expired"
      action={<ButtonLink to="/recover">Get a new link</ButtonLink>}
    >
      A recovery link works once, within a day.
    </Empty>
  );
}

function AskTheAdmin(): ReactElement {
  return (
    <Empty icon="key" title="Ask the admin">
      This site sends no email. Whoever runs it can make you a recovery link that works once.
    </Empty>
  );
}

function LinkRequest(): ReactElement {
  const [name, setName] = useState('');
  const request = useAction('POST /recovery/requests');
  return (
    <Form action={request} submit="Mail me a link" onSubmit={() => request.mutate({ body: { name } })}>
      <NameField
        label="Name or email address"
        maxLength={200}
        hint="If you never confirmed an email address, ask the site’s admin for a link."
        value={name}
        onChange={setName}
      />
      {request.isSuccess && request.variables.body.name === name && (
        <Callout tone="good" role="status">
          If that is an account with a confirmed email address, a link is on its way to it.
        </Callout>
      )}
    </Form>
  );
}

function NewPassword({ token, name }: { token: string; name: string | null }): ReactElement {
  const navigate = useNavigate();
  const [password, setPassword] = useState('');
  const recover = useAction('POST /recovery', {
    onSuccess: async () => {
      await changeAccount();
      toast(`Welcome back, ${name}.`);
      await navigate('/', { replace: true });
    },
  });
  return (
    <Form action={recover} submit="Save and sign in" onSubmit={() => recover.mutate({ body: { token, password } })}>
      <p>
        This link is for the account <strong>{name}</strong>.
      </p>
      <PasswordField fresh label="New password" value={password} onChange={setPassword} />
    </Form>
  );
}
