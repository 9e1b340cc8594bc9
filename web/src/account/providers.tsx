import type { UseMutationResult } from '@tanstack/react-query';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Sent } from '../../../src/protocol/api/index.ts';
import { call } from '../api/client.ts';
import { useSession } from '../api/session.ts';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/States.tsx';
import { destinationOf } from './destination.ts';

type Departure = Sent<'POST /sign-ins/:provider', 'body'> & { provider: string };

/** Sends the browser to a provider, which sends it back to `ReturnPage`. */
export function useDeparture(): UseMutationResult<void, Error, Departure> {
  return useMutation({
    async mutationFn({ provider, ...body }: Departure) {
      location.assign((await call('POST /sign-ins/:provider', { params: { provider }, body })).url);
    },
  });
}

export function ProviderButtons({ invitation }: { invitation?: string }): ReactNode {
  const providers = useSession().data?.site.providers ?? [];
  const next = destinationOf(useSearchParams()[0].get('next'));
  const depart = useDeparture();
  if (providers.length === 0) return null;
  return (
    <div className="stack stack-tight">
      {providers.map(({ id, name }) => (
        <Button
          key={id}
          icon="key"
          busy={depart.isPending && depart.variables.provider === id}
          onClick={() => depart.mutate({ provider: id, next, invitation })}
        >
          Continue with {name}
        </Button>
      ))}
      <Problem error={depart.error} />
      <p className="muted small">Or use a name and password:</p>
    </div>
  );
}
