import { hash } from 'node:crypto';
import { Bridge } from '../../src/bridge/courier/bridge.ts';
import { connectSite, type Site, SiteFault } from '../../src/bridge/courier/site.ts';
import type { Platform } from '../../src/bridge/platform/platform.ts';
import { keyedDraws } from '../../src/engine/dice.ts';
import { issueToken } from '../../src/service/bridge/couriers.ts';
import { readGame } from '../../src/service/games/state/loading.ts';
import { startTestServer, TestClock, type TestServer } from '../support/server.ts';
import { shownIn, type Topic, type User } from './stand-ins/community.ts';
import { type StandIn, timerOn } from './stand-ins/stand-in.ts';

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

/** `dealt` gives the die for each seat's card, in place of the seeded one. */
export type RigOptions = Omit<Parameters<typeof startTestServer>[0], 'clock'> & { dealt?: number[] };

/** Text as a reader sees it, without escapes, bold, or the bridge's signature. */
export function seen(text: string): string {
  return text.replace(/\u200b|\\|\*\*|\[\/?b\]/g, '').replace(/\s*(-# .*|Deathpost )[0-9a-f]{10}$/, '');
}

/** A server, a bridge and a platform's stand-in, on one clock that only the test moves. */
export class Rig<Stand extends StandIn = StandIn> {
  readonly log: string[] = [];
  token = '';
  kills = 0;
  #platform: Platform | undefined;
  #bridge: Bridge | undefined;
  #diesHere = () => false;
  #isDead = false;

  private constructor(
    readonly server: TestServer,
    readonly standIn: Stand,
  ) {}

  static async start<Stand extends StandIn>(
    start: (clock: TestClock) => Promise<Stand>,
    { dealt, ...options }: RigOptions = {},
  ) {
    const clock = new TestClock();
    const dice = (seed: string) => (request) =>
      dealt?.[Number(/^deal:0:(\d+)$/.exec(request.purpose)?.[1])] ?? keyedDraws(seed, [])(request);
    const rig = new Rig(await startTestServer({ chance: { dice }, ...options, clock }), await start(clock));
    rig.token = (await issueToken(rig.server.service, 'A test')).token;
    await rig.restart();
    await rig.pass(1000);
    return rig;
  }

  get community(): Stand['community'] {
    return this.standIn.community;
  }

  get clock(): TestClock {
    return this.server.clock;
  }

  get bridge(): Bridge {
    return this.#bridge;
  }

  /** From now on the bridge dies at one in so many of the moments just before and just after a request. */
  killAtRandom(seed: string, oneIn: number): void {
    let rolls = 0;
    this.#diesHere = () =>
      this.#bridge !== undefined && Number.parseInt(hash('sha256', `${seed} ${rolls++}`).slice(0, 8), 16) % oneIn === 0;
    this.standIn.wire.trouble = () => (this.#dies() ? 'dropped' : this.#dies() ? 'answer-lost' : null);
  }

  #dies(): boolean {
    this.#isDead ||= this.#diesHere();
    return this.#isDead;
  }

  async stop(): Promise<void> {
    this.#bridge = undefined;
    await this.#platform?.live?.close();
  }

  /** A new process, which knows nothing of the last. */
  async restart(): Promise<void> {
    await this.stop();
    this.#isDead = false;
    const { entry, connection } = this.standIn;
    const [timer, real] = [timerOn(this.clock), connectSite(this.server.url, this.token)];
    const unlessDead = <Value>(value?: Value) =>
      this.#dies() ? Promise.reject(new SiteFault(0, 'Killed')) : Promise.resolve(value);
    const site: Site = (route, parts) =>
      route === 'GET /courier/work'
        ? real(route, parts)
        : unlessDead()
            .then(() => real(route, parts))
            .then(unlessDead);
    this.#platform = entry.connect({ ...connection, timer });
    const log = (line: string) => void this.log.push(line);
    this.#bridge = await Bridge.start({ entry, platform: this.#platform, site, address: this.server.url, timer, log });
  }

  /** Does all that is due, without moving the clock. */
  async drain(): Promise<void> {
    for (let isBusy = this.#bridge !== undefined; isBusy; ) {
      isBusy = await this.#bridge.step().catch((error) => (this.#isDead ? true : Promise.reject(error)));
      if (!this.#isDead) continue;
      this.kills++;
      this.clock.time += 5000;
      await this.restart();
    }
  }

  async pass(time: number): Promise<void> {
    // The bridge goes first, or the server would take the leap for a time in which it did not run.
    this.clock.time += time;
    await this.drain();
    await this.server.tick();
    await this.drain();
  }

  /** Lets a minute or two go by, and as much more as it takes to have nothing waiting. */
  async settle(mostRounds = 300): Promise<void> {
    const { db } = this.server.service.store;
    const isIdle = async () =>
      !(await db.selectFrom('parcels').select('id').executeTakeFirst()) &&
      !(await db.selectFrom('carriedMessages').select('id').where('waiting', 'is not', null).executeTakeFirst()) &&
      !(await db.selectFrom('carriedGames').select('game').where('wanted', '>', 0).executeTakeFirst());
    for (let round = 0, kills = -1; round < mostRounds; round++) {
      const wasUnbroken = kills === this.kills;
      kills = this.kills;
      await this.pass(round === 0 ? MINUTE : Math.max(this.bridge.standing.sendGap, 15_000));
      if (wasUnbroken && kills === this.kills && (await isIdle())) return;
    }
    throw new Error(`The bridge did not settle. ${this.log.slice(-5).join(' ')}`);
  }

  post(user: User, thread: Topic, text: string) {
    this.clock.time += 1000;
    return this.community.post(user, thread, text);
  }

  /** An answer to the bridge's last letter, or else a new message. */
  pm(user: User, text: string): void {
    this.clock.time += 1000;
    const letter = this.community.received(user).findLast(({ topic }) => !isRoom(topic));
    if (letter) this.community.reply(user, letter.topic, text);
    else this.community.start(user, 'A game', text, [this.community.bot]);
  }

  posts(thread: Topic): string[] {
    return shownIn(thread).flatMap(({ author, text }) => (author === this.community.bot ? seen(text) : []));
  }

  letters(user: User): string[] {
    return this.community.received(user).flatMap(({ topic, post }) => (isRoom(topic) ? [] : seen(post.text)));
  }

  inRooms(user: User): string[] {
    return this.community.received(user).flatMap(({ topic, post }) => (isRoom(topic) ? seen(post.text) : []));
  }

  /** The whole truth about the game whose rules a thread links to. */
  game(thread: Topic) {
    return readGame(this.server.service, /games\/([0-9a-f]{16})/.exec(this.posts(thread).join())?.[1] ?? '');
  }

  async toDeadline(thread: Topic): Promise<void> {
    this.clock.time = (await this.game(thread)).info.clock.deadline;
    await this.settle();
  }

  async close(): Promise<void> {
    await this.stop();
    await this.standIn.wire.close();
    await this.server.close();
  }
}

function isRoom({ title }: Topic): boolean {
  return /^(Re: )?Room\b/.test(title);
}
