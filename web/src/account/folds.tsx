import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import type { Account } from '../../../src/protocol/api/accounts.ts';
import { call, isRefusal } from '../api/client.ts';
import { refresh, useAction } from '../api/queries.ts';
import { changeAccount } from '../api/session.ts';
import { Button } from '../ui/Button.tsx';
import { Fold } from '../ui/Card.tsx';
import { TextField } from '../ui/Field.tsx';
import { Form } from '../ui/Form.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Callout } from '../ui/States.tsx';
import { toast } from '../ui/Toasts.tsx';
import { PasswordField } from './credentials.tsx';
import { Proof, useHasPassword } from './Proof.tsx';

export function PasswordFold(): ReactElement {
  const [current, setCurrent] = useState('');
  const [password, setPassword] = useState('');
  const hasPassword = useHasPassword();
  const change = (from: string): Promise<unknown> =>
    call('PUT /account/password', { body: { current: from, password } });
  const save = useMutation({
    // After a lost answer, the new password may be the current one already.
    mutationFn: (mayHaveLanded: boolean) =>
      mayHaveLanded ? change(password).catch(() => change(current)) : change(current),
    onSettled: () => refresh('GET /account/tokens', 'GET /account/sign-ins', 'GET /session'),
    onSuccess: () => {
      setCurrent('');
      setPassword('');
      toast(
        `Password ${hasPassword ? 'changed' : 'set'}. Your other devices are signed out, and your API tokens revoked.`,
      );
    },
  });
  return (
    <Fold title="Password" hint={hasPassword ? 'Changing it signs out your other devices and tokens' : 'You have none'}>
      <Form
        action={save}
        submit={hasPassword ? 'Change password' : 'Set a password'}
        onSubmit={() => save.mutate(isRefusal(save.error, 'unavailable'))}
      >
        <div className="columns">
          <Proof label="Current password" value={current} onChange={setCurrent} />
          <PasswordField fresh label="New password" value={password} onChange={setPassword} />
        </div>
      </Form>
    </Fold>
  );
}

export function EmailFold({ account }: { account: Account }): ReactElement {
  const { email: current, emailUnconfirmed } = account;
  const [email, setEmail] = useState(current ?? '');
  const [password, setPassword] = useState('');
  const save = useAction('PUT /account/email', {
    refreshes: ['GET /session'],
    onSuccess: (saved) => {
      setPassword('');
      if (!saved.email) toast('Address removed.');
      else toast(saved.emailUnconfirmed ? 'Address saved. Now open the link that is mailed to it.' : 'Address saved.');
    },
  });
  return (
    <Fold
      title="Email"
      hint={
        emailUnconfirmed ? `${current} (not confirmed)` : (current ?? 'Optional, for notifications and a lost password')
      }
    >
      {emailUnconfirmed && (
        <Callout tone="warn">
          This address gets no notifications until you open the link that was mailed to it. For a new link, save it
          again.
        </Callout>
      )}
      <Form
        action={save}
        submit="Save address"
        onSubmit={() => save.mutate({ body: { email: email.trim() || null, password } })}
      >
        <div className="columns">
          <TextField
            label="Email address"
            hint="No player sees it. Empty it to remove it."
            type="email"
            autoComplete="email"
            maxLength={200}
            value={email}
            onChange={setEmail}
          />
          <Proof value={password} onChange={setPassword} />
        </div>
      </Form>
    </Fold>
  );
}

/** What follows an action that has ended this session. */
function useLeaving(farewell: string): () => Promise<void> {
  const navigate = useNavigate();
  return async () => {
    await changeAccount();
    toast(farewell);
    await navigate('/');
  };
}

export function SessionsFold(): ReactElement {
  const signOut = useAction('DELETE /account/sessions', { onSuccess: useLeaving('You are signed out everywhere.') });
  return (
    <Fold title="Devices" hint="For a lost phone or a borrowed computer">
      <Form action={signOut} submit="Sign out everywhere" onSubmit={() => signOut.mutate({})}>
        <p>Every browser is signed out, this one included. Your API tokens, push and calendar address stop too.</p>
      </Form>
    </Fold>
  );
}

export function DeletionFold({ account }: { account: Account }): ReactElement {
  const [asking, setAsking] = useState(false);
  const [password, setPassword] = useState('');
  const remove = useAction('POST /account/deletion', { onSuccess: useLeaving('Your account is deleted.') });
  return (
    <Fold title="Leave town" hint="Delete this account for good">
      <p>
        Your games stay whole: your posts and votes remain in them, under the name that you played by. Seats that you
        still hold are offered to replacements.
      </p>
      <div className="row">
        <Button variant="danger" icon="trash" onClick={() => setAsking(true)}>
          Delete my account
        </Button>
      </div>
      {asking && (
        <Sheet title="Delete your account?" onClose={() => setAsking(false)}>
          <Form
            action={remove}
            danger
            submit="Delete it for good"
            onSubmit={() => remove.mutate({ body: { password } })}
          >
            {account.admin && (
              <Callout tone="warn">
                You are this site’s only admin. Nobody will be able to make invitations or recovery links here until the
                server is restarted, which prints a link for a new admin.
              </Callout>
            )}
            <p>This cannot be undone.</p>
            <Proof value={password} onChange={setPassword} />
          </Form>
        </Sheet>
      )}
    </Fold>
  );
}
