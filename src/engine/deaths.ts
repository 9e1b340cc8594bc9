import type { Fate } from '../protocol/notice.ts';
import type { SeatId } from '../protocol/setup.ts';
import { enterAfterlife } from './afterlife.ts';
import type { Turn } from './turn.ts';

export function eliminate(turn: Turn, seat: SeatId, how: Fate): void {
  const { id, side } = turn.role(seat);
  const shown = turn.ruleset.reveals(turn.options, how);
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

/** A sentence with as much of a dead player's role as the setup shows. */
export function obituary(turn: Turn, seat: SeatId): string {
  const role = turn.role(seat);
  switch (turn.ruleset.reveals(turn.options, turn.seat(seat).fate ?? 'killed')) {
    case 'role':
      return `Their role: ${role.name}.`;
    case 'side':
      return `Their side: ${turn.ruleset.book.sides.find(({ id }) => id === role.side)?.name}.`;
    case 'nothing':
      return 'Their role stays secret.';
  }
}
