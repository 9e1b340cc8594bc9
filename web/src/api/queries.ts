import {
  MutationCache,
  notifyManager,
  QueryCache,
  QueryClient,
  type QueryKey,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import type { RouteKey } from '../../../src/protocol/api/index.ts';
import { type Answer, call, type Input, type InputArgument, isRefusal } from './client.ts';
import { callOnce, KEYED_ROUTES } from './once.ts';

// By default a write is shown as under way only after a timer. Until then its button would take a second tap.
notifyManager.setScheduler((notify) => queueMicrotask(notify));

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  defaultOptions: {
    queries: {
      retry: (failures, error) => isRefusal(error, 'unavailable') && navigator.onLine && failures < 2,
      // A server on this machine or this LAN answers even when the browser believes itself offline.
      networkMode: 'always',
      refetchOnReconnect: true,
    },
    // A write fails at once rather than wait unseen and land after its phase.
    mutations: { networkMode: 'always' },
  },
});

/** Where a route's answer is cached. Without an input it matches every answer of that route. */
export function queryKey<Key extends RouteKey>(key: Key, input?: Input<Key>): QueryKey {
  return input === undefined ? [key] : [key, input];
}

/** Fetches these routes afresh wherever they are shown. */
export async function refresh(...keys: RouteKey[]): Promise<void> {
  await Promise.all(keys.map(refreshRoute));
}

async function refreshRoute(key: RouteKey): Promise<void> {
  const queryKey = [key];
  // A first fetch that is under way is waited for and not restarted, though its answer may predate the change.
  const isLoading = queryClient.isFetching({ queryKey, predicate: ({ state }) => state.data === undefined }) > 0;
  await queryClient.invalidateQueries({ queryKey });
  if (isLoading) await queryClient.invalidateQueries({ queryKey });
}

export function useAnswer<Key extends RouteKey>(
  key: Key,
  input?: Input<Key>,
  options?: Omit<UseQueryOptions<Answer<Key>>, 'queryKey' | 'queryFn'>,
): UseQueryResult<Answer<Key>> {
  return useQuery({ queryKey: queryKey(key, input), queryFn: () => send(key, input), ...options });
}

type Afterwards<Key extends RouteKey> = {
  /** The action stays pending until these have been fetched afresh. */
  refreshes?: RouteKey[];
  onSuccess?: (answer: Answer<Key>) => unknown;
};

/** A write: `useAction('POST /session').mutate({ body })`. */
export function useAction<Key extends RouteKey>(
  key: Key,
  { refreshes = [], onSuccess }: Afterwards<Key> = {},
): UseMutationResult<Answer<Key>, Error, Input<Key>> {
  return useMutation({
    mutationFn: (input: Input<Key>) => send(key, input),
    onSuccess: async (answer) => {
      await refresh(...refreshes);
      await onSuccess?.(answer);
    },
    onError(error) {
      // With no answer it may yet have been done, which the page then shows.
      if (isRefusal(error, 'unavailable')) void refresh(...refreshes);
    },
  });
}

function send<Key extends RouteKey>(key: Key, input: Input<Key> | undefined): Promise<Answer<Key>> {
  const keyed = KEYED_ROUTES.find((route) => route === key);
  if (keyed) return callOnce(keyed, input as never) as Promise<Answer<Key>>;
  return call(key, ...([input] as InputArgument<Key>));
}

function noticeSignOut(error: Error): void {
  if (isRefusal(error, 'signed-out')) void refresh('GET /session');
}
