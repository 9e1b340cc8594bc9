import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import type { Game } from '../src/protocol/api/games.ts';
import type { Checked } from '../src/protocol/api/index.ts';
import type { GameEvent } from '../src/protocol/api/posts.ts';
import { API_ROOT } from '../src/protocol/api/route.ts';

type Page = Checked<'GET /games/:game/feeds/:feed/posts', 'response'>;
type Posted = Checked<'POST /games/:game/feeds/:feed/posts', 'response'>;

/** A player at one game's page. It does without `fetch`, which would take more of the machine than the server does. */
export class Browser {
  readonly #agent = new Agent({ keepAlive: true });
  readonly #port: string;
  readonly #path: string;
  readonly #cookie: string;

  constructor(url: string, game: string, token: string) {
    this.#port = new URL(url).port;
    this.#path = `${API_ROOT}/games/${game}`;
    this.#cookie = `deathpost=${token}`;
  }

  game(): Promise<Game> {
    return this.#call('');
  }

  page(query: Record<string, string> = {}): Promise<Page> {
    return this.#call(`/feeds/thread/posts?${new URLSearchParams(query)}`);
  }

  post(text: string): Promise<Posted> {
    return this.#call('/feeds/thread/posts', JSON.stringify({ text, phase: 1, key: randomUUID() }));
  }

  /** Resolves once the stream is open. */
  async follow(hear: (event: GameEvent) => void): Promise<void> {
    const stream = await this.#send('/events');
    if (stream.statusCode !== 200) throw new Error(`A stream was answered with ${stream.statusCode}.`);
    let unread = '';
    stream.on('data', (text: string) => {
      const frames = (unread + text).split('\n\n');
      unread = frames.pop() ?? '';
      for (const frame of frames) if (frame.startsWith('data: ')) hear(JSON.parse(frame.slice('data: '.length)));
    });
    await once(stream, 'data');
  }

  close(): void {
    this.#agent.destroy();
  }

  async #call<Answer>(path: string, body?: string): Promise<Answer> {
    const response = await this.#send(path, body);
    const answer = await new Promise<string>((resolve, reject) => {
      let text = '';
      response.on('data', (more: string) => {
        text += more;
      });
      response.on('end', () => resolve(text)).on('error', reject);
    });
    if (response.statusCode !== 200) throw new Error(`${path} was answered with ${response.statusCode}: ${answer}`);
    return JSON.parse(answer);
  }

  #send(path: string, body?: string): Promise<IncomingMessage> {
    const headers = { cookie: this.#cookie, 'content-type': 'application/json', 'sec-fetch-site': 'same-origin' };
    const method = body ? 'POST' : 'GET';
    const options = {
      agent: this.#agent,
      host: '127.0.0.1',
      port: this.#port,
      path: this.#path + path,
      method,
      headers,
    };
    return new Promise((resolve, reject) => {
      request(options, (response) => resolve(response.setEncoding('utf8')))
        .on('error', reject)
        .end(body);
    });
  }
}
