import type { UseQueryResult } from '@tanstack/react-query';
import { useLocation } from 'react-router';
import type { Account } from '../../../src/protocol/api/accounts.ts';
import { currentSubscription } from '../notifications/push.ts';
import type { Answer } from './client.ts';
import { erasePersonalData, moveDrafts, readDevice, useDevice, watchDevice, writeDevice } from './device.ts';
import { queryClient, queryKey, refresh, useAnswer } from './queries.ts';

export type Session = Answer<'GET /session'>;

/** Whose drafts this device holds. */
type Owner = Pick<Account, 'id' | 'guest'> & { name?: string };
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
export function claimDevice({ id, guest, name }: Account): void {
  const last = readDevice<Owner>(OWNER);
  if (last && last.id !== id) erasePersonalData();
  // A guest has registered, or a moderator has renamed them.
  else if (last?.name && last.name !== name) moveDrafts(last.name, name);
  writeDevice(OWNER, { id, guest, name } satisfies Owner);
}

/** For a page that is drawn before the session is known. */
export function ownerName(): string | undefined {
  return readDevice<Owner>(OWNER)?.name;
}

/** When another tab signs out or changes account, this one must not keep what the last person could see. */
export function followOtherTabs(): () => void {
  let known = readDevice<Owner>(OWNER)?.id;
  return watchDevice((event) => {
    const last = known;
    known = readDevice<Owner>(OWNER)?.id;
    if (!event || last === undefined || last === known) return;
    forgetAnswers();
    void refresh('GET /session');
  });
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
