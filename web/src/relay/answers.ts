import type { RouteKey } from '../../../src/protocol/api/index.ts';

/** What a change in a relay game may put out of date. */
export const RELAY_ANSWERS: RouteKey[] = [
  'GET /games/:game/relay',
  'GET /games/:game/relay/notices',
  'GET /games/:game/relay/letters',
];
