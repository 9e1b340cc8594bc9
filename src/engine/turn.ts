import type { Addressed, PublicNotice, SeatNotice } from '../protocol/notice.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { Options, SeatId } from '../protocol/setup.ts';
import { fill, listed } from '../protocol/wording.ts';
import { type Composed, composedFor } from './composing.ts';
import type { DrawRequest, Draws } from './draws.ts';
import type { Fact } from './facts.ts';
import type { Drawn } from './journal.ts';
import type { PhaseRules, Role, RulesetOf } from './ruleset.ts';
import { evolve, type Seat, type State } from './state.ts';

export type Ruleset = RulesetOf<Turn>;

export type Explanation = readonly [text: string, rule: string];

/** One decision in the making: the rules write to it, and it keeps the state in step. */
export class Turn {
  readonly facts: Fact[] = [];
  readonly notices: Addressed[] = [];
  readonly draws: Drawn[] = [];
  /** Set where nobody reads the game, so that its stories need not be written. */
  readonly isWordless: boolean = false;
  /** A reviewing host's wording for the next story told. */
  rewrite: string | undefined;
  /** The heading under which the recap puts what is explained from now on. */
  step: string | undefined;

  /** The book as this game's setup has it. */
  ruleset: Composed<Turn>;

  constructor(
    ruleset: Ruleset,
    public state: State,
    private readonly dice: Draws,
  ) {
    this.ruleset = composedFor(ruleset, state.setup);
  }

  get options(): Options {
    return this.state.setup.options;
  }

  phaseRules(kind: string = this.state.phase.kind): PhaseRules<Turn> {
    const rules = this.ruleset.phases[kind];
    if (!rules) throw new Error(`${this.ruleset.book.id} has no phase ${kind}`);
    return rules;
  }

  seat(id: SeatId): Seat {
    const seat = this.state.seats[id];
    if (!seat) throw new Refusal('invalid', `There is no seat ${id} in this game.`);
    return seat;
  }

  name(id: SeatId): string {
    return this.seat(id).name;
  }

  names(ids: readonly SeatId[]): string {
    return listed(ids.map((id) => this.name(id)));
  }

  role(id: SeatId): Role {
    const held = this.seat(id).role;
    const role = this.ruleset.roleById.get(held);
    if (!role) throw new Error(`${this.ruleset.book.id} has no role ${held}`);
    return role;
  }

  record(fact: Fact): void {
    this.facts.push(fact);
    this.state = evolve(this.state, fact);
    if (fact.type === 'dealt') this.ruleset = composedFor(this.ruleset, fact.setup);
  }

  /** A line of the book's wording, in the host's theme and with its `{slots}` filled. */
  words(line: string, values: Readonly<Record<string, string>> = {}): string {
    return fill(this.ruleset.rename(line), values);
  }

  announce(notice: PublicNotice): void {
    this.notices.push({ to: 'all', notice });
  }

  tell(seat: SeatId, notice: SeatNotice): void {
    this.notices.push({ to: seat, notice });
  }

  write(seat: SeatId, title: string, text: string): void {
    this.tell(seat, { type: 'letter', title, text });
  }

  /** For the recap: why something happened to a seat, and the rule that applied. */
  explain(seat: SeatId | null, text: string, rule: string): void {
    const { step } = this;
    this.notices.push({ to: 'backstage', notice: { type: 'explained', seat, text, rule, ...(step && { step }) } });
  }

  /** Explains by an entry of the book's wording: what happened, then the rule. */
  explainBy(seat: SeatId | null, [text, rule]: Explanation, values?: Readonly<Record<string, string>>): void {
    this.explain(seat, this.words(text, values), this.words(rule, values));
  }

  /** Draws one of some seats. They are put in seat order first, so the order of their acts cannot steer the die. */
  drawSeat(purpose: string, question: string, among: readonly SeatId[]): SeatId {
    const seats = [...new Set(among)].sort((a, b) => a - b);
    const drawn = seats[this.roll({ purpose, sides: seats.length })];
    if (drawn === undefined) throw new Error(`Nobody to draw from for ${purpose}`);
    if (seats.length > 1) this.report(`${question} (${this.names(seats)})`, this.name(drawn), `1/${seats.length}`);
    return drawn;
  }

  succeeds(purpose: string, question: string, percent: number): boolean {
    const success = this.roll({ purpose, sides: 100, below: percent }) < percent;
    this.report(question, success ? 'Yes' : 'No', `${success ? percent : 100 - percent}%`);
    return success;
  }

  /** Picks something that only shapes a story. */
  flavor<Item>(purpose: string, items: readonly Item[]): Item {
    const item = items[this.roll({ purpose, sides: items.length, cosmetic: true })];
    if (item === undefined) throw new Error(`Nothing to pick from for ${purpose}`);
    return item;
  }

  shuffled<Item>(purpose: string, items: readonly Item[], cosmetic = false): Item[] {
    const left = [...items];
    const order: Item[] = [];
    while (left.length > 0) {
      const drawn = this.roll({ purpose: `${purpose}:${order.length}`, sides: left.length, cosmetic });
      order.push(...left.splice(drawn, 1));
    }
    return order;
  }

  roll({ purpose, sides, below, cosmetic = false }: Omit<DrawRequest, 'phase'>): number {
    if (sides <= 1) return 0;
    const phase = this.state.phase.number;
    const value = this.dice({ phase, purpose, sides, below, cosmetic });
    this.draws.push({ phase, purpose, sides, cosmetic, value });
    return value;
  }

  /** For the recap: a draw in words. */
  report(question: string, result: string, chance: string): void {
    this.notices.push({ to: 'backstage', notice: { type: 'drawn', question, result, chance } });
  }
}
