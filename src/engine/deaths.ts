import type { Fate } from '../protocol/notice.ts';
import type { SeatId } from '../protocol/setup.ts';
import { enterAfterlife } from './afterlife.ts';
import type { Shown } from './ruleset.ts';
import type { Turn } from './turn.ts';

/** `shown` is for a death that shows more than the setup's others do. */
export function eliminate(
  turn: Turn,
  seat: SeatId,
  how: Fate,
  shown: Shown = turn.ruleset.reveals(turn.options, how),
): void {
  const { id, side } = turn.role(seat);
  turn.record({ type: 'eliminated', seat, how });
  turn.announce({
    type: 'eliminated',
    seat,
    how,
    role: shown === 'role' ? id : null,
    side: shown === 'nothing' ? null : side,
  });
  turn.tell(seat, { type: 'may', moves: [] });
  enterAfterlife(turn, seat, how);
  turn.ruleset.afterDeath?.(turn, seat);
}

function shownOf(turn: Turn, seat: SeatId): Shown {
  return turn.ruleset.reveals(turn.options, turn.seat(seat).fate ?? 'killed');
}

/** The name of a dead player's role or side, as far as the setup shows it. */
export function shownRole(turn: Turn, seat: SeatId, shown: Shown = shownOf(turn, seat)): string | undefined {
  const { name, side } = turn.role(seat);
  if (shown === 'nothing') return undefined;
  return shown === 'role' ? name : turn.ruleset.book.sides.find(({ id }) => id === side)?.name;
}

/** The same as a sentence. */
export function obituary(turn: Turn, seat: SeatId, shown: Shown = shownOf(turn, seat)): string {
  return shown === 'nothing' ? 'Their role stays secret.' : `Their ${shown}: ${shownRole(turn, seat, shown)}.`;
}
