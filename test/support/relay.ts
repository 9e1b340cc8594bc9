import { randomUUID } from 'node:crypto';
import type { Sent } from '../../src/protocol/api/index.ts';
import type { Format } from '../../src/protocol/api/relay.ts';
import type { Client } from './client.ts';
import { htmlPage, SITE } from './forum-pages.ts';
import { ENTROPY, type GameOptions, personNamed, TestGame } from './game.ts';
import type { TestServer } from './server.ts';

export const PLAYERS = ['Ann', 'Bob', 'Cal', 'Marigold', 'Marlowe', 'Flo', 'Gus'];
export const THREAD_URL = `${SITE}/threads/sea.1/`;

type Source = Sent<'POST /games/:game/relay/posts', 'body'>['sources'][number];
type RelayAct = Sent<'POST /games/:game/relay', 'body'>['do'];
type Stored = { id: number; author: string; html: string; time: number };

/** An invented forum's thread, whose posts are stamped by the test's clock. */
export class Forum {
  readonly posts: Stored[] = [];
  #lastId = 900;

  constructor(private readonly server: TestServer) {}

  /** Takes BBCode's bold, and gives the post's number. */
  post(author: string, text: string): number {
    const html = text.replace(/\[(\/?)b\]/g, '<$1b>').replaceAll('\n', '<br>');
    return this.posts.push({ id: ++this.#lastId, author, html, time: this.server.clock.now() });
  }

  /** A saved page. With `hoursAhead`, its times are the reader's wall clock, with no zone and no seconds. */
  page(from = 1, to = this.posts.length, hoursAhead?: number): string {
    const articles = this.posts.slice(from - 1, to).map(({ id, author, html, time }, index) => {
      const stamp = new Date(time + (hoursAhead ?? 0) * 3_600_000).toISOString();
      return `<article class="message js-post" data-author="${author}" data-content="post-${id}">
        <header class="message-attribution">
          <time datetime="${hoursAhead === undefined ? stamp : stamp.slice(0, 16)}">Today</time>
          <a href="/threads/sea.1/post-${id}">#${from + index}</a>
        </header>
        <article class="message-body"><div class="bbWrapper">${html}</div></article>
      </article>`;
    });
    return htmlPage(articles.join(''), `<link rel="canonical" href="${THREAD_URL}">`);
  }
}

/** A relay game played over HTTP, with its forum. Its host is Hope here, and Mittens there. */
export class TestRelay {
  readonly forum: Forum;
  #posted = 0;

  constructor(readonly game: TestGame) {
    this.forum = new Forum(game.server);
  }

  static async create(server: TestServer, options: GameOptions = {}, list = PLAYERS.join('\n')): Promise<TestRelay> {
    const { rules = 'classic', setup, hosting, sighted } = options;
    const host = await personNamed(server, 'Hope');
    const relay = { players: list, threadUrl: THREAD_URL };
    const body = { setup: { rules, ...setup }, hosting: { title: 'At sea', ...hosting }, sighted, relay };
    return new TestRelay(new TestGame(server, (await host.call('POST /games', { body })).id, host));
  }

  /** With its first phase open. */
  static async start(server: TestServer, options: GameOptions = {}, list?: string): Promise<TestRelay> {
    const relay = await TestRelay.create(server, options, list);
    await relay.game.desk({ action: 'deal' });
    await relay.game.desk({ action: 'begin' });
    return relay;
  }

  /** A Classic game that opens with a day, whose opening is the forum's post #1. */
  static async day(server: TestServer, options: GameOptions = {}, list?: string): Promise<TestRelay> {
    const setup = { options: { opening: 'day', ...options.setup?.options } };
    const relay = await TestRelay.start(server, { ...options, setup }, list);
    await relay.postNotices();
    return relay;
  }

  desk(by: Client = this.game.host) {
    return by.call('GET /games/:game/relay', this.game.address);
  }

  act(action: RelayAct, by: Client = this.game.host, key: string = randomUUID()) {
    return by.call('POST /games/:game/relay', { ...this.game.address, body: { key, do: action } });
  }

  bring(...sources: (string | Source)[]) {
    const body = { sources: sources.map((source) => (typeof source === 'string' ? { text: source } : source)) };
    return this.game.host.call('POST /games/:game/relay/posts', { ...this.game.address, body });
  }

  preview(...sources: Source[]) {
    return this.game.host.call('POST /games/:game/relay/preview', { ...this.game.address, body: { sources } });
  }

  notices(format: Format = 'bbcode', after = 0) {
    return this.game.host.call('GET /games/:game/relay/notices', { ...this.game.address, query: { format, after } });
  }

  /** Pastes whatever the organizer has said since last time, as one post. */
  async postNotices(): Promise<string> {
    const { notices } = await this.notices('bbcode', this.#posted);
    this.#posted = notices.at(-1)?.cursor ?? this.#posted;
    const text = notices.map((notice) => notice.text).join('\n\n');
    this.forum.post('Mittens', text);
    return text;
  }

  async token(name: string): Promise<string> {
    return (await this.desk()).links.find((link) => link.name === name)?.url?.split('/seat/')[1] ?? '';
  }

  async claim(name: string, by: Client = this.game.server.visitor()): Promise<Client> {
    await by.call('POST /seats/:token', { params: { token: await this.token(name) }, body: { entropy: ENTROPY } });
    return by;
  }

  async confirm(last: number | null = null): Promise<void> {
    await this.act({ action: 'confirm', phase: await this.game.phase(), last });
  }

  async endPhase(): Promise<void> {
    await this.game.desk({ action: 'end-phase', phase: await this.game.phase() });
  }

  /** The first ballot's standing votes, as `{voter: choice}`. */
  async votes(): Promise<Record<string, string | undefined>> {
    const { seats, counts } = (await this.game.view()).table;
    const named = counts[0]?.votes.map(({ voter, choice }) => [seats[voter]?.name, seats[Number(choice)]?.name]);
    return Object.fromEntries(named ?? []);
  }

  async dead(): Promise<string[]> {
    return (await this.game.view()).table.seats.filter(({ death }) => death).map(({ name }) => name);
  }

  /** What the host's acts have put on the public record. */
  async record(): Promise<string[]> {
    const notices = await this.game.server.visitor().call('GET /games/:game/notices', this.game.address);
    return notices.flatMap((notice) => (notice.type === 'host-acted' ? notice.text : []));
  }
}
