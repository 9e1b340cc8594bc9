import { mostNamed, type Visit } from '../../engine/orders.ts';
import { livingSeats } from '../../engine/state.ts';
import type { Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { WORDS } from './wording.ts';

export const MAFIA_LEADER = 'mafia-leader';

export function livingMafia(turn: Turn): SeatId[] {
  return livingSeats(turn.state).filter((seat) => turn.role(seat).side === 'mafia');
}

/** Only the Mafia are told. */
export function drawLeader(turn: Turn, purpose: string): void {
  const members = livingMafia(turn);
  if (members.length === 0) return;
  const leader = turn.drawSeat(purpose, turn.words(WORDS.leader.question), members);
  turn.record({ type: 'office-filled', office: MAFIA_LEADER, seat: leader });
  for (const member of members) {
    turn.tell(member, { type: 'office', office: MAFIA_LEADER, seat: leader });
    const line = member === leader ? WORDS.leader.you : WORDS.leader.partner;
    turn.write(member, turn.words(WORDS.leader.title), turn.words(line, { leader: turn.name(leader) }));
  }
}

export function chooseHit(turn: Turn, named: readonly Visit[]): SeatId | null {
  const final = named.find(({ by }) => by === turn.state.offices[MAFIA_LEADER]);
  if (final) {
    turn.explainBy(null, WORDS.hit.ordered, { leader: turn.name(final.by), target: turn.name(final.target) });
    return final.target;
  }
  const targets = mostNamed(named);
  const [target = null, another] = targets;
  const why = target === null ? WORDS.hit.none : another === undefined ? WORDS.hit.chosen : WORDS.hit.split;
  turn.explainBy(null, why, { targets: turn.names(targets) });
  return another === undefined ? target : null;
}
