import type * as z from 'zod';
import { PlatformFault } from './faults.ts';
import { MINUTE, SECOND, type Timer } from './timer.ts';

type Fields = Record<string, string | number | boolean | undefined>;

export type Request = {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  query?: Fields;
  json?: unknown;
  form?: URLSearchParams | Record<string, string>;
  headers?: Record<string, string>;
};

/** `time` is the platform's own clock, if it tells it. */
export type Reply = { status: number; headers: Headers; text: string; time: number };

/** `path` begins with a slash, and follows the platform's address. */
export type Http = (path: string, request?: Request) => Promise<Reply>;

export type HttpOptions = {
  label: string;
  address: string;
  timer: Timer;
  /** The most requests in any minute. One more waits its turn. */
  perMinute: number;
  headers?: Record<string, string>;
  timeout?: number;
};

const USER_AGENT = 'Deathpost bridge (bot)';
const LARGEST_REPLY = 16 * 1024 * 1024;
/** The platform counts a request when it arrives, which is a little later than we do. */
const WINDOW = MINUTE + SECOND;

/** `Retry-After` is a number of seconds or a date. */
export function retryAfter(headers: Headers, now: number): number | undefined {
  const asked = headers.get('retry-after') ?? '';
  const wait = /^\d+(\.\d+)?$/.test(asked) ? Number(asked) * SECOND : Date.parse(asked) - now;
  return Number.isNaN(wait) ? undefined : Math.max(wait, SECOND);
}

/**
 * Requests to one platform, within its limits. It follows no redirect and repeats nothing. A 429, a 5xx and a failed
 * connection are thrown as faults, and after a `Retry-After` no request leaves until it has passed.
 */
export function createHttp({ label, address, timer, perMinute, headers, timeout = 30 * SECOND }: HttpOptions): Http {
  const recent: number[] = [];
  let quietUntil = 0;
  const limited = (): PlatformFault =>
    new PlatformFault('rate-limit', `${label} has asked the bridge to slow down.`, quietUntil - timer.now());

  async function waitForTurn(): Promise<void> {
    if (timer.now() < quietUntil) throw limited();
    const wait = recent.length < perMinute ? 0 : (recent.shift() ?? 0) + WINDOW - timer.now();
    if (wait > 0) await timer.sleep(wait);
    recent.push(timer.now());
  }

  async function exchange(path: string, { method, query = {}, json, form, ...request }: Request): Promise<Reply> {
    const url = new URL(address + path);
    for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, `${value}`);
    const body = json === undefined ? form && new URLSearchParams(form) : JSON.stringify(json);
    const type = json === undefined ? undefined : { 'content-type': 'application/json' };
    const asked = timer.now();
    const response = await fetch(url, {
      method: method ?? (body ? 'POST' : 'GET'),
      headers: { 'user-agent': USER_AGENT, ...type, ...headers, ...request.headers },
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(timeout),
    });
    // The answer is dated when it leaves, and may show things as they were when the request came.
    const time = Date.parse(response.headers.get('date') ?? '') - (timer.now() - asked) || asked;
    return { status: response.status, headers: response.headers, text: await textOf(response), time };
  }

  return async (path, request = {}) => {
    await waitForTurn();
    const reply = await exchange(path, request).catch((error: Error & { cause?: NodeJS.ErrnoException }) => {
      const cause = error.name === 'TimeoutError' ? `no answer in ${timeout / SECOND} s` : error.cause?.code;
      throw new PlatformFault('down', `${label} cannot be reached (${cause ?? 'the answer broke off'}).`);
    });
    if (reply.status !== 429 && reply.status < 500) return reply;
    const wait = retryAfter(reply.headers, reply.time);
    quietUntil = timer.now() + (wait ?? (reply.status === 429 ? MINUTE : 0));
    throw reply.status === 429 ? limited() : new PlatformFault('down', `${label} answered ${reply.status}.`, wait);
  };
}

async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > LARGEST_REPLY) throw new RangeError('The answer is too long.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** A reply's JSON, or undefined if it is not of that shape. */
export function jsonIn<Shape>({ text }: Reply, schema: z.ZodType<Shape>): Shape | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function nonsense(label: string, { status }: Pick<Reply, 'status'>): PlatformFault {
  const guess = 'It may be a login page, a firewall or maintenance.';
  return new PlatformFault('nonsense', `${label} answered ${status} with something unexpected. ${guess}`);
}
