import { expect } from 'vitest';
import { keyedDraws } from '../../src/engine/dice.ts';
import type { Draws } from '../../src/engine/draws.ts';
import type { SetupDraft } from '../../src/protocol/setup.ts';
import { fill } from '../../src/protocol/wording.ts';
import { rulesetFor, rulesetOf } from '../../src/rulesets/registry.ts';
import { HOUR, MINUTE } from '../../src/service/context.ts';
import { setupFrom } from '../../src/service/games/lobby/creating.ts';
import type { Flavour } from '../../src/store/database.ts';
import { type GameOptions, NAMES, personNamed, type TestGame } from '../support/game.ts';
import { startMailbox } from '../support/mail.ts';
import { startPushService } from '../support/push.ts';
import { type Random, seeded } from '../support/random-play.ts';
import { type Person, startTestServer, type TestServer } from '../support/server.ts';
import { PROBES, type Scene } from './probes.ts';
import { Hosted, Relayed } from './venues.ts';
import { type Post, Witness } from './witness.ts';

/**
 * The witnesses with seats: Hope hosts blind, Pat plays on, Dan is voted out and Rex is replaced by Heidi.
 * Vic, who is killed, is no witness. Nor are the extras, whose roles differ between the twins.
 */
const PRINCIPALS = ['Hope', 'Pat', 'Dan', 'Rex', 'Vic'];
/** The witnesses without: a blind co-host, a reserve, a spectator and the site's admin. */
const ONLOOKERS = ['Bea', 'Rita', 'Sam', 'Ada'];
const ROOMS = {
  classic: ['mafia'],
  deathmatch: ['heisters', 'robots', 'meeting-1'],
  standard: ['mafia', 'werewolf', 'mason', 'neighborhood-9'],
};
/** The last frame that a change of the description sends, but for a `refresh`. */
const MARK = /"type":"post".*The host changed the description/;

export type Plot = {
  rules: string;
  options?: Record<string, string | number | boolean>;
  /** What the setup has besides its roles, or in their place. A closed one is written by Sid. */
  setup?(variant: number): Partial<SetupDraft>;
  hosting?: GameOptions['hosting'];
  /** The roles of the principals, and then of the extras, which are shuffled for each twin. */
  roles(variant: number): string[];
  /** How many of the extras are a witness's partners, and so keep their roles. */
  knownExtras?: number;
  /** Sid hosts with sight. Without him, questions to the host are Bea's to read, and she is no witness. */
  sighted?: true;
  /** The game is played out, after which only questions to the host, notes and bookmarks are secret. */
  ends?: true;
  relay?: true;
  /** At the last, the witnesses also try the routes that name no game. */
  wholeSite?: true;
  play(twin: Twin): Promise<void>;
};

export function countsOf(cast: string[]): Record<string, number> {
  return Object.fromEntries(cast.toSorted().map((role) => [role, cast.filter((other) => other === role).length]));
}

function castOf(plot: Plot, variant: number, random: Random): string[] {
  const pile = plot.roles(variant);
  const fixed = pile.splice(0, PRINCIPALS.length + (plot.knownExtras ?? 0));
  const extras = [...pile].map(() => pile.splice(random.below(pile.length), 1)[0]);
  // Turned by one seat in the second twin, so that the two can never be dealt alike.
  return [...fixed, ...extras.slice(variant), ...extras.slice(0, variant)];
}

/** Deals `cast`. What is drawn for all to see, or for a witness, is drawn alike; the rest comes from the secret seed. */
function diceFor({ setup, cast, variant }: Twin, seed: string): Draws {
  const [common, secret] = [keyedDraws('common', []), keyedDraws(seed, [])];
  const order = rulesetFor(setupFrom(setup)).book.roles.map(({ id }) => id);
  return (request) => {
    if (request.purpose === 'variant:0') return variant;
    const place = /^deal:0:(\d+)$/.exec(request.purpose)?.[1];
    if (place === undefined) return (request.cosmetic || request.phase === 0 ? common : secret)(request);
    const left = cast.slice(Number(place));
    return left.filter((role) => order.indexOf(role) < order.indexOf(left[0])).length % request.sides;
  };
}

/** One of two games, each on a server of its own, that differ only in secrets. */
export class Twin {
  readonly witnesses: Witness[] = [];
  readonly people: Record<string, Person> = {};
  /** Which way the secrets of play go. The first twin is busy in private, and the second mostly idle. */
  readonly variant: number;
  readonly random: Random;
  readonly cast: string[];
  /** Who holds each seat now. */
  readonly seated: string[];
  readonly venue: Hosted;
  server: TestServer;
  game: TestGame;
  #post: Post;
  #randomValues: string[];

  constructor(
    readonly plot: Plot,
    readonly side: number,
    readonly seed: number,
    readonly flavour: Flavour,
  ) {
    this.venue = plot.relay ? new Relayed(this) : new Hosted(this);
    this.variant = plot.ends ? 0 : side;
    this.random = seeded(2 * seed + this.variant);
    this.cast = castOf(plot, this.variant, seeded(seed));
    this.seated = [...PRINCIPALS, ...NAMES].slice(0, this.cast.length);
  }

  async run(): Promise<void> {
    const post = { mailbox: await startMailbox(), pushService: await startPushService() };
    this.#post = post;
    this.server = await startTestServer({
      flavour: this.flavour,
      settings: { ...post.mailbox.settings, pushOrigins: [post.pushService.origin] },
      chance: {
        seed: () => `${this.seed}-${this.variant}`.padEnd(64, '5'),
        dice: (seed) => diceFor(this, seed),
      },
    });
    try {
      this.people.Ada = await this.server.registerAdmin('Ada');
      for (const name of [...this.seated, 'Bea', 'Rita', 'Sam', 'Sid', 'Heidi']) {
        this.people[name] = await personNamed(this.server, name);
      }
      await this.venue.gather();
      await this.#callWitnesses();
      if (this.plot.setup) await this.glance('In the lobby');
      await this.game.desk({ action: 'deal' });
      await this.glance('After the deal');
      await this.venue.begin();
      await this.plot.play(this);
      await this.#takeLeave();
    } finally {
      for (const witness of this.witnesses) witness.leave();
      await Promise.all([this.server.close(), post.mailbox.close(), post.pushService.close()]);
    }
  }

  get setup(): SetupDraft {
    const { rules, options, setup } = this.plot;
    return { rules, roles: countsOf(this.cast), options, ...setup?.(this.variant) };
  }

  /** The body that creates the game. */
  get form() {
    const { rules, hosting } = this.plot;
    return {
      setup: this.setup.closed ? { rules } : this.setup,
      hosting: { title: 'Twins', allowSpoilers: true, prodAfterHours: null, ...hosting },
    };
  }

  async #callWitnesses(): Promise<void> {
    const { invitation, commitment, setupCommitment } = await this.game.view();
    const { pushKey } = (await this.people.Sam.call('GET /session')).site;
    this.#randomValues = [this.game.id, invitation, commitment, pushKey, setupCommitment].filter(Boolean);
    const names = [...PRINCIPALS.slice(0, 4), ...ONLOOKERS].filter((name) => name !== 'Bea' || this.plot.sighted);
    for (const name of [...names, 'Visitor']) {
      const witness = new Witness(name, this.people[name] ?? this.server.visitor(), this.#post);
      this.witnesses.push(witness);
      await witness.subscribe(this.server, this.game.id);
    }
  }

  /** The players who are not witnesses, with any of these roles if some are given. */
  others(...roles: string[]): Person[] {
    const isWanted = (name, seat) =>
      !PRINCIPALS.slice(0, 4).includes(name) && (roles.length === 0 || roles.includes(this.cast[seat]));
    return this.seated.filter(isWanted).map((name) => this.people[name]);
  }

  async expectDead(...names: string[]): Promise<void> {
    const { seats } = (await this.game.view()).table;
    expect(seats.filter(({ death }) => death).map(({ name }) => name)).toEqual(names);
  }

  async replaceRex(): Promise<void> {
    await this.game.desk({ action: 'replace', seat: 3, name: 'Heidi' });
    this.seated[3] = 'Heidi';
    await this.venue.welcome('Heidi');
  }

  /** Lets the reminders go out, and then the deadline pass. */
  async closePhase(): Promise<void> {
    await this.server.advance((await this.game.deadline()) - this.server.clock.now() - HOUR);
    await this.game.reachDeadline();
    await this.venue.settle();
  }

  /** Every witness tries every route that leaves the play as it is. */
  async look(moment: string): Promise<void> {
    await this.#try(moment, (route) => !PROBES[route].last);
    await this.#collect(moment);
  }

  /** A quick look, at the main pictures alone. */
  async glance(moment: string): Promise<void> {
    const routes = ['GET /games/:game', 'GET /games', 'GET /games/:game/rules', 'GET /games/:game/relay'];
    await this.#try(moment, (route) => routes.includes(route));
    await this.#collect(moment);
  }

  /** The routes that end a session come after the streams have been read to their end. */
  async #takeLeave(): Promise<void> {
    await this.look('At the last');
    const routes = Object.keys(PROBES);
    const isParting = (route) => routes.indexOf(route) >= routes.indexOf('GET /rulebooks');
    await this.#try('Acting', (route) => PROBES[route].last && !isParting(route));
    await this.#collect('Acting');
    const { rematch } = await this.game.view();
    if (rematch) this.#randomValues.push(rematch);
    if (this.plot.wholeSite) await this.#try('Parting', isParting);
  }

  async #try(moment: string, isWanted: (route: string) => boolean): Promise<void> {
    const { game, plot, seated } = this;
    const { phases } = rulesetOf(plot.rules);
    const { table } = await game.view(this.people.Sam);
    const powers = [...new Set(Object.values(phases).flatMap((phase) => phase.powers))];
    // A post holds 50 orders, and the standard book has nearly that many kinds.
    const targets =
      plot.rules === 'standard' ? [['Hope'], [seated[5]]] : [['Hope'], seated.slice(0, 6), seated.slice(6)];
    const moves = [...table.moves.filter(({ kind }) => kind === 'vote'), ...powers];
    const sceneOf = ({ name, calendar }: Witness): Scene => {
      const seat = seated.includes(name) ? seated.indexOf(name) : null;
      const rooms = ROOMS[plot.rules].map((room) => `room-${room}`);
      const seatFeeds = [...new Set([seat ?? 3, 5])].flatMap((each) => [`pm-${each}`, `host-${each}`]);
      return {
        game: game.id,
        phase: table.phase?.number ?? 1,
        name,
        seat,
        calendar,
        link: this.venue.links[name] ?? game.id.padEnd(59, 'x'),
        feeds: ['thread', ...rooms, 'graveyard', ...seatFeeds],
        declarations: targets.map((named) =>
          named.flatMap((target) => moves.map(({ words }) => fill(words, { author: name, target }))).join('\n'),
        ),
        knownSeat: 1,
        seats: seated.length,
        acts: [...table.counts.slice(0, 1).map(({ ballot }) => ballot.id), powers[0].act],
      };
    };
    for (const route of Object.keys(PROBES).filter(isWanted)) {
      const witnesses = this.witnesses.slice(0, PROBES[route].once && 1);
      for (const witness of witnesses) {
        await witness.try(route, sceneOf(witness), moment);
        // Or else what several make at one instant, such as reports, is listed in the order of its random ids.
        if (PROBES[route].last) this.server.clock.time++;
      }
    }
  }

  /** A public act marks the moment in every stream, so that a wake-up before it shows. */
  async #collect(moment: string): Promise<void> {
    await this.server.advance(MINUTE);
    await this.game.desk({ action: 'edit', hosting: { description: moment } });
    for (const witness of this.witnesses) await witness.collect(MARK, moment);
  }

  /** What a witness received, less the random ids of the game and its rematch, its invitation, its hashes with the seed and the site's push key. */
  recordOf({ record }: Witness): string[] {
    const random = new RegExp(this.#randomValues.join('|'), 'g');
    return record.map((entry) => {
      const [heading, ...received] = entry.map((text) => text.replace(random, 'RANDOM'));
      return [heading, ...received.sort()].join('\n');
    });
  }
}
