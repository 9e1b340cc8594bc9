import { composedFor } from '../../src/engine/composing.ts';
import { decide } from '../../src/engine/decide.ts';
import type { Draws } from '../../src/engine/draws.ts';
import { completeSetup } from '../../src/engine/setup.ts';
import { type State, undealt } from '../../src/engine/state.ts';
import type { Ruleset } from '../../src/engine/turn.ts';
import type { Command } from '../../src/protocol/command.ts';
import type { Addressed } from '../../src/protocol/notice.ts';
import type { SetupDraft } from '../../src/protocol/setup.ts';
import { readDeclarations } from '../../src/reader/declarations.ts';
import { emptyHand, foldHand } from '../../src/view/hand.ts';
import { emptyTable, foldTable } from '../../src/view/table.ts';

/** A game played on the engine alone, by names and in the books' words. Unless given, every die shows 0. */
export class Rehearsal {
  state: State = undealt;
  readonly steps = [];
  readonly names: string[];

  constructor(
    readonly ruleset: Ruleset,
    cast: Record<string, string>,
    options = {},
    readonly dice: Draws = () => 0,
    extras: Partial<SetupDraft> = {},
  ) {
    this.names = Object.keys(cast);
    const given = Object.values(cast).map((role) =>
      extras.ownRoles?.some(({ name }) => name === role) ? role : (ruleset.roleId?.(role) ?? role),
    );
    const roles = Object.fromEntries(
      given.toSorted().map((role) => [role, given.filter((other) => other === role).length]),
    );
    const players = this.names.map((name) => ({ name, aliases: [] }));
    const setup = completeSetup(ruleset, { roles, options, ...extras });
    this.run({ type: 'deal', setup, players, commitment: '', entropy: [], given });
    this.run({ type: 'begin' });
  }

  run(command: Command) {
    const step = decide(this.ruleset, this.state, command, this.dice);
    this.state = step.state;
    this.steps.push({ command, ...step });
    return step;
  }

  /** Gives the author's receipts. */
  say(name: string, channel: 'thread' | 'pm', text: string, writtenAt?: number) {
    const seat = this.seat(name);
    const players = this.state.seats.map(({ name, aliases, fate }) => ({ name, aliases, out: fate !== null }));
    const declarations = readDeclarations(text, {
      grammar: composedFor(this.ruleset, this.state.setup).grammar,
      players,
      author: seat,
      channel,
    });
    const phase = this.state.phase.number;
    const step = this.run({
      type: 'say',
      phase,
      seat,
      channel,
      post: null,
      length: text.length,
      writtenAt,
      declarations,
    });
    return step.notices.flatMap(({ notice }) => (notice.type === 'receipt' ? [notice.receipt] : []));
  }

  post(name: string, text: string) {
    return this.say(name, 'thread', text);
  }

  pm(name: string, text: string) {
    return this.say(name, 'pm', text);
  }

  close(times = 1) {
    for (let left = times; left > 0; left--) this.run({ type: 'close', phase: this.state.phase.number });
    return this;
  }

  seat(name: string) {
    return this.names.indexOf(name);
  }

  get dead() {
    return this.names.filter((_, seat) => this.state.seats[seat].fate);
  }

  told(to: Addressed['to']) {
    return this.steps.flatMap(({ notices }) => notices.filter((sent) => sent.to === to).map(({ notice }) => notice));
  }

  get table() {
    return this.told('all').reduce(foldTable, emptyTable);
  }

  hand(name: string) {
    return this.told(this.seat(name)).reduce(foldHand, emptyHand(this.seat(name)));
  }

  get stories() {
    return this.told('all').filter(({ type }) => type === 'story');
  }
}
