import { bookKnowing } from '../../src/engine/composing.ts';
import { keyedDraws } from '../../src/engine/dice.ts';
import { rulesetOf } from '../../src/rulesets/registry.ts';
import { BOT_NAMES, botMessages } from '../../src/simulation/practice.ts';
import { emptyHand, foldHand } from '../../src/view/hand.ts';
import { emptyTable, foldTable } from '../../src/view/table.ts';
import { Rehearsal } from './rehearsal.ts';

/** A practice game without a server: bots write text, and the real reader and engine take it. */
export class BotTable {
  readonly game: Rehearsal;
  readonly posts = [];
  /** Every message by a bot, with the receipts that it earned. */
  readonly written = [];
  isDeadline = false;

  constructor(
    rules: string,
    cast: Record<string, string>,
    readonly seed = 'seed',
    options = {},
    extras = {},
  ) {
    this.game = new Rehearsal(rulesetOf(rules), cast, options, keyedDraws(seed, []), extras);
  }

  /** A table of bots alone, with the book's roles. */
  static ofBots(rules: string, players: number, seed: string, options = {}) {
    const roles = Object.entries(rulesetOf(rules).defaultRoles(players)).flatMap(([id, n]) => Array(n).fill(id));
    const dice = keyedDraws(seed, []);
    const draw = (place) => roles.splice(dice({ phase: 0, purpose: `role ${place}`, sides: roles.length }), 1)[0];
    const cast = Object.fromEntries(BOT_NAMES.slice(0, players).map((name, place) => [name, draw(place)]));
    return new BotTable(rules, cast, seed, options);
  }

  situation(name: string) {
    const seat = this.game.seat(name);
    const all = this.game.steps.flatMap(({ notices }) => notices);
    const sentTo = (reader) => all.filter(({ to }) => to === reader).map(({ notice }) => notice);
    const notices = sentTo('all');
    const hand = sentTo(seat).reduce(foldHand, emptyHand(seat));
    const posts = this.posts.filter(({ room }) => !room || hand.rooms.some(({ id }) => id === room));
    const people = this.game.names.flatMap((name, seat) => (BOT_NAMES.includes(name) ? [] : seat));
    const table = notices.reduce(foldTable, emptyTable);
    const rulebook = bookKnowing(this.game.ruleset, this.game.state.setup, new Set());
    return { rulebook, table, hand, notices, seed: this.seed, people, posts, isDeadline: this.isDeadline };
  }

  write(name: string, { channel = 'thread', text, room = undefined }) {
    if (channel !== 'pm') this.posts.push({ seat: this.game.seat(name), text, room });
    return channel === 'room' ? [] : this.game.say(name, channel, text);
  }

  /** Lets one bot act, and gives what it wrote. */
  ask(name: string) {
    if (this.game.state.decided || this.game.state.stage === 'over') return [];
    const messages = botMessages(this.situation(name)).map((message) => {
      const { phase } = this.game.state;
      return { name, phase, ...message, receipts: this.write(name, message) };
    });
    this.written.push(...messages);
    return messages;
  }

  /** Asks every bot in turn until all are quiet, and gives what they wrote. */
  settle() {
    const before = this.written.length;
    const bots = this.game.names.filter((name) => BOT_NAMES.includes(name));
    for (let sweep = 0; bots.flatMap((name) => this.ask(name)).length > 0; sweep++) {
      if (sweep > 12) throw new Error('The bots never fell quiet.');
    }
    return this.written.slice(before);
  }

  /** As the server closes a phase. */
  close() {
    this.isDeadline = this.game.state.counts.some(({ ballot }) => ballot.majorityDecides);
    if (this.isDeadline) this.settle();
    this.isDeadline = false;
    if (this.game.state.stage === 'playing') this.game.close();
  }

  playOut() {
    while (this.game.state.stage === 'playing') {
      this.settle();
      this.close();
    }
    return this;
  }
}
