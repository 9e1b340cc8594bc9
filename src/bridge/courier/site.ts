import type { courierRoutes } from '../../protocol/api/couriers.ts';
import type { Checked, Sent } from '../../protocol/api/index.ts';
import { API_ROOT, type ParamsOf } from '../../protocol/api/route.ts';
import { retryAfter } from '../platform/http.ts';
import { MINUTE } from '../platform/timer.ts';

type Key = keyof typeof courierRoutes;
type Parts<Route extends Key> = {
  params?: ParamsOf<Route>;
  query?: Record<string, string>;
  body?: Sent<Route, 'body'>;
};

/** The Deathpost server, as a courier calls it. */
export type Site = <Route extends Key>(route: Route, parts?: Parts<Route>) => Promise<Checked<Route, 'response'>>;

/** `status` is 0 if no answer came that a Deathpost server would give. */
export class SiteFault extends Error {
  override readonly name = 'SiteFault';
  readonly status: number;
  readonly wait: number | undefined;

  constructor(status: number, message: string, wait?: number) {
    super(message);
    this.status = status;
    this.wait = wait;
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): error is SiteFault {
  return error instanceof SiteFault && statuses.includes(error.status);
}

export function connectSite(address: string, token: string): Site {
  return async (route, { params = {}, query, body } = {}) => {
    const [method, pattern = ''] = route.split(' ');
    const values: Record<string, string> = params;
    const path = pattern.replace(/:(\w+)/g, (_, name) => encodeURIComponent(values[name] ?? ''));
    const [response, answer] = await fetch(`${address}${API_ROOT}${path}?${new URLSearchParams(query)}`, {
      method,
      headers: { authorization: `Bearer ${token}`, ...(body && { 'content-type': 'application/json' }) },
      body: body && JSON.stringify(body),
      redirect: 'error',
      signal: AbortSignal.timeout(2 * MINUTE),
    })
      .then(async (reply) => [reply, JSON.parse(await reply.text())] as const)
      .catch(() => {
        throw new SiteFault(0, `No Deathpost server answers at ${address}.`);
      });
    if (response.ok) return answer;
    throw new SiteFault(response.status, `${address}: ${answer?.message}`, retryAfter(response.headers, Date.now()));
  };
}
