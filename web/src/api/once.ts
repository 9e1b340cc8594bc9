import type { Sent } from '../../../src/protocol/api/index.ts';
import { Refusal } from '../../../src/protocol/refusal.ts';
import { type Answer, addressOf, call, type Input, type InputArgument, isRefusal } from './client.ts';
import { readDevice, writeDevice } from './device.ts';
import { randomHex } from './random.ts';

/** The writes, posts aside, that would be done twice if they were sent twice under different keys. */
export const KEYED_ROUTES = [
  'POST /games',
  'POST /practice',
  'POST /moderation/actions',
  'POST /games/:game/desk',
  'POST /games/:game/relay',
] as const;
export type KeyedRoute = (typeof KEYED_ROUTES)[number];

/** The same act after this long is meant anew. */
const RETRY_MS = 10 * 60_000;
const MADE_EARLIER =
  'An earlier try did create a game, which may lack your latest changes. It is under Your games. To make a second one, press the button again.';

export const DONE_EARLIER =
  'An earlier try, which got no answer, was carried out, so this one was not. To do it as well, press the button again.';

type Unanswered = { key: string; request: string; time: number; edited: boolean };
type Keyless<Key extends KeyedRoute> = Omit<Input<Key>, 'body'> & { body: Omit<Sent<Key, 'body'>, 'key'> };

/**
 * A write that got no answer is retried under the same key, even after a reload, so it is never done twice.
 * Whatever is next sent about the same `subject` is such a retry, however it has been edited.
 */
export async function callOnce<Key extends KeyedRoute>(
  route: Key,
  input: Keyless<Key>,
  subject = '',
): Promise<Answer<Key>> {
  const name = `unanswered:${addressOf(route, input as { params?: Record<string, string> })}${subject}`;
  const request = JSON.stringify({ ...input.body, entropy: undefined, seen: undefined });
  const last = readDevice<Unanswered>(name);
  // The new-game form lasts until it has made a game, so whatever it sends is a retry.
  const isRetry =
    route === 'POST /games' || subject !== '' || (last?.request === request && Date.now() - last.time < RETRY_MS);
  const earlier = isRetry ? last : null;
  const key = earlier?.key ?? randomHex();
  const edited = earlier !== null && (earlier.edited || earlier.request !== request);
  writeDevice(name, { key, request, time: Date.now(), edited } satisfies Unanswered);

  const keyed: unknown = { ...input, body: { ...input.body, key } };
  const answer = await call(route, ...([keyed] as InputArgument<Key>)).catch((error: unknown) => {
    if (!isRefusal(error, 'unavailable')) writeDevice(name, earlier);
    throw error;
  });
  writeDevice(name, null);
  if (edited && 'repeated' in (answer as object)) {
    throw new Refusal('conflict', subject ? DONE_EARLIER : MADE_EARLIER);
  }
  return answer;
}
