import type { ReactElement, ReactNode } from 'react';
import type { Account } from '../../../src/protocol/api/accounts.ts';
import { type Session, useDoor, useSession } from '../api/session.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { Empty, Loaded } from '../ui/States.tsx';

type MembersOnlyProps = { reason: string; children: (account: Account, site: Session['site']) => ReactNode };

/** Shows its content to someone with a registered account, and to anyone else the way to get one. */
export function MembersOnly({ reason, children }: MembersOnlyProps): ReactElement {
  const session = useSession();
  const signIn = useDoor('/sign-in');
  const register = useDoor('/register');
  const doors = (
    <div className="row">
      <ButtonLink to={signIn} variant="primary">
        Sign in
      </ButtonLink>
      <ButtonLink to={register}>Register</ButtonLink>
    </div>
  );
  return (
    <Loaded query={session}>
      {({ account, site }) =>
        account && !account.guest ? (
          children(account, site)
        ) : (
          <Empty icon="hat" title="Who’s asking?" action={doors}>
            {reason}
          </Empty>
        )
      }
    </Loaded>
  );
}
