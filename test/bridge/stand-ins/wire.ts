import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { TestClock } from '../../support/server.ts';

export type Asked = { method: string; url: URL; headers: IncomingHttpHeaders; body: string };

/** A body that is no string is sent as JSON. */
export type Answer = { status?: number; headers?: OutgoingHttpHeaders; body?: unknown };

const HTML = { 'content-type': 'text/html' };
export const RETRY_AFTER = 90;

const TROUBLES = {
  down: { status: 503, headers: HTML, body: '<h1>Service Unavailable</h1>' },
  'login-page': { headers: HTML, body: '<html><body><form><input type="password"></form></body></html>' },
  nonsense: { body: { posts: 7, data: [null] } },
  'rate-limit': { status: 429, headers: { 'retry-after': `${RETRY_AFTER}` }, body: 'Slow down' },
} satisfies Record<string, Answer>;

/** With `dropped` the request is cut off before it is acted on, and with `answer-lost` after. */
export type Trouble = keyof typeof TROUBLES | 'dropped' | 'answer-lost';

export type Wire = Awaited<ReturnType<typeof startWire>>;

/** A loopback server for a stand-in. It keeps the test's time, counts requests, and goes wrong when told to. */
export async function startWire(clock: TestClock, handle: (asked: Asked) => Answer) {
  const server = createServer(async (request, response) => {
    const { method = 'GET', headers } = request;
    const body = await text(request).catch(() => '');
    const asked = { method, url: new URL(request.url ?? '/', wire.url), headers, body };
    wire.requests.push({ method, path: asked.url.pathname + asked.url.search, time: clock.now() });
    const trouble = wire.trouble(asked);
    if (trouble === 'answer-lost') handle(asked);
    if (trouble === 'answer-lost' || trouble === 'dropped') return void response.destroy();
    const answer: Answer = trouble ? TROUBLES[trouble] : handle(asked);
    const isJson = answer.body !== undefined && typeof answer.body !== 'string';
    response.writeHead(answer.status ?? 200, {
      date: new Date(clock.now()).toUTCString(),
      ...(isJson && { 'content-type': 'application/json' }),
      ...answer.headers,
    });
    response.end(isJson ? JSON.stringify(answer.body) : answer.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const wire = {
    server,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [] as { method: string; path: string; time: number }[],
    /** Each time that the bridge went over a limit, or sent what the platform's spec does not allow. */
    breaches: [] as string[],
    trouble: (_: Asked): Trouble | null => null,
    async close() {
      server.closeAllConnections();
      await new Promise((closed) => server.close(closed));
    },
  };
  return wire;
}

/** Counts one use against a limit. Gives the milliseconds to wait if it is over, and else 0. */
export function createLimit(clock: TestClock, most: number, window: number): () => number {
  let uses: number[] = [];
  return () => {
    uses = uses.filter((time) => time > clock.now() - window);
    if (uses.length >= most) return (uses[0] ?? 0) + window - clock.now();
    uses.push(clock.now());
    return 0;
  };
}
