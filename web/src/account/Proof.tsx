import type { ReactNode } from 'react';
import { useAnswer } from '../api/queries.ts';
import { useSession } from '../api/session.ts';
import { Button } from '../ui/Button.tsx';
import { Callout, Problem } from '../ui/States.tsx';
import { PasswordField } from './credentials.tsx';
import { useDeparture } from './providers.tsx';

const LOOK_EVERY_MS = 60_000;

type ProofProps = { label?: string; value: string; onChange: (password: string) => void };

/** True while the answer is on its way, as it is for most accounts. */
export function useHasPassword(): boolean {
  return useAnswer('GET /account/sign-ins').data?.password ?? true;
}

/** For a change that a session alone cannot make: asks for the password or, where there is none, a fresh sign-in. */
export function Proof({ label = 'Your password', value, onChange }: ProofProps): ReactNode {
  const hasPassword = useHasPassword();
  const ways = useAnswer('GET /account/sign-ins', undefined, { refetchInterval: !hasPassword && LOOK_EVERY_MS }).data;
  const providers = useSession().data?.site.providers ?? [];
  const depart = useDeparture();
  if (hasPassword) return <PasswordField label={label} value={value} onChange={onChange} />;
  if (ways?.confirmedUntil) return null;
  const linked = providers.filter(({ id }) => ways?.linked.some(({ provider }) => provider === id));
  return (
    <Callout icon="key">
      <div className="stack stack-tight">
        <p>You have no password, so sign in again first, to show that it is you.</p>
        {linked.map(({ id, name }) => (
          <Button key={id} busy={depart.isPending} onClick={() => depart.mutate({ provider: id, next: '/account' })}>
            Sign in again with {name}
          </Button>
        ))}
        {linked.length === 0 && <p>This site no longer offers your way in. Ask its admin for a recovery link.</p>}
        <Problem error={depart.error} />
      </div>
    </Callout>
  );
}
