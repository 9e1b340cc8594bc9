import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import type { RouteKey } from '../../../src/protocol/api/index.ts';
import type { RelayAction } from '../../../src/protocol/api/relay.ts';
import { call, isRefusal } from '../api/client.ts';
import { refresh } from '../api/queries.ts';
import { randomHex } from '../api/random.ts';
import { POSTS } from '../game/cache.ts';
import { useGame } from '../game/context.ts';
import { RELAY_ANSWERS } from './answers.ts';

export const AFTER_AN_ACT: RouteKey[] = ['GET /games/:game', POSTS, ...RELAY_ANSWERS];

/** An act that got no answer is retried under the same key, so it is never done twice. */
export function useRelayAct(onDone?: () => void): UseMutationResult<void, Error, RelayAction> {
  const { params } = useGame().address;
  const unanswered = useRef<{ deed: string; key: string } | null>(null);
  return useMutation({
    async mutationFn(action: RelayAction) {
      const deed = JSON.stringify(action);
      if (unanswered.current?.deed !== deed) unanswered.current = { deed, key: randomHex() };
      await call('POST /games/:game/relay', { params, body: { key: unanswered.current.key, do: action } });
    },
    onError(error) {
      if (!isRefusal(error, 'unavailable')) unanswered.current = null;
    },
    async onSuccess() {
      unanswered.current = null;
      onDone?.();
      await refresh(...AFTER_AN_ACT);
    },
  });
}
