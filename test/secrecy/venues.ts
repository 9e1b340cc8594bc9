import { randomUUID } from 'node:crypto';
import { openingLine } from '../../src/service/relay/rendering.ts';
import { ENTROPY, TestGame } from '../support/game.ts';
import type { Twin } from './twin.ts';

/** A game whose thread is on this server. */
export class Hosted {
  /** The token of each player's link, where there are links. */
  readonly links: Record<string, string> = {};

  constructor(protected readonly twin: Twin) {}

  protected async create(extra = {}): Promise<void> {
    const { twin } = this;
    const { Hope, Sid } = twin.people;
    const { id } = await Hope.call('POST /games', { body: { ...twin.form, ...extra } });
    twin.game = new TestGame(twin.server, id, Hope);
    await twin.game.join('Sam', 'spectator');
    await twin.game.desk({ action: 'add-host', name: 'Bea' });
    if (!twin.plot.sighted) return;
    await twin.game.desk({ action: 'add-host', name: 'Sid' });
    await twin.game.desk({ action: 'take-sight' }, Sid);
    if (twin.setup.closed)
      await twin.game.desk({ action: 'edit', setup: twin.setup, hosting: { holdForReview: true } }, Sid);
  }

  async gather(): Promise<void> {
    await this.create();
    for (const name of [...this.twin.seated, 'Rita']) await this.twin.game.join(name);
  }

  async begin(): Promise<void> {
    const { seated, people, game } = this.twin;
    for (const name of seated) await people[name].call('POST /games/:game/confirmation', game.address);
  }

  async say(name: string, text: string): Promise<void> {
    await this.twin.game.post(this.twin.people[name], text);
  }

  async pm(name: string, text: string): Promise<void> {
    await this.twin.game.pm(this.twin.people[name], text);
  }

  async welcome(_name: string): Promise<void> {}

  /** Whatever it takes, once a phase has had its time, to have its result. */
  async settle(): Promise<void> {}
}

/** A game whose thread is on a forum, from which Hope brings it. */
export class Relayed extends Hosted {
  #posts = 0;
  #openedPhase = 0;

  #act(action: object, by = this.twin.people.Hope) {
    return by.call('POST /games/:game/relay', { ...this.twin.game.address, body: { key: randomUUID(), do: action } });
  }

  override async gather(): Promise<void> {
    await this.create({ relay: { players: this.twin.seated.join('\n') } });
    await this.twin.game.join('Rita', 'spectator');
    for (const name of this.twin.seated.slice(1)) await this.welcome(name);
  }

  override async begin(): Promise<void> {
    await this.twin.game.desk({ action: 'begin' });
  }

  override async say(author: string, text: string): Promise<void> {
    const { game, people } = this.twin;
    const { phase } = (await game.view()).table;
    const opening = phase.number === this.#openedPhase ? [] : [{ author: 'Bea', text: openingLine(phase.label) }];
    this.#openedPhase = phase.number;
    const posts = [...opening, { author, text }].map((post) => ({ ...post, number: ++this.#posts }));
    const body = { sources: [{ text: JSON.stringify({ posts }) }] };
    const [{ refusal }] = await people.Hope.call('POST /games/:game/relay/posts', { ...game.address, body });
    if (refusal) throw new Error(refusal);
  }

  /** A sighted host carries the PMs of one twin, and the players send those of the other. */
  override async pm(name: string, text: string): Promise<void> {
    const { game, people, plot, seated, variant } = this.twin;
    if (!plot.sighted || variant === 1) return super.pm(name, text);
    await this.#act({ action: 'enter-pm', phase: await game.phase(), seat: seated.indexOf(name), text }, people.Sid);
  }

  override async welcome(name: string): Promise<void> {
    const { game, people } = this.twin;
    const { links } = await people.Hope.call('GET /games/:game/relay', game.address);
    const token = links
      .find((link) => link.name === name)
      .url.split('/')
      .at(-1);
    this.links[name] = token;
    await people[name].call('POST /seats/:token', { params: { token }, body: { entropy: ENTROPY } });
  }

  override async settle(): Promise<void> {
    await this.twin.glance(`Waiting for the thread of phase ${await this.twin.game.phase()}`);
    await this.#act({ action: 'confirm', phase: await this.twin.game.phase(), last: null });
  }
}
