import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Link, useLocation, useNavigate, useParams } from 'react-router';
import { call } from '../api/client.ts';
import { useAction } from '../api/queries.ts';
import { changeAccount, useSession } from '../api/session.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { Form } from '../ui/Form.tsx';
import { Page } from '../ui/Page.tsx';
import { Callout, Loading, Problem } from '../ui/States.tsx';
import { toast } from '../ui/Toasts.tsx';
import { NameField } from './credentials.tsx';
import { destinationOf } from './destination.ts';

function useArrival(): (next: string) => Promise<void> {
  const navigate = useNavigate();
  return async (next) => {
    await changeAccount();
    await navigate(destinationOf(next), { replace: true });
  };
}

/** Where a provider sends the browser back to. */
export function ReturnPage(): ReactElement {
  const { provider = '' } = useParams();
  const { search } = useLocation();
  const session = useSession().data;
  const arrive = useArrival();
  const { mutate, data, error } = useMutation({
    mutationFn: () => call('POST /sign-ins/:provider/return', { params: { provider }, body: { query: search } }),
    async onSuccess({ outcome, next }) {
      if (outcome === 'linked') toast('Linked. You can now sign in with it.');
      if (outcome !== 'needs-name') await arrive(next);
    },
  });
  // The provider's code is good for one use.
  const asked = useRef(false);
  useEffect(() => {
    if (!asked.current) mutate();
    asked.current = true;
  }, [mutate]);

  if (data?.outcome === 'needs-name') {
    const state = new URLSearchParams(search).get('state') ?? '';
    return <ChooseName provider={provider} state={state} suggestion={data.name} next={data.next} />;
  }
  if (!error) return <Loading label="Signing in…" />;
  const isMember = session?.account?.guest === false;
  return (
    <Page width="narrow" title="That did not go through">
      <Problem error={error} />
      <div className="row">
        <ButtonLink variant="primary" replace to={isMember ? '/account' : '/sign-in'}>
          {isMember ? 'Back to your account' : 'Back to signing in'}
        </ButtonLink>
      </div>
    </Page>
  );
}

type ChooseNameProps = { provider: string; state: string; suggestion: string; next: string };

function ChooseName({ provider, state, suggestion, next }: ChooseNameProps): ReactElement {
  const session = useSession().data;
  const [name, setName] = useState(suggestion);
  const arrive = useArrival();
  const register = useAction('POST /sign-ins/:provider/account', { onSuccess: () => arrive(next) });
  const through = session?.site.providers.find(({ id }) => id === provider)?.name ?? 'your provider';
  const current = session?.account;
  return (
    <Page width="narrow" kicker="New in town" title="Choose your name" lead={`You will sign in with ${through}.`}>
      <Form
        action={register}
        submit="Register"
        onSubmit={() => register.mutate({ params: { provider }, body: { state, name } })}
      >
        {current?.guest && <Callout tone="good">The games that you played as a guest come with you.</Callout>}
        {current?.guest === false && (
          <Callout tone="warn">
            You are signed in as {current.name}, who is not linked to that {through} account. This makes a second
            account.
          </Callout>
        )}
        <NameField hint="What others will type to vote for you." value={name} onChange={setName} />
      </Form>
      <hr />
      <p className="muted">
        Have an account here already? <Link to="/sign-in?next=/account">Sign in to it</Link>, and link {through} there.
      </p>
    </Page>
  );
}
