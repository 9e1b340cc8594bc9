import { randomUUID } from 'node:crypto';
import type { Sent } from '../../src/protocol/api/index.ts';
import type { GameEvent } from '../../src/protocol/api/posts.ts';
import { fill } from '../../src/protocol/wording.ts';
import type { Client } from './client.ts';
import type { Person, TestServer } from './server.ts';

export const NAMES = ['Ann', 'Bob', 'Cal', 'Dee Dee', 'Eve', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jon', 'Kit', 'Lou'];
export const ENTROPY = '0123456789abcdef';

type Form = Sent<'POST /games', 'body'>;
type Action = Sent<'POST /games/:game/desk', 'body'>['do'];
type PageQuery = Sent<'GET /games/:game/feeds/:feed/posts', 'query'>;

export type GameOptions = {
  rules?: string;
  /** How many of `NAMES` sign up. */
  players?: number;
  setup?: Omit<Form['setup'], 'rules'>;
  hosting?: Partial<Form['hosting']>;
  sighted?: boolean;
};

const registered = new WeakMap<TestServer, Map<string, Person>>();

/** The person of that name on this server, registered if they are not yet. */
export async function personNamed(server: TestServer, name: string): Promise<Person> {
  const people = registered.get(server) ?? new Map<string, Person>();
  registered.set(server, people);
  const person = people.get(name) ?? (await server.register(name));
  people.set(name, person);
  return person;
}

/** A game played over HTTP. Its host, Hope, holds no seat, and `players` is in seat order. */
export class TestGame {
  constructor(
    readonly server: TestServer,
    readonly id: string,
    readonly host: Person,
    readonly players: Person[] = [],
  ) {}

  /** With everyone signed up. */
  static async open(server: TestServer, options: GameOptions = {}): Promise<TestGame> {
    const { rules = 'classic', players = 7, setup, hosting, sighted } = options;
    const host = await personNamed(server, 'Hope');
    const body = {
      setup: { rules, ...setup },
      hosting: { title: 'A test', prodAfterHours: null, ...hosting },
      sighted,
    };
    const game = new TestGame(server, (await host.call('POST /games', { body })).id, host);
    const invitation = (await game.view()).invitation ?? undefined;
    for (const name of NAMES.slice(0, players)) game.players.push(await game.join(name, 'player', invitation));
    return game;
  }

  /** With its first phase open. */
  static async start(server: TestServer, options: GameOptions = {}): Promise<TestGame> {
    const game = await TestGame.open(server, options);
    await game.desk({ action: 'deal' });
    for (const player of game.players) await player.call('POST /games/:game/confirmation', game.address);
    return game;
  }

  get address() {
    return { params: { game: this.id } };
  }

  async join(name: string, as: 'player' | 'spectator' = 'player', invitation?: string): Promise<Person> {
    const person = await personNamed(this.server, name);
    await person.call('POST /games/:game/membership', { ...this.address, body: { as, entropy: ENTROPY, invitation } });
    return person;
  }

  view(viewer: Client = this.host) {
    return viewer.call('GET /games/:game', this.address);
  }

  async phase(): Promise<number> {
    return (await this.view()).table.phase?.number ?? 0;
  }

  async deadline(): Promise<number> {
    return Date.parse((await this.view()).summary.clock.deadline ?? '');
  }

  desk(action: Action, by: Client = this.host, key: string = randomUUID()) {
    return by.call('POST /games/:game/desk', { ...this.address, body: { key, do: action } });
  }

  async post(author: Client, text: string, options: { feed?: string; phase?: number; key?: string } = {}) {
    const { feed = 'thread', phase = await this.phase(), key = randomUUID() } = options;
    const params = { game: this.id, feed };
    return author.call('POST /games/:game/feeds/:feed/posts', { params, body: { text, phase, key } });
  }

  async pm(author: Client, text: string) {
    return this.post(author, text, { feed: `pm-${(await this.view(author)).hand?.seat}` });
  }

  page(viewer: Client, feed = 'thread', query: PageQuery = {}) {
    return viewer.call('GET /games/:game/feeds/:feed/posts', { params: { game: this.id, feed }, query });
  }

  /** Writes what the button for a vote or an order would write. */
  async move(author: Person, act: string, target: Person) {
    const { table, hand } = await this.view(author);
    const move = [...(hand?.moves ?? []), ...table.moves].find((offered) => offered.act === act);
    if (!move) throw new Error(`${author.account.name} is not offered ${act}.`);
    const text = fill(move.words, { author: author.account.name, target: target.account.name });
    return move.channel === 'pm' ? this.pm(author, text) : this.post(author, text);
  }

  /** The living players of a role or a side, each asked for their own card. */
  async living(roleOrSide?: string): Promise<Person[]> {
    const hands = await Promise.all(this.players.map(async (player) => (await this.view(player)).hand));
    return this.players.filter((_, seat) => {
      const hand = hands[seat];
      return hand?.voice === 'living' && (!roleOrSide || [hand.role, hand.side].includes(roleOrSide));
    });
  }

  /** The players by their seats, which in an anonymous game are not in the order of sign-up. */
  async seated(): Promise<Person[]> {
    const seats = await Promise.all(this.players.map(async (player) => (await this.view(player)).hand?.seat));
    return this.players.map((_, seat) => this.players[seats.indexOf(seat)]);
  }

  seatOf(player: Person): number {
    return this.players.indexOf(player);
  }

  /** Moves the clock to the deadline, and lets the server act on it. */
  async reachDeadline(): Promise<void> {
    await this.server.advance((await this.deadline()) - this.server.clock.now());
  }

  /** Opens the event stream, and takes the `refresh` with which it starts. */
  async listen(viewer: Client): Promise<EventStream> {
    const stream = new EventStream(await viewer.send('GET /games/:game/events', this.address));
    await stream.until(({ type }) => type === 'refresh');
    return stream;
  }
}

export class EventStream {
  readonly #reader: ReadableStreamDefaultReader<string>;
  #text = '';

  constructor(response: Response) {
    if (!response.ok || !response.body) throw new Error(`The stream was refused with ${response.status}.`);
    this.#reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  }

  /** Null once the server has ended the stream. */
  async next(): Promise<GameEvent | null> {
    for (;;) {
      const frame = /^data: ([^\n]*)\n\n/m.exec(this.#text);
      if (frame) {
        this.#text = this.#text.slice(frame.index + frame[0].length);
        return JSON.parse(frame[1] ?? '');
      }
      const { value } = await this.#reader.read().catch(() => ({ value: undefined }));
      if (value === undefined) return null;
      this.#text += value;
    }
  }

  /** The events up to and with the first that passes the test. */
  async until(isLast: (event: GameEvent) => boolean): Promise<GameEvent[]> {
    const events: GameEvent[] = [];
    for (let event = await this.next(); event; event = await this.next()) {
      events.push(event);
      if (isLast(event)) return events;
    }
    throw new Error('The stream ended first.');
  }

  /** The events before a post with this text, which shows that no other is still on its way. */
  async before(text: string): Promise<GameEvent[]> {
    return (await this.until((event) => event.type === 'post' && event.post.text === text)).slice(0, -1);
  }

  close(): Promise<void> {
    return this.#reader.cancel();
  }
}
