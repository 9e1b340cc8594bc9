import { mostNamed, type Visit } from '../../engine/orders.ts';
import { livingSeats } from '../../engine/state.ts';
import type { Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';

export const MAFIA_LEADER = 'mafia-leader';

export function livingMafia(turn: Turn): SeatId[] {
  return livingSeats(turn.state).filter((seat) => turn.role(seat).side === 'mafia');
}

/** Only the Mafia are told. */
export function drawLeader(turn: Turn, purpose: string): void {
  const members = livingMafia(turn);
  if (members.length === 0) return;
  const leader = turn.drawSeat(purpose, 'Who leads the Mafia?', members);
  turn.record({ type: 'office-filled', office: MAFIA_LEADER, seat: leader });
  for (const member of members) {
    turn.tell(member, { type: 'office', office: MAFIA_LEADER, seat: leader });
    const who = member === leader ? 'You are' : `${turn.name(leader)} is`;
    turn.write(member, 'The Mafia Leader', `${who} the Mafia Leader, with the final say on every hit.`);
  }
}

export function chooseHit(turn: Turn, named: readonly Visit[]): SeatId | null {
  const final = named.find(({ by }) => by === turn.state.offices[MAFIA_LEADER]);
  if (final) {
    const text = `${turn.name(final.by)}, the Mafia Leader, ordered the hit on ${turn.name(final.target)}.`;
    turn.explain(null, text, "The Leader's choice is final.");
    return final.target;
  }
  const rule = "If the Leader names nobody, the other members' most-named target is hit; a tie or silence is no hit.";
  const targets = mostNamed(named);
  const [target] = targets;
  if (target !== undefined && targets.length === 1) {
    turn.explain(null, `The Leader named nobody, and the others chose ${turn.name(target)}.`, rule);
    return target;
  }
  const text =
    target === undefined ? 'The Mafia named nobody.' : `The Mafia were split between ${turn.names(targets)}.`;
  turn.explain(null, text, rule);
  return null;
}
