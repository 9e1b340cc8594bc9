import type { Marks } from '../../engine/facts.ts';
import type { Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import type { Held } from './roles/ability.ts';
import { roleNamed, type StandardRole } from './roles/cards.ts';
import { allowsRound, isLimited, shotsOf } from './roles/modifiers.ts';
import { sideOf } from './roles/sides.ts';

// What each seat has now, and what is left of it. The marks that this goes by change only as a phase opens or an
// ability is used, so whoever dies in a phase has their abilities to its end.

/** A seat's ability, with the name under which its uses are counted. */
export type Holding = Held & { key: string };

/** Looking a mark up by a name that was just put together is slow, so each name is kept. */
function named<Of>(prefix: string): (of: Of) => string {
  const names = new Map<Of, string>();
  return (of) => names.get(of) ?? names.set(of, `${prefix}:${of}`).get(of) ?? '';
}

export const MARKS = {
  /** By ability: the number of the phase from which its Backups are awake, or nobody has it. */
  woken: named<string>('woken'),
  gone: named<string>('gone'),
  /** By Universal Backup: the abilities that they are due, and those that they have, in words. */
  due: named<SeatId>('due'),
  gained: named<SeatId>('gained'),
  spent: named<string>('spent'),
  lastUsed: named<string>('used'),
};

export function roleOf(turn: Turn, seat: SeatId): StandardRole {
  return turn.role(seat) as StandardRole;
}

export function isSameSide(turn: Turn, one: SeatId, other: SeatId): boolean {
  const { side } = turn.role(one);
  return side === turn.role(other).side && side !== 'serial-killer';
}

/** Those dealt and those inherited, awake or not. An Enabler's is not among them. */
export function holdingsOf(turn: Turn, seat: SeatId): Holding[] {
  const { held } = roleOf(turn, seat);
  if (held.length === 0) return [];
  const gained = turn.state.marks[MARKS.gained(seat)];
  const all = gained === undefined ? held : [...held, ...roleNamed(`Town ${gained}`).held];
  return all
    .map(({ ability, modifiers, isInJoat }, place) => ({ ability, modifiers, isInJoat, key: `${seat}:${place}` }))
    .filter(({ modifiers }) => !modifiers.includes('enabler'));
}

export function isAwake({ state: { marks } }: Turn, { ability, modifiers }: Held): boolean {
  if (marks[MARKS.gone(ability.id)] !== undefined || modifiers.includes('enabler')) return false;
  return !modifiers.includes('backup') || marks[MARKS.woken(ability.id)] !== undefined;
}

export function awakeOf(turn: Turn, seat: SeatId): Holding[] {
  return holdingsOf(turn, seat).filter((holding) => isAwake(turn, holding));
}

/** For an ability without an order, which is never inherited. */
export function has(turn: Turn, seat: SeatId, id: string): boolean {
  return roleOf(turn, seat).held.some((held) => held.ability.id === id && isAwake(turn, held));
}

export function isTraitor(turn: Turn, seat: SeatId): boolean {
  return has(turn, seat, 'traitor') && sideOf(turn.role(seat).side).isTeam === true;
}

export function hasKill(turn: Turn, seat: SeatId): boolean {
  return sideOf(turn.role(seat).side).kind === 'threat' && !isTraitor(turn, seat);
}

export function shotsLeft({ state: { marks } }: Turn, holding: Holding): number {
  return (shotsOf(holding) ?? Number.POSITIVE_INFINITY) - Number(marks[MARKS.spent(holding.key)] ?? 0);
}

/** Whether an awake ability can be used in the phase now open. */
export function isUsable(turn: Turn, holding: Holding): boolean {
  const { ability, modifiers, key } = holding;
  const { kind, round } = turn.state.phase;
  if (shotsLeft(turn, holding) <= 0) return false;
  const lastUsed = turn.state.marks[MARKS.lastUsed(key)];
  if (modifiers.includes('day')) return kind === 'day' && lastUsed !== round && allowsRound(holding, round);
  if (kind === 'night')
    return allowsRound(holding, round) && !(modifiers.includes('non-consecutive') && lastUsed === round - 1);
  // A vest is worn by day too, unless it is limited to certain nights. A Novice's is worn from Night 2 on.
  return (
    ability.id === 'bulletproof' && !modifiers.some((id) => id.includes('night') || (id === 'novice' && round <= 2))
  );
}

/** Those without a limit come first, so that no shot is spent where none need be. */
export function usableOf(turn: Turn, seat: SeatId, id?: string): Holding[] {
  const usable = awakeOf(turn, seat).filter((holding) => (!id || holding.ability.id === id) && isUsable(turn, holding));
  return id ? usable.sort((a, b) => Number(isLimited(a)) - Number(isLimited(b))) : usable;
}

/** Counts uses, and records them as one fact. */
export class Spending {
  readonly #marks: Marks = {};

  constructor(private readonly turn: Turn) {}

  spend(holding: Holding, times = 1): void {
    const { key, modifiers } = holding;
    const { marks, phase } = this.turn.state;
    if (shotsOf(holding) !== undefined) this.#marks[MARKS.spent(key)] = Number(marks[MARKS.spent(key)] ?? 0) + times;
    const isRationed = modifiers.includes('day') || (modifiers.includes('non-consecutive') && phase.kind === 'night');
    if (isRationed) this.#marks[MARKS.lastUsed(key)] = phase.round;
  }

  /** Has a seat's vests cancel as many of so many kills as they can, and says how many that is. */
  absorb(seat: SeatId, kills: number): number {
    let left = kills;
    for (const vest of usableOf(this.turn, seat, 'bulletproof')) {
      const taken = Math.min(left, shotsLeft(this.turn, vest));
      if (taken > 0) this.spend(vest, taken);
      left -= taken;
    }
    return kills - left;
  }

  record(): void {
    mark(this.turn, this.#marks);
  }
}

export function mark(turn: Turn, marks: Marks): void {
  if (Object.keys(marks).length > 0) turn.record({ type: 'marked', marks });
}
