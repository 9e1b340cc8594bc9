import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Link, Navigate, useNavigate, useSearchParams } from 'react-router';
import type { Account, LinkState } from '../../../src/protocol/api/accounts.ts';
import { call, isRefusal } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { changeAccount, useDoor, useSession } from '../api/session.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { Form } from '../ui/Form.tsx';
import { Page } from '../ui/Page.tsx';
import { Callout, Empty, Loaded } from '../ui/States.tsx';
import { NameField, PasswordField } from './credentials.tsx';
import { destinationOf } from './destination.ts';
import { ProviderButtons } from './providers.tsx';
import { WithLink } from './WithLink.tsx';

type Invitation = { token: string; purpose: LinkState['purpose'] };

export function RegisterPage(): ReactElement {
  const [search] = useSearchParams();
  const session = useSession();
  const signIn = useDoor('/sign-in');
  const token = search.get('invitation');
  const [registered, setRegistered] = useState(false);
  const account = session.data?.account;
  const member = account && !account.guest ? account : null;
  if (member && (registered || !token)) return <Navigate to={destinationOf(search.get('next'))} replace />;
  if (member && token) {
    return (
      <Page width="narrow" kicker="No stranger" title={`You are signed in as ${member.name}`}>
        <WithLink token={token}>
          {({ purpose }) => <MembersLink token={token} purpose={purpose} account={member} />}
        </WithLink>
      </Page>
    );
  }

  const form = (isOpen: boolean, invitation?: Invitation): ReactElement =>
    isOpen || isLive(invitation) ? (
      <>
        <ProviderButtons invitation={isLive(invitation) ? invitation?.token : undefined} />
        <RegisterForm invitation={invitation} guest={Boolean(account)} onRegistered={() => setRegistered(true)} />
        {session.data?.site.hasRules && (
          <p className="muted">
            Members keep to{' '}
            <a href="/site-rules" target="_blank" rel="noreferrer">
              the site’s rules
            </a>
            .
          </p>
        )}
      </>
    ) : (
      <Empty icon="lock" title={invitation ? 'This invitation has been used, or has expired' : 'By invitation only'}>
        Ask whoever runs this site for an invitation link. Practice games are open to all.
      </Empty>
    );
  return (
    <Page width="narrow" kicker="New in town" title="Register" lead="A name and a password. No email needed.">
      <Loaded query={session}>
        {({ site }) =>
          token ? (
            <WithLink token={token}>{({ purpose }) => form(site.registration === 'open', { token, purpose })}</WithLink>
          ) : (
            form(site.registration === 'open')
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

function isLive(invitation: Invitation | undefined): boolean {
  return invitation?.purpose === 'invitation' || invitation?.purpose === 'first-admin';
}

function MembersLink({ token, purpose, account }: Invitation & { account: Account }): ReactElement {
  const navigate = useNavigate();
  const claim = useAction('POST /account/admin', {
    refreshes: ['GET /session'],
    onSuccess: () => navigate('/admin', { replace: true }),
  });
  if (purpose === 'first-admin') {
    return (
      <Form action={claim} submit={`Make ${account.name} the admin`} onSubmit={() => claim.mutate({ body: { token } })}>
        <p>This link makes the site’s admin, once. To use it for another account, sign out and open it again.</p>
      </Form>
    );
  }
  return (
    <Empty icon="mail" title="You need no invitation" action={<ButtonLink to="/">Go to your games</ButtonLink>}>
      {purpose === 'invitation'
        ? 'This one is still unused, so someone else can have it.'
        : 'This link has been used, or has expired.'}
    </Empty>
  );
}

function InvitationNote({ purpose }: Pick<Invitation, 'purpose'>): ReactElement {
  if (purpose === 'first-admin')
    return <Callout icon="key">This link makes you the site’s admin. It works once.</Callout>;
  if (purpose === 'invitation') return <Callout icon="mail">You came with an invitation. It works once.</Callout>;
  return <Callout tone="warn">This link has been used, or has expired. You can still register as a player.</Callout>;
}

type RegisterFormProps = { invitation: Invitation | undefined; guest: boolean; onRegistered: () => void };

function RegisterForm({ invitation, guest, onRegistered }: RegisterFormProps): ReactElement {
  const [name, setName] = useState('');
  const [password, setPassword] = useState('');
  const register = useMutation({
    async mutationFn(mayHaveLanded: boolean) {
      const body = { name, password };
      if (mayHaveLanded && (await call('POST /session', { body }).catch(() => null))) return;
      await call('POST /accounts', {
        body: { ...body, invitation: isLive(invitation) ? invitation?.token : undefined },
      });
    },
    onSuccess: () => {
      onRegistered();
      return changeAccount();
    },
  });
  return (
    <Form
      action={register}
      submit="Register"
      onSubmit={() => register.mutate(isRefusal(register.error, 'unavailable'))}
    >
      {invitation && <InvitationNote purpose={invitation.purpose} />}
      {guest && <Callout tone="good">The games that you played as a guest come with you.</Callout>}
      <NameField hint="What others will type to vote for you." value={name} onChange={setName} />
      <PasswordField fresh value={password} onChange={setPassword} />
    </Form>
  );
}
