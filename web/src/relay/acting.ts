import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import type { RouteKey } from '../../../src/protocol/api/index.ts';
import type { RelayAction } from '../../../src/protocol/api/relay.ts';
import { callOnce } from '../api/once.ts';
import { refresh } from '../api/queries.ts';
import { POSTS } from '../game/cache.ts';
import { useGame } from '../game/context.ts';
import { RELAY_ANSWERS } from './answers.ts';

export const AFTER_AN_ACT: RouteKey[] = ['GET /games/:game', POSTS, ...RELAY_ANSWERS];

/** An act that got no answer is retried under the same key, so it is never done twice. */
export function useRelayAct(onDone?: () => void): UseMutationResult<void, Error, RelayAction> {
  const { params } = useGame().address;
  return useMutation({
    async mutationFn(action: RelayAction) {
      await callOnce('POST /games/:game/relay', { params, body: { do: action } });
    },
    async onSuccess() {
      onDone?.();
      await refresh(...AFTER_AN_ACT);
    },
  });
}
