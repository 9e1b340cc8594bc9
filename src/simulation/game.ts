import { composedFor } from '../engine/composing.ts';
import { decide } from '../engine/decide.ts';
import type { Draws } from '../engine/draws.ts';
import { type State, undealt } from '../engine/state.ts';
import type { Ruleset } from '../engine/turn.ts';
import type { Command } from '../protocol/command.ts';
import type { Channel, Declaration } from '../protocol/declaration.ts';
import type { SeatId, Setup } from '../protocol/setup.ts';
import { emptyHand, foldHand } from '../view/hand.ts';
import { claimsToMake } from './bots/claiming.ts';
import { Memory } from './bots/memory.ts';
import { bluffToPost, ordersToGive } from './bots/orders.ts';
import { randomOrders, randomVotes } from './bots/random.ts';
import { mix, seededRandom } from './bots/seeded.ts';
import type { Intent } from './bots/types.ts';
import { isGuilty, type View, whim } from './bots/view.ts';
import { votesToCast } from './bots/voting.ts';

export type BotKind = 'random' | 'smart';

/** The bots that play the town, and those that play a threat to it. */
export type Bots = readonly [BotKind, BotKind];

/**
 * The chance that a smart bot looks in on each of a phase's turns. All post once, but as on a forum, not everyone is
 * back before the deadline to answer a late claim.
 */
const ATTENDANCE = [1, 1 / 3, 1 / 3];
const MOST_QUIET_ROUNDS = 50;

/** One whole game on the real engine. Bots get notices and give declarations; only the text between is left out. */
export class SimulatedGame {
  state: State = undealt;
  /** How long the game would have taken, with every phase run to its deadline. */
  minutes = 0;
  private readonly memory: Memory;
  private readonly views: View[];
  private readonly dice: Draws;

  constructor(
    private readonly ruleset: Ruleset,
    setup: Setup,
    players: number,
    private readonly bots: Bots,
    private readonly seed: number,
  ) {
    const random = seededRandom(seed, 'dice');
    let rolls = 0;
    this.dice = ({ sides }) => Math.floor(random(rolls++) * sides);
    this.memory = new Memory(composedFor(ruleset, setup).book);
    this.views = Array.from({ length: players }, (_, seat) => ({ memory: this.memory, hand: emptyHand(seat), seed }));
    const roster = this.views.map((_, seat) => ({ name: `Bot ${seat + 1}`, aliases: [] }));
    this.run({ type: 'deal', setup, players: roster, commitment: '', entropy: [] });
    this.run({ type: 'begin' });
    while (this.state.stage === 'playing' && !this.isStuck()) this.playPhase();
  }

  /** Where the setup has no draw for quiet rounds, bots might never finish. Such a game counts as drawn. */
  private isStuck(): boolean {
    return this.state.phase.round - this.state.lastDeathRound > MOST_QUIET_ROUNDS;
  }

  private playPhase(): void {
    const { number, kind } = this.state.phase;
    const random = seededRandom(mix(this.seed, number), 'speaking order');
    const living = this.views.filter(({ hand }) => hand.voice === 'living');
    const smart = living.filter((view) => this.bots[Number(isGuilty(view))] === 'smart');
    smart.sort((a, b) => random(a.hand.seat) - random(b.hand.seat));

    for (const view of living) {
      if (smart.includes(view)) continue;
      this.declare(view, 'thread', randomVotes(view));
      this.declare(view, 'pm', randomOrders(view));
    }
    this.debate(smart);
    for (const view of smart) this.declare(view, 'pm', ordersToGive(view));
    this.minutes += this.state.setup.minutes[kind] ?? 0;
    if (this.state.stage === 'playing') this.run({ type: 'close', phase: number });
  }

  private debate(speakers: readonly View[]): void {
    for (const [turn, chance] of ATTENDANCE.entries()) {
      for (const view of speakers) {
        if (whim(view, 'look in')(turn) >= chance) continue;
        for (const claim of claimsToMake(view)) this.memory.hearClaim(claim);
        const votes = votesToCast(view);
        const bluff = bluffToPost(view);
        this.declare(view, 'thread', bluff ? [...votes, bluff] : votes);
      }
    }
  }

  private declare({ hand: { seat } }: View, channel: Channel, intents: readonly Intent[]): void {
    if (intents.length === 0 || this.state.decided || this.state.stage === 'over') return;
    const declarations: Declaration[] = [];
    for (const { act, target } of intents) {
      if (this.mustUnvote(seat, act)) declarations.push({ act, choice: 'withdraw', bold: true, said: '' });
      declarations.push({ act, choice: target, bold: true, said: '' });
    }
    this.run({ type: 'say', phase: this.state.phase.number, seat, channel, post: null, length: 0, declarations });
  }

  private mustUnvote(seat: SeatId, act: string): boolean {
    return this.memory.table.counts.some(
      ({ ballot, votes }) => ballot.id === act && ballot.needsUnvote && votes.some(({ voter }) => voter === seat),
    );
  }

  private run(command: Command): void {
    const { state, notices } = decide(this.ruleset, this.state, command, this.dice);
    this.state = state;
    for (const { to, notice } of notices) {
      if (to === 'all') this.memory.hear(notice);
      else if (to !== 'backstage') {
        const view = this.views[to];
        if (view) view.hand = foldHand(view.hand, notice);
      }
    }
  }
}
