import { pick } from './seeded.ts';
import type { Intent } from './types.ts';
import { alliesOf, type View, whim } from './view.ts';

const EVERYONE = -1;

/** The textbook model: on each ballot, all vote for the same living player, drawn uniformly. */
export function randomVotes(view: View): Intent[] {
  const { living, table } = view.memory;
  return table.counts.flatMap(({ ballot }) => {
    const target = pick(living, whim(view, ballot.id, EVERYONE)(0));
    return target === undefined ? [] : { act: ballot.id, target, reason: { why: 'hunch' } };
  });
}

/** An attack falls on anyone but a known partner, and any other power on anyone that it may name. */
export function randomOrders(view: View): Intent[] {
  const { memory, hand } = view;
  return hand.moves.flatMap(({ act, kind, excludesSelf }) => {
    if (kind !== 'order') return [];
    const spared = memory.purposeOf(act) === 'attack' ? alliesOf(view) : excludesSelf ? [hand.seat] : [];
    const targets = memory.living.filter((seat) => !spared.includes(seat));
    const target = pick(targets, whim(view, act)(0));
    return target === undefined ? [] : { act, target, reason: { why: 'hunch' } };
  });
}
