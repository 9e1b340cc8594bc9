import type { Power } from '../../engine/ruleset.ts';
import { isAlive, livingSeats } from '../../engine/state.ts';
import type { Turn } from '../../engine/turn.ts';
import type { Mend, Room } from '../../protocol/notice.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { fill, listed } from '../../protocol/wording.ts';
import {
  awakeOf,
  type Holding,
  hasKill,
  holdingsOf,
  isAwake,
  isUsable,
  MARKS,
  shotsLeft,
  usableOf,
} from './holdings.ts';
import { SIDE_KILL } from './roles/ability.ts';
import { KILLS } from './roles/actions.ts';
import { shotsOf } from './roles/modifiers.ts';
import { heldInWords } from './roles/read-role.ts';
import { sideOf } from './roles/sides.ts';
import { WORDS } from './wording.ts';

// What a seat may do now, and what it is told of that. All of it rests on the seat's own role and acts.

export function powersNow(turn: Turn, seat: SeatId): Power[] {
  if (!isAlive(turn.state, seat)) return [];
  const usable = usableOf(turn, seat);
  const canAsk = (id: string): boolean => usable.some(({ ability }) => ability.id === id);
  const kills =
    turn.state.phase.kind === 'night' && hasKill(turn, seat) ? KILLS.filter(({ asks }) => asks.every(canAsk)) : [];
  const powers = kills.map(({ power }) => power);
  for (const { ability } of usable) if (ability.power && !powers.includes(ability.power)) powers.push(ability.power);
  return powers;
}

/** "Not yours" and "not in this game" are one answer. */
export function whyNot(turn: Turn, seat: SeatId, power: Power, target: SeatId | null): { text: string; mends: Mend[] } {
  const asks = KILLS.find((kill) => kill.power === power)?.asks ?? [];
  const own = holdingsOf(turn, seat).filter(({ ability }) => ability.power === power || asks.includes(ability.id));
  const powers = turn.phaseRules().powersOf?.(turn, seat) ?? [];
  const orders = listed(
    powers.map(({ words }) => `"${fill(words, { target: 'name' })}"`),
    'or',
  );
  const text = [
    own.length > 0 ? WORDS.whyNot.notNow : WORDS.whyNot.notYours,
    ...own.map((holding) => lineFor(turn, holding)),
    fill(orders ? WORDS.whyNot.yours : WORDS.whyNot.none, { orders, phase: turn.state.phase.label }),
  ].join(' ');
  const named = target === null || power.targets === 0 ? [] : powers.filter(({ targets }) => targets !== 0);
  return { text, mends: named.map(({ label, words }) => ({ label, words, target, channel: 'pm' })) };
}

/** A team's kill is one order, which may be given in its room. */
export function teamFor(turn: Turn, seat: SeatId, power: Power): Pick<Room, 'id' | 'members'> | null {
  const { side } = turn.role(seat);
  if (power.slot !== SIDE_KILL || !sideOf(side).isTeam || !hasKill(turn, seat)) return null;
  return {
    id: side,
    members: livingSeats(turn.state).filter((other) => turn.role(other).side === side && hasKill(turn, other)),
  };
}

function stateOf(turn: Turn, holding: Holding): string[] {
  const { marks, phase } = turn.state;
  const { ability, modifiers } = holding;
  if (!isAwake(turn, holding)) {
    // A Backup who never woke is not told that there is nothing left to wake to.
    const hadIt =
      !modifiers.includes('backup') || Number(marks[MARKS.woken(ability.id)]) < Number(marks[MARKS.gone(ability.id)]);
    return [hadIt ? WORDS.left.gone : WORDS.left.asleep];
  }
  const shots = shotsOf(holding);
  if (ability.id === 'bulletproof') return shots === undefined ? [] : [WORDS.left.vest];
  const left = shotsLeft(turn, holding);
  const count = shots === undefined ? [] : [fill(WORDS.left.shots, { left: String(left), shots: String(shots) })];
  if (left === 0 || !(ability.power || ability.needsKill)) return count;
  return [...count, isUsable(turn, holding) ? WORDS.left.ready : fill(WORDS.left.notNow, { phase: phase.label })];
}

function lineFor(turn: Turn, holding: Holding): string {
  const state = stateOf(turn, holding);
  return state.length > 0 ? `${heldInWords({ ...holding, isInJoat: false })}: ${state.join('; ')}.` : '';
}

export function abilitiesLeft(turn: Turn, seat: SeatId): string[] {
  const lines = holdingsOf(turn, seat).map((holding) => lineFor(turn, holding));
  const mustChoose =
    !turn.options.multitask && hasKill(turn, seat) && awakeOf(turn, seat).some(({ ability }) => ability.power);
  return [...lines, mustChoose ? WORDS.left.noMultitask : ''].filter(Boolean);
}
