import type { UseQueryResult } from '@tanstack/react-query';
import { useLocation } from 'react-router';
import type { Account } from '../../../src/protocol/api/accounts.ts';
import { currentSubscription } from '../notifications/push.ts';
import type { Answer } from './client.ts';
import { erasePersonalData, readDevice, useDevice, writeDevice } from './device.ts';
import { queryClient, queryKey, refresh, useAnswer } from './queries.ts';

export type Session = Answer<'GET /session'>;

/** Whose drafts this device holds. */
type Owner = Pick<Account, 'id' | 'guest'>;
const OWNER = 'owner';

export function useSession(): UseQueryResult<Session> {
  return useAnswer('GET /session', undefined, { staleTime: 30_000 });
}

/** Null for a visitor, and while the session is still loading. */
export function useAccount(): Account | null {
  return useSession().data?.account ?? null;
}

/** Whether the session has ended, and not by signing out here. A guest has no way back in, and is not told of one. */
export function useSessionEnded(): boolean {
  const owner = useDevice<Owner>(OWNER);
  return useSession().data?.account === null && owner?.guest === false;
}

/** What someone else left on this device goes when the next person signs in. */
export function claimDevice({ id, guest }: Account): void {
  if ((readDevice<Owner>(OWNER)?.id ?? id) !== id) erasePersonalData();
  writeDevice(OWNER, { id, guest } satisfies Owner);
}

export function forgetAnswers(): void {
  void queryClient.resetQueries({ predicate: (query) => query.queryKey[0] !== 'GET /session' });
}

/** Call when who is signed in has changed: nothing that the last person could see may stay cached. */
export async function changeAccount(): Promise<void> {
  const before = signedInAccount()?.id;
  await refresh('GET /session');
  if (!signedInAccount()) erasePersonalData();
  // Nor may this device go on ringing for their games.
  if (signedInAccount()?.id !== before) await (await currentSubscription())?.unsubscribe();
  forgetAnswers();
}

export function signedInAccount(): Account | null {
  return queryClient.getQueryData<Session>(queryKey('GET /session'))?.account ?? null;
}

/** The address of the sign-in or register page, such that it leads back to this one. */
export function useDoor(door: '/sign-in' | '/register'): string {
  const { pathname, search, hash } = useLocation();
  if (['/sign-in', '/register'].includes(pathname)) return `${door}${search}`;
  if (['/', '/recover'].includes(pathname) || pathname.startsWith('/sign-in/')) return door;
  return `${door}?${new URLSearchParams({ next: pathname + search + hash })}`;
}
