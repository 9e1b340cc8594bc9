import { bookKnowing } from '../engine/composing.ts';
import { apply } from '../engine/decide.ts';
import type { Fact } from '../engine/facts.ts';
import { phaseMinutes, undealt } from '../engine/state.ts';
import { type Ruleset, Turn } from '../engine/turn.ts';
import type { Command } from '../protocol/command.ts';
import type { Channel, Declaration } from '../protocol/declaration.ts';
import type { Fate, PublicNotice, SeatNotice } from '../protocol/notice.ts';
import type { Rulebook } from '../protocol/rulebook.ts';
import type { SeatId, Setup } from '../protocol/setup.ts';
import { emptyHand, foldHand } from '../view/hand.ts';
import { Memory } from './bots/memory.ts';
import { seededRandom } from './bots/seeded.ts';
import { SMART } from './bots/styles.ts';
import type { Intent } from './bots/types.ts';
import type { View } from './bots/view.ts';

const MOST_QUIET_ROUNDS = 50;

export type Death = { role: string; side: string; how: Fate; round: number };

const publicBooks = new WeakMap<Setup, Rulebook>();

/**
 * One game on the real engine, as a single turn that lasts to its end. Bots get notices and give declarations; only
 * the text is left out, as nobody would read it.
 */
export class Match extends Turn {
  override readonly isWordless = true;
  readonly memory: Memory;
  readonly views: View[];
  readonly deaths: Death[] = [];
  /** How long the game would have taken, with every phase run to its deadline. */
  minutes = 0;

  constructor(
    ruleset: Ruleset,
    setup: Setup,
    players: number,
    readonly seed: number,
  ) {
    const random = seededRandom(seed, 'dice');
    let rolls = 0;
    super(ruleset, undealt, ({ sides }) => Math.floor(random(rolls++) * sides));
    const book = publicBooks.get(setup) ?? bookKnowing(ruleset, setup, new Set());
    publicBooks.set(setup, book);
    const memory = new Memory(book);
    this.memory = memory;
    this.views = [];
    for (let seat = 0; seat < players; seat++) {
      this.views.push({ memory, hand: emptyHand(seat), seed, style: SMART, findings: undefined, judgement: undefined });
    }
    const roster = this.views.map(() => ({ name: 'Bot', aliases: [] }));
    this.run({ type: 'deal', setup, players: roster, commitment: '', entropy: [] });
    this.run({ type: 'begin' });
  }

  /** Where the setup has no draw for quiet rounds, bots might never finish. Such a game counts as drawn. */
  get isOver(): boolean {
    const { stage, phase, lastDeathRound } = this.state;
    return stage === 'over' || phase.round - lastDeathRound > MOST_QUIET_ROUNDS;
  }

  /** Whether anything said now could count. */
  get isOpen(): boolean {
    return this.state.stage === 'playing' && !this.state.decided;
  }

  declare({ hand: { seat } }: View, channel: Channel, intents: readonly Intent[]): void {
    if (intents.length === 0 || !this.isOpen) return;
    const declarations: Declaration[] = [];
    for (const { act, target } of intents) {
      if (this.mustUnvote(seat, act)) declarations.push({ act, choice: 'withdraw', bold: true, said: '' });
      declarations.push({ act, choice: target, bold: true, said: '' });
    }
    this.run({ type: 'say', phase: this.state.phase.number, seat, channel, post: null, length: 0, declarations });
  }

  closePhase(): void {
    this.minutes += phaseMinutes(this.state);
    if (this.state.stage === 'playing') this.run({ type: 'close', phase: this.state.phase.number });
  }

  override record(fact: Fact): void {
    super.record(fact);
    if (fact.type !== 'eliminated') return;
    const { id, side } = this.role(fact.seat);
    this.deaths.push({ role: id, side, how: fact.how, round: this.state.phase.round });
  }

  override announce(notice: PublicNotice): void {
    this.memory.hear(notice);
  }

  override tell(seat: SeatId, notice: SeatNotice): void {
    const view = this.views[seat];
    const isHeeded = notice.type !== 'standing' && notice.type !== 'room-opened';
    if (view && isHeeded) view.hand = foldHand(view.hand, notice);
  }

  override words(line: string): string {
    return line;
  }

  override names(): string {
    return '';
  }

  override write(): void {}

  override explainBy(): void {}

  private mustUnvote(seat: SeatId, act: string): boolean {
    return this.state.counts.some(
      ({ ballot, votes }) => ballot.id === act && ballot.needsUnvote && votes.some(({ voter }) => voter === seat),
    );
  }

  private run(command: Command): void {
    apply(this, command);
  }
}
