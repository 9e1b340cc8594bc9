import { type ReactNode, useEffect } from 'react';
import { useLocation } from 'react-router';
import { erasePersonalData } from '../api/device.ts';
import { claimDevice, followOtherTabs, forgetAnswers, useAccount, useDoor, useSessionEnded } from '../api/session.ts';
import { Button, ButtonLink } from '../ui/Button.tsx';
import { rememberZone } from '../ui/zone.ts';

/** Tells someone whose session has ended under them. Their drafts wait, out of sight, for them to sign in again. */
export function SignedOut(): ReactNode {
  const account = useAccount();
  const ended = useSessionEnded();
  const signIn = useDoor('/sign-in');
  const { pathname } = useLocation();

  useEffect(followOtherTabs, []);
  useEffect(() => {
    if (account) {
      claimDevice(account);
      rememberZone(account.timeZone);
    }
    if (ended) forgetAnswers();
  }, [account, ended]);

  if (!ended || /^\/(sign-in|register|recover)\b/.test(pathname)) return null;
  return (
    <section className="signed-out" aria-label="Signed out">
      <p role="alert">
        <strong>You have been signed out.</strong> Sign in to go on. Anything that you had not sent is kept.
      </p>
      <div className="row">
        <ButtonLink small variant="primary" to={signIn}>
          Sign in again
        </ButtonLink>
        <Button small onClick={erasePersonalData}>
          Stay out, and erase drafts
        </Button>
      </div>
    </section>
  );
}
