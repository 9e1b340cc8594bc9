import type { Move } from '../../protocol/declaration.ts';
import { pick } from './seeded.ts';
import type { Intent } from './types.ts';
import { alliesOf, type View, whim } from './view.ts';

const EVERYONE = -1;
const HUNCH = { why: 'hunch' } as const;

/** The textbook model: on each ballot, all vote for the same living player, drawn uniformly. */
export function randomVotes(view: View): Intent[] {
  const { living, table } = view.memory;
  return table.counts.map(({ ballot }) => ({
    act: ballot.id,
    target: pick(living, whim(view, ballot.id, EVERYONE)(0)) ?? view.hand.seat,
    reason: HUNCH,
  }));
}

/** An attack falls on anyone but a known partner, and any other power on anyone that it may name. */
export function randomOrders(view: View): Intent[] {
  const { memory, hand } = view;
  const orders: Intent[] = [];
  if (!memory.mayAct(hand.seat)) return orders;
  for (const rivals of slotsOf(hand.moves)) {
    const move = rivals.length > 1 ? pick(rivals, whim(view, 'order')(0)) : rivals[0];
    if (!move) continue;
    const { act, excludesSelf } = move;
    const spared = memory.roles.purposeOf(act) === 'attack' ? alliesOf(view) : excludesSelf ? [hand.seat] : [];
    const targets = memory.living.filter((seat) => !spared.includes(seat));
    const target = pick(targets, whim(view, act)(0));
    if (target !== undefined) orders.push({ act, target, reason: HUNCH });
  }
  return orders;
}

/** The orders on offer, in groups of which only one can stand. */
export function slotsOf(moves: readonly Move[]): Move[][] {
  const slots: Move[][] = [];
  for (const move of moves) {
    if (move.kind !== 'order') continue;
    const rivals = move.slot === undefined ? undefined : slots.find(([first]) => first?.slot === move.slot);
    if (rivals) rivals.push(move);
    else slots.push([move]);
  }
  return slots;
}
