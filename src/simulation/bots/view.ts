import type { RunningCount } from '../../protocol/ballot.ts';
import type { Hand } from '../../protocol/picture.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { TRADES, type Trade } from './book-knowledge.ts';
import type { Memory } from './memory.ts';
import { mix, type SeededRandom, seededRandom } from './seeded.ts';

/** All that a bot has to go on. Those in `spared` are neither attacked nor voted out on a guess. */
export type View = { memory: Memory; hand: Hand; seed: number; spared?: readonly SeatId[] };

/** A seat's whims for this phase. Partners who pass the same seat share them, as if they had talked it over. */
export function whim({ memory, hand, seed }: View, purpose: string, seat: SeatId = hand.seat): SeededRandom {
  return seededRandom(mix(mix(seed, memory.table.phase?.number ?? 0), seat), purpose);
}

export function isGuilty({ memory, hand }: View): boolean {
  return memory.isThreat(hand.side);
}

/** Whether each seat that this one has been told about is guilty, itself included. */
export function knownGuilt(view: View): Map<SeatId, boolean> {
  const known = new Map([[view.hand.seat, isGuilty(view)]]);
  for (const { about, is, ability, by } of view.hand.learned) {
    if (is === null) continue;
    if (is === 'guilty' || view.memory.isThreat(is)) known.set(about, true);
    else if (is === 'innocent' ? ability === 'cop' : !ability && (by !== 'visit' || is === 'town'))
      known.set(about, view.memory.isGuiltyRole(is));
  }
  return known;
}

/** The seats known to be on this one's side, itself first. */
export function alliesOf(view: View): SeatId[] {
  return [...knownGuilt(view)].filter(([, guilty]) => guilty === isGuilty(view)).map(([seat]) => seat);
}

export function tradeOf(role: string | null): Trade | undefined {
  return role === null ? undefined : TRADES[role];
}

/** A role of this trade that may still be alive. */
export function livingRoleOf(memory: Memory, trade: Trade): string | undefined {
  return memory.rulebook.roles.find(({ id }) => TRADES[id] === trade && memory.unseen(id) > 0)?.id;
}

export function deadlyCount({ table }: Memory): RunningCount | undefined {
  return table.counts.find(({ ballot }) => ballot.eliminates);
}

/** The weight of the votes on each seat, one voter's left out. */
export function pressureOf({ table }: Memory, { votes }: RunningCount, without?: SeatId): number[] {
  const totals = table.seats.map(() => 0);
  for (const { voter, choice, weight } of votes) {
    if (voter !== without && choice !== 'nobody') totals[choice] = (totals[choice] ?? 0) + weight;
  }
  return totals;
}

/** Whether a seat leads the deadly count with enough votes to be in real danger. */
export function isOnTheBlock(memory: Memory, seat: SeatId): boolean {
  const count = deadlyCount(memory);
  if (!count) return false;
  const pressure = pressureOf(memory, count);
  const own = pressure[seat] ?? 0;
  return own >= Math.max(2, memory.living.length / 4) && own === Math.max(...pressure);
}

/** Whether one more mistake could lose the game for the innocent. */
export function isEndgame(memory: Memory): boolean {
  return memory.living.length <= 2 * memory.guiltyLeft() + 2;
}
