import type { Declaration } from '../protocol/declaration.ts';
import type { SeatId } from '../protocol/setup.ts';
import { type Answer, answerDoubt, askWho, type Message, mendsFor, predates, uncounted } from './message.ts';
import type { Power } from './ruleset.ts';
import { isAlive } from './state.ts';
import type { Turn } from './turn.ts';

export type Visit = { by: SeatId; power: Power; target: SeatId };

/** The powers that a seat can use in the phase now open. */
export function powersOf(turn: Turn, seat: SeatId): Power[] {
  const held = turn.role(seat).powers;
  return turn.phaseRules().powers.filter((power) => held.includes(power));
}

export function takeOrder(turn: Turn, message: Message, declaration: Declaration, power: Power): Answer {
  const { seat, channel, post } = message;
  const { choice, doubt } = declaration;
  const target = typeof choice === 'number' ? choice : null;
  const inPublic = channel === 'thread';
  if (doubt && doubt !== 'look-alike' && (!inPublic || power.inThread)) {
    return answerDoubt(doubt, declaration, mendsFor(turn, declaration, 'Make it an order', power.words, channel));
  }
  // Announced before the role is looked at, so that a bluff and the real thing cannot differ.
  if (inPublic && power.inThread && target !== null && isAlive(turn.state, target)) {
    turn.announce({ type: 'declared', seat, act: power.act, target, post });
  }
  if (!turn.role(seat).powers.includes(power)) {
    const bluff = inPublic && power.inThread ? ' To everyone else it looks like the real thing.' : '';
    return uncounted('no-power', `Your role does not have this power, so it has no effect.${bluff}`);
  }
  if (inPublic && !power.inThread) {
    const mends =
      target === null ? [] : [{ label: 'Send it by PM', words: power.words, target, channel: 'pm' as const }];
    return uncounted('pm-only', 'This order counts only by PM to the organizer, and the thread is public.', mends);
  }
  if (choice === 'unclear') return askWho(turn, message, declaration, power.words);
  const standing = turn.state.orders.find(({ by, act }) => by === seat && act === power.act);
  if (standing && predates(message, standing)) return uncounted('superseded', 'A later order of yours already stands.');
  const fault = faultInTarget(turn, seat, power, target);
  if (fault) {
    const earlier = standing?.target ?? null;
    const code = target !== null && isAlive(turn.state, target) ? 'self-target' : 'dead-target';
    return uncounted(code, earlier === null ? fault : `${fault} Your order on ${turn.name(earlier)} still stands.`);
  }
  setOrder(turn, seat, power.act, target, message.writtenAt);
  return { counted: true, code: 'counted', text: describeOrder(turn, power, target) };
}

export function faultInTarget(turn: Turn, seat: SeatId, power: Power, target: SeatId | null): string | null {
  if (target === null) return null;
  if (!isAlive(turn.state, target)) return 'The dead cannot be named as a target.';
  return power.excludesSelf && target === seat ? 'This power cannot be used on oneself.' : null;
}

export function describeOrder(turn: Turn, power: Power, target: SeatId | null): string {
  return `${power.label}: ${target === null ? 'nobody' : turn.name(target)}.`;
}

export function setOrder(turn: Turn, by: SeatId, act: string, target: SeatId | null, writtenAt?: number): void {
  turn.record({ type: 'order-given', order: { by, act, target, writtenAt: writtenAt ?? null } });
  turn.tell(by, { type: 'standing', act, choice: target });
}

/** The standing orders by the living on the living, in seat order. They are noted for the recap. */
export function collectVisits(turn: Turn): Visit[] {
  const { state } = turn;
  const visits: Visit[] = [];
  for (const power of turn.phaseRules().powers) {
    for (const { by, act, target } of state.orders) {
      if (act === power.act && target !== null && isAlive(state, by) && isAlive(state, target)) {
        visits.push({ by, power, target });
      }
    }
  }
  visits.sort((a, b) => a.by - b.by);
  for (const { by, power, target } of visits) {
    turn.notices.push({ to: 'backstage', notice: { type: 'visit', by, act: power.act, label: power.label, target } });
  }
  return visits;
}

/** The targets named most often: one, several on a tie, or none. */
export function mostNamed(visits: readonly Visit[]): SeatId[] {
  const times = (target: SeatId): number => visits.filter((visit) => visit.target === target).length;
  const targets = [...new Set(visits.map(({ target }) => target))];
  const most = Math.max(...targets.map(times));
  return targets.filter((target) => times(target) === most);
}
