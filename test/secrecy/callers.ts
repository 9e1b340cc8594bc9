import { openingLine } from '../../src/service/relay/rendering.ts';
import type { Client } from '../support/client.ts';
import { ENTROPY, NAMES, personNamed, TestGame } from '../support/game.ts';
import { PASSWORD, type Person, type TestServer } from '../support/server.ts';

/** `player` is a living Mafia member, whose seat `replaced` held before. `dead` is a citizen in the graveyard. */
const CALLERS = {
  visitor: null,
  guest: null,
  stranger: 'Stan',
  admin: 'Ada',
  spectator: 'Sam',
  reserve: 'Rita',
  player: 'Heidi',
  dead: 'Bob',
  replaced: 'Ann',
  blind: 'Hope',
  sighted: 'Sid',
};
export type Kind = keyof typeof CALLERS;
export const KINDS = Object.keys(CALLERS) as Kind[];

/** Deals the Mafia's card, third from the bottom of the pile, to the first seat, and the rest in order. */
export const STACKED_DICE = {
  dice:
    () =>
    ({ purpose, sides }) =>
      purpose === 'deal:0:0' ? sides - 3 : 0,
};

/** One caller of each kind, and the games in which they are that. */
export class Callers {
  readonly #clients = {} as Record<Kind, Client>;

  private constructor(private readonly server: TestServer) {}

  static async register(server: TestServer): Promise<Callers> {
    const callers = new Callers(server);
    callers.#clients.admin = await server.registerAdmin('Ada');
    for (const kind of KINDS) {
      callers.#clients[kind] ??= CALLERS[kind] ? await personNamed(server, CALLERS[kind]) : server.visitor();
    }
    await callers.signIn();
    return callers;
  }

  client(kind: Kind): Client {
    return this.#clients[kind];
  }

  name(kind: Kind): string {
    return CALLERS[kind] ?? kind;
  }

  /** Signs in again whoever has been signed out. */
  async signIn(): Promise<void> {
    for (const kind of KINDS.slice(1)) {
      const client = this.#clients[kind];
      const { account } = await client.call('GET /session');
      if (account && account.guest === (kind === 'guest')) continue;
      client.cookie = '';
      if (kind === 'guest') await client.call('POST /practice', { body: { rules: 'classic', entropy: ENTROPY } });
      else await client.call('POST /session', { body: { name: CALLERS[kind], password: PASSWORD } });
    }
  }

  async hostedGame(visibility: 'public' | 'invite-only' = 'public'): Promise<TestGame> {
    const game = await TestGame.start(this.server, { hosting: { visibility } });
    const { invitation } = await game.view();
    await game.join('Rita', 'player', invitation);
    await game.join('Sam', 'spectator', invitation);
    await this.#castParts(game);
    return game;
  }

  /** It has no reserve, so Rita watches. Returns the link by which `player` came in, too. */
  async relayGame(visibility: 'public' | 'invite-only' = 'public'): Promise<TestGame & { link: string }> {
    const host = this.#clients.blind as Person;
    const relay = { players: NAMES.slice(0, 7).join('\n') };
    const body = {
      setup: { rules: 'classic', options: { opening: 'day' } },
      hosting: { title: 'A test', visibility },
      relay,
    };
    const game = new TestGame(this.server, (await host.call('POST /games', { body })).id, host);
    const claim = async (kind: Kind): Promise<string> => {
      const { links } = await host.call('GET /games/:game/relay', game.address);
      const token = links
        .find(({ name }) => name === CALLERS[kind])
        .url.split('/')
        .at(-1);
      await this.#clients[kind].call('POST /seats/:token', { params: { token }, body: { entropy: ENTROPY } });
      return token;
    };
    const { invitation } = await game.view();
    for (const name of ['Rita', 'Sam']) await game.join(name, 'spectator', invitation);
    for (const kind of ['replaced', 'dead'] as const) await claim(kind);
    await game.desk({ action: 'deal' });
    await game.desk({ action: 'begin' });
    await this.#castParts(game);
    const sources = [{ text: `Sid: ${openingLine('Day 1')}\nEve: [b]Vote: Flo[/b]`, from: 1 }];
    await host.call('POST /games/:game/relay/posts', { ...game.address, body: { sources } });
    return Object.assign(game, { link: await claim('player') });
  }

  async #castParts(game: TestGame): Promise<void> {
    await game.desk({ action: 'add-host', name: 'Sid' });
    await game.desk({ action: 'take-sight' }, this.#clients.sighted);
    await game.desk({ action: 'replace', seat: 0, name: 'Heidi' });
    await game.desk({ action: 'modkill', seat: 1 });
    await this.#clients.dead.call('POST /games/:game/graveyard', { ...game.address, body: { spoiled: false } });
  }
}
