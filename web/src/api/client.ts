import type { Checked, RouteKey, Sent } from '../../../src/protocol/api/index.ts';
import { API_ROOT, type ParamsOf } from '../../../src/protocol/api/route.ts';
import { Refusal, type RefusalCode } from '../../../src/protocol/refusal.ts';

/** What a route needs. `params` and `body` are required just when the route has them. */
export type Input<Key extends RouteKey> = ([keyof ParamsOf<Key>] extends [never]
  ? { params?: undefined }
  : { params: ParamsOf<Key> }) &
  (Sent<Key, 'body'> extends undefined ? { body?: undefined } : { body: Sent<Key, 'body'> }) & {
    query?: Sent<Key, 'query'>;
  };

export type Answer<Key extends RouteKey> = Checked<Key, 'response'>;

/** The input as a trailing argument, which may be left out when the route needs none. */
export type InputArgument<Key extends RouteKey> =
  Record<never, never> extends Input<Key> ? [input?: Input<Key>] : [input: Input<Key>];

type Parts = { params?: Record<string, string>; query?: object; body?: unknown };

const UNREACHABLE = 'The server cannot be reached. Check your connection and try again.';
const PATIENCE_MS = 20_000;
/** A large upload is given the time that a poor line would need. */
const SLOWEST_BYTES_PER_MS = 10;

/** A route's address, for an EventSource or a download link. */
export function addressOf(key: RouteKey, { params = {}, query = {} }: Parts = {}): string {
  const path = key.replace(/^\w+ /, '').replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `${API_ROOT}${path}${search && `?${search}`}`;
}

/** Throws a Refusal: the server's own, or `unavailable` when no answer came from it in time. */
export async function call<Key extends RouteKey>(key: Key, ...[input]: InputArgument<Key>): Promise<Answer<Key>> {
  const parts = (input ?? {}) as Parts;
  const body = parts.body === undefined ? undefined : JSON.stringify(parts.body);
  const response = await fetch(addressOf(key, parts), {
    method: key.split(' ')[0],
    headers: body ? { 'content-type': 'application/json' } : {},
    body,
    signal: AbortSignal.timeout(PATIENCE_MS + Math.ceil((body?.length ?? 0) / SLOWEST_BYTES_PER_MS)),
  }).catch(unreachable);
  const answer: unknown = await response.json().catch(unreachable);
  if (response.ok) return answer as Answer<Key>;
  const { code, message } = answer as { code: RefusalCode; message: string };
  throw new Refusal(code, message);
}

export function isRefusal(error: unknown, code: RefusalCode): boolean {
  return error instanceof Refusal && error.code === code;
}

function unreachable(): never {
  throw new Refusal('unavailable', UNREACHABLE);
}
