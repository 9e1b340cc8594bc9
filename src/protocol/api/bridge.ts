import * as z from 'zod';
import { PlatformName } from '../carrying.ts';
import { LONGEST_PHASE_MINUTES } from '../setup.ts';
import { Done, Invited, Time } from './common.ts';
import type { Routes } from './route.ts';

const Pace = z.int().min(0).max(LONGEST_PHASE_MINUTES).describe('Minutes between counts; 0 for only on request');

export const BridgeDesk = z.object({
  platform: PlatformName.nullable().describe('Null until the host has opened the game there'),
  code: z.string().nullable().describe('Until then: what to give the bridge in place of a book'),
  trouble: z.string().nullable(),
  readTo: Time.nullable(),
  waitsForPosts: z.boolean().describe('Whether the phase has had its time, and is not yet read to its end'),
  postsUnsent: z.int(),
  unreachable: z.array(z.string()).describe('Players who did not get a letter that every player was sent'),
  pace: Pace,
});
export type BridgeDesk = z.infer<typeof BridgeDesk>;

export const bridgeRoutes = {
  'GET /games/:game/bridge': { summary: 'For a host: how the bridge fares', caller: 'signed-in', response: BridgeDesk },
  'PUT /games/:game/bridge/pace': {
    summary: 'Set how often a count that has changed is posted',
    caller: 'signed-in',
    body: z.object({ pace: Pace }),
    response: Done,
  },
  'GET /games/:game/bridge/posts/:number': {
    summary: 'Where on the platform a vote was cast',
    caller: 'anyone',
    query: Invited,
    response: z.object({ url: z.string().nullable() }),
  },
  'POST /games/:game/bridge/desk': {
    summary: "Take up the desk of a game that one hosts on a platform, with the token from the bridge's letter",
    caller: 'signed-in',
    body: Invited.extend({ token: z.string().max(100) }),
    response: Done,
  },
  'POST /games/:game/bridge/letters': {
    summary: "A seat's letters, once its player has posted the code of this key in the thread",
    caller: 'anyone',
    body: Invited.extend({ key: z.string().min(32).max(100).describe('Random, and kept by the browser') }),
    response: z.object({
      code: z.string(),
      letters: z.array(z.object({ title: z.string(), text: z.string() })).nullable(),
    }),
  },
} as const satisfies Routes;
