import type { Checked, RouteKey, Sent } from '../../src/protocol/api/index.ts';
import { API_ROOT, type ParamsOf } from '../../src/protocol/api/route.ts';

export type Parts<Key extends RouteKey> = {
  params?: ParamsOf<Key>;
  query?: Sent<Key, 'query'>;
  body?: Sent<Key, 'body'>;
  headers?: Record<string, string>;
  signal?: AbortSignal;
};

/** What `call` throws: `await expect(ann.call(...)).rejects.toMatchObject({ status: 403, code: 'forbidden' })`. */
export class Refused extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, { code, message }: { code: string; message: string }) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** One person's browser: it keeps its own cookie. */
export class Client {
  readonly url: string;
  /** As in a Cookie header: `name=value`. */
  cookie: string;

  constructor(url: string, cookie = '') {
    this.url = url;
    this.cookie = cookie;
  }

  /** The raw response, whatever its status. */
  async send<Key extends RouteKey>(key: Key, parts: Parts<Key> = {}): Promise<Response> {
    const [method, pattern = ''] = key.split(' ');
    const params: Record<string, string> = parts.params ?? {};
    const url = new URL(
      API_ROOT + pattern.replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name] ?? '')),
      this.url,
    );
    for (const [name, value] of Object.entries(parts.query ?? {})) {
      if (value !== undefined) url.searchParams.set(name, String(value));
    }
    const body = parts.body === undefined ? undefined : JSON.stringify(parts.body);
    const headers = {
      ...(body && { 'content-type': 'application/json' }),
      ...(this.cookie && { cookie: this.cookie }),
      ...parts.headers,
    };
    const response = await fetch(url, { method, headers, body, signal: parts.signal });
    this.cookie = response.headers.getSetCookie().at(-1)?.split(';')[0] ?? this.cookie;
    return response;
  }

  async call<Key extends RouteKey>(key: Key, parts?: Parts<Key>): Promise<Checked<Key, 'response'>> {
    const response = await this.send(key, parts);
    const answer = await response.json();
    if (!response.ok) throw new Refused(response.status, answer as Refused);
    return answer as Checked<Key, 'response'>;
  }

  /** The same person at another node. */
  at(url: string): Client {
    return new Client(url, this.cookie);
  }
}
