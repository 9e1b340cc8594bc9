import type { UseQueryResult } from '@tanstack/react-query';
import { useLocation } from 'react-router';
import type { Account } from '../../../src/protocol/api/accounts.ts';
import { currentSubscription } from '../notifications/push.ts';
import type { Answer } from './client.ts';
import { queryClient, queryKey, refresh, useAnswer } from './queries.ts';

export type Session = Answer<'GET /session'>;

export function useSession(): UseQueryResult<Session> {
  return useAnswer('GET /session', undefined, { staleTime: 30_000 });
}

/** Null for a visitor, and while the session is still loading. */
export function useAccount(): Account | null {
  return useSession().data?.account ?? null;
}

/** Call when who is signed in has changed: nothing that the last person could see may stay cached. */
export async function changeAccount(): Promise<void> {
  const before = signedInId();
  await refresh('GET /session');
  // Nor may this device go on ringing for their games.
  if (signedInId() !== before) await (await currentSubscription())?.unsubscribe();
  void queryClient.resetQueries({ predicate: (query) => query.queryKey[0] !== 'GET /session' });
}

function signedInId(): string | undefined {
  return queryClient.getQueryData<Session>(queryKey('GET /session'))?.account?.id;
}

/** The address of the sign-in or register page, such that it leads back to this one. */
export function useDoor(door: '/sign-in' | '/register'): string {
  const { pathname, search, hash } = useLocation();
  if (['/sign-in', '/register'].includes(pathname)) return `${door}${search}`;
  if (['/', '/recover'].includes(pathname)) return door;
  return `${door}?${new URLSearchParams({ next: pathname + search + hash })}`;
}
