import { Agent, type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { API_ROOT } from '../../src/protocol/api/route.ts';

export type Ask = { params?: Record<string, string>; query?: Record<string, string | number>; body?: unknown };

/** `head` is the status line and the headers as they came, but for `Date`, which is read from the machine's clock. */
export type Answer = { status: number; head: string; body: string };

export type Caller = { url: string; cookie: string };

const agent = new Agent({ keepAlive: true });

export function addressOf(route: string, { params = {}, query = {} }: Ask): string {
  const path = route.split(' ')[1].replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name]));
  const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  return search.size > 0 ? `${path}?${search}` : path;
}

function send({ url, cookie }: Caller, route: string, parts: Ask): Promise<IncomingMessage> {
  const body = parts.body === undefined ? '' : JSON.stringify(parts.body);
  const headers = { ...(cookie && { cookie }), ...(body && { 'content-type': 'application/json' }) };
  return new Promise((answered, failed) => {
    request(url + API_ROOT + addressOf(route, parts), { method: route.split(' ')[0], headers, agent }, answered)
      .on('error', failed)
      .end(body);
  });
}

function headOf({ statusCode, statusMessage, rawHeaders }: IncomingMessage): string {
  const headers = rawHeaders.flatMap((name, place) => (place % 2 === 0 ? `${name}: ${rawHeaders[place + 1]}` : []));
  return [`${statusCode} ${statusMessage}`, ...headers.filter((line) => !line.startsWith('Date: '))].join('\n');
}

/** One request, which leaves the caller's cookie as it was. Of an event stream, only the head is taken. */
export async function ask(caller: Caller, route: string, parts: Ask = {}): Promise<Answer> {
  const response = await send(caller, route, parts);
  const isStream = response.headers['content-type']?.startsWith('text/event-stream');
  if (isStream) response.destroy();
  return { status: response.statusCode, head: headOf(response), body: isStream ? '' : await text(response) };
}

/** Every byte of a game's event stream. */
export class Tap {
  #text = '';
  #ended = false;
  #stir = () => {};
  close: () => void;

  static async open(caller: Caller, game: string): Promise<Tap> {
    const tap = new Tap();
    const response = await send(caller, 'GET /games/:game/events', { params: { game } });
    tap.close = () => response.destroy();
    response.setEncoding('utf8').on('data', (chunk) => {
      tap.#text += chunk;
      tap.#stir();
    });
    response.on('close', () => {
      tap.#ended = true;
      tap.#stir();
    });
    await tap.takeThrough(/refresh/);
    return tap;
  }

  /** The frames that have not been taken, up to the one that matches `mark`. */
  async takeThrough(mark: RegExp): Promise<string[]> {
    for (;;) {
      const frames = this.#text.split('\n\n');
      const last = frames.slice(0, -1).findIndex((frame) => mark.test(frame));
      if (last >= 0) {
        this.#text = frames.slice(last + 1).join('\n\n');
        return frames.slice(0, last + 1);
      }
      if (this.#ended) throw new Error(`The stream ended before ${mark}.`);
      await new Promise<void>((stir) => {
        this.#stir = stir;
      });
    }
  }
}

type Described = { routes: string[]; actionsOf(path: string): string[] };

/** What the server says of itself: its routes, such as `GET /games/:game`, and the actions that a desk takes. */
export async function describedBy(url: string): Promise<Described> {
  const { paths } = await (await fetch(`${url}${API_ROOT}/openapi.json`)).json();
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(
      (method) => `${method.toUpperCase()} ${path.slice(API_ROOT.length).replace(/\{(\w+)\}/g, ':$1')}`,
    ),
  );
  return {
    routes: routes.sort(),
    actionsOf(path) {
      const { oneOf } = paths[API_ROOT + path].post.requestBody.content['application/json'].schema.properties.do;
      return oneOf.flatMap(({ properties: { action } }) => action.enum ?? action.const).sort();
    },
  };
}
