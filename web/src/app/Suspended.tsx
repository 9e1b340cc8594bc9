import type { ReactNode } from 'react';
import { useAccount } from '../api/session.ts';
import { LocalTime } from '../ui/Time.tsx';

export function Suspended(): ReactNode {
  const suspension = useAccount()?.suspension;
  if (!suspension?.until) return null;
  return (
    <section className="offline" aria-label="Suspension">
      <p>
        You are suspended until <LocalTime time={suspension.until} />. You can still read, vote and send orders. Reason:{' '}
        <bdi>{suspension.reason}</bdi>
      </p>
    </section>
  );
}
