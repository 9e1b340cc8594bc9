import { type ReactElement, useState } from 'react';
import type { Site } from '../../../src/protocol/api/accounts.ts';
import { useAction, useAnswer } from '../api/queries.ts';
import { Fold } from '../ui/Card.tsx';
import { Form } from '../ui/Form.tsx';
import { toast } from '../ui/Toasts.tsx';
import { Proof } from './Proof.tsx';
import { useDeparture } from './providers.tsx';

type Provider = Site['providers'][number];

export function ProviderFolds({ providers }: Pick<Site, 'providers'>): ReactElement[] {
  const linked = useAnswer('GET /account/sign-ins').data?.linked;
  return (linked ? providers : []).map((provider) => (
    <ProviderFold
      key={provider.id}
      provider={provider}
      knownAs={linked?.find((each) => each.provider === provider.id)?.name}
    />
  ));
}

function ProviderFold({ provider: { id, name }, knownAs }: { provider: Provider; knownAs?: string }): ReactElement {
  const [password, setPassword] = useState('');
  const link = useDeparture();
  const unlink = useAction('POST /account/sign-ins/:provider/removal', {
    refreshes: ['GET /account/sign-ins'],
    onSuccess: () => {
      setPassword('');
      toast(`${name} is unlinked.`);
    },
  });
  const proof = <Proof value={password} onChange={setPassword} />;
  if (knownAs === undefined) {
    return (
      <Fold title={name} hint="Not linked">
        <Form
          action={link}
          submit={`Link ${name}`}
          onSubmit={() => link.mutate({ provider: id, next: '/account', link: { password } })}
        >
          <p>Lets you sign in with {name}. No player sees that you do.</p>
          {proof}
        </Form>
      </Fold>
    );
  }
  return (
    <Fold title={name} hint={knownAs ? `Linked to ${knownAs}` : 'Linked'}>
      <Form
        action={unlink}
        submit={`Unlink ${name}`}
        onSubmit={() => unlink.mutate({ params: { provider: id }, body: { password } })}
      >
        <p>It will no longer sign you in. Browsers that are signed in stay so.</p>
        {proof}
      </Form>
    </Fold>
  );
}
