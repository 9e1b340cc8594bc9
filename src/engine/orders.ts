import type { Declaration } from '../protocol/declaration.ts';
import type { SeatId } from '../protocol/setup.ts';
import type { Order } from './facts.ts';
import { type Answer, answerDoubt, askWho, type Message, mendsFor, predates, uncounted } from './message.ts';
import type { Power, Visit } from './ruleset.ts';
import { isAlive, livingSeats } from './state.ts';
import type { Turn } from './turn.ts';

export type { Visit };

/** Whom an order names. A null target withdraws it. */
export type Aim = { target: SeatId | null; second?: SeatId | undefined };

/** The powers that a seat can use in the phase now open. */
export function powersOf(turn: Turn, seat: SeatId): Power[] {
  const rules = turn.phaseRules();
  if (rules.powersOf) return rules.powersOf(turn, seat);
  const held = turn.role(seat).powers;
  return isAlive(turn.state, seat) ? rules.powers.filter((power) => held.includes(power)) : [];
}

/** The living may, and so may one of the dead whom the book leaves an order. */
export function mayAct(turn: Turn, seat: SeatId): boolean {
  return turn.seat(seat).fate === null || (turn.state.stage === 'playing' && powersOf(turn, seat).length > 0);
}

export function aimOf(seat: SeatId, power: Power, { choice, second }: Pick<Declaration, 'choice' | 'second'>): Aim {
  if (power.targets === 0) return { target: choice === 'withdraw' ? null : seat };
  const target = typeof choice === 'number' ? choice : null;
  return power.targets === 2 && target !== null ? { target, second } : { target };
}

function powerOf(turn: Turn, act: string): Power | undefined {
  return turn.phaseRules().powers.find((power) => power.act === act);
}

/** The order that another with this power would replace: the seat's own in that slot, or its team's. */
export function standingOrder(turn: Turn, seat: SeatId, power: Power): Order | undefined {
  const givers = turn.phaseRules().teamFor?.(turn, seat, power)?.members ?? [seat];
  const isRival = (act: string): boolean =>
    act === power.act || (!!power.slot && powerOf(turn, act)?.slot === power.slot);
  return turn.state.orders.findLast(({ by, act }) => givers.includes(by) && isRival(act));
}

/** Whether a seat can give this order in this room, as well as by PM. */
export function countsInRoom(turn: Turn, seat: SeatId, room: string, act: string | null): boolean {
  const power = act === null || turn.state.stage !== 'playing' ? undefined : powerOf(turn, act);
  return power !== undefined && turn.phaseRules().teamFor?.(turn, seat, power)?.id === room;
}

export function takeOrder(turn: Turn, message: Message, declaration: Declaration, power: Power): Answer {
  const { seat, channel, post } = message;
  const { choice, doubt } = declaration;
  const aim = aimOf(seat, power, declaration);
  const { target } = aim;
  const inPublic = channel === 'thread';
  if (doubt && doubt !== 'look-alike' && (!inPublic || power.inThread)) {
    return answerDoubt(doubt, declaration, mendsFor(turn, declaration, 'Make it an order', power.words, channel));
  }
  // Announced before the role is looked at, so that a bluff and the real thing cannot differ.
  if (inPublic && power.inThread && target !== null && isAlive(turn.state, target)) {
    turn.announce({ type: 'declared', seat, act: power.act, target, post });
  }
  if (!powersOf(turn, seat).includes(power)) {
    const why = turn.phaseRules().whyNot?.(turn, seat, power, target);
    if (why) return uncounted('no-power', why.text, why.mends);
    const bluff = inPublic && power.inThread ? ' To everyone else it looks like the real thing.' : '';
    return uncounted('no-power', `Your role does not have this power, so it has no effect.${bluff}`);
  }
  if (inPublic && !power.inThread) {
    const mends =
      target === null ? [] : [{ label: 'Send it by PM', words: power.words, target, channel: 'pm' as const }];
    return uncounted('pm-only', 'This order counts only by PM to the organizer, and the thread is public.', mends);
  }
  if (choice === 'unclear') return askWho(turn, message, declaration, power.words);
  const standing = standingOrder(turn, seat, power);
  if (standing && predates(message, standing)) return uncounted('superseded', 'A later order of yours already stands.');
  const fault = faultInAim(turn, seat, power, aim);
  if (fault) {
    const earlier = standing?.target ?? null;
    const stands = earlier === null ? '' : ` Your order on ${turn.name(earlier)} still stands.`;
    return uncounted(fault.code, fault.text + stands);
  }
  const text = describeOrder(turn, power, aim) + overrulingOf(turn, { by: seat, target }, power);
  const replaces = standing && standing.target !== null && (standing.act !== power.act || standing.by !== seat);
  giveOrder(turn, seat, power, aim, message.writtenAt);
  return {
    counted: true,
    code: 'counted',
    text: replaces ? `${text} It replaces ${describeStanding(turn, seat, standing)}` : text,
  };
}

export function faultInAim(turn: Turn, seat: SeatId, power: Power, { target, second }: Aim): Answer | null {
  if (target === null && turn.phaseRules().actAtOnce) {
    return uncounted('no-order', 'This is done at once, so there is nothing to take back. Name a player to use it.');
  }
  if (target === null || power.targets === 0) return null;
  if (power.targets === 2 && (second === undefined || second === target)) {
    return uncounted('unknown-name', 'This order takes two different players. Name both.');
  }
  const named = [target, second ?? target];
  if (!named.every((one) => isAlive(turn.state, one)))
    return uncounted('dead-target', 'The dead cannot be named as a target.');
  return power.excludesSelf && named.includes(seat)
    ? uncounted('self-target', 'This power cannot be used on oneself.')
    : null;
}

export function describeOrder(turn: Turn, power: Power, { target, second }: Aim): string {
  if (power.targets === 0) return `${power.label}: ${target === null ? 'no' : 'yes'}.`;
  return `${power.label}: ${target === null ? 'nobody' : turn.names(second === undefined ? [target] : [target, second])}.`;
}

/** An order as a seat is told of it, with its giver's name if that is a partner. */
export function describeStanding(turn: Turn, seat: SeatId, order: Order): string {
  const power = powerOf(turn, order.act);
  const whose = order.by === seat ? '' : `${turn.name(order.by)}'s `;
  return power ? whose + describeOrder(turn, power, order) : '';
}

/** Takes a valid order: at once where the phase says so, or else in place of the one that stood. */
export function giveOrder(turn: Turn, by: SeatId, power: Power, { target, second }: Aim, writtenAt?: number): void {
  const rules = turn.phaseRules();
  if (rules.actAtOnce && target !== null) {
    noteVisit(turn, { by, power, target });
    rules.actAtOnce(turn, { by, power, target, second });
    return;
  }
  const { act, slot } = power;
  const old = slot && standingOrder(turn, by, power);
  if (old && (old.by !== by || old.act !== act)) turn.record({ type: 'order-dropped', by: old.by, act: old.act });
  const order: Order = { by, act, target, writtenAt: writtenAt ?? null };
  if (second !== undefined) order.second = second;
  turn.record({ type: 'order-given', order });
  if (slot) tellSlot(turn, order, power);
  else turn.tell(by, { type: 'standing', act, choice: target, ...(second !== undefined && { second }) });
  if (power.decidedBy && turn.state.offices[power.decidedBy] === by) tellFinalOrder(turn, power);
}

function finalOrder({ state }: Turn, power: Power): Order | undefined {
  const holder = power.decidedBy && state.offices[power.decidedBy];
  return state.orders.find(({ by, act }) => by === holder && act === power.act);
}

/** A sentence to follow an order, if it is overruled. */
function overrulingOf(turn: Turn, { by, target }: Pick<Order, 'by' | 'target'>, power: Power): string {
  const final = finalOrder(turn, power);
  if (!final || final.by === by || final.target === null || final.target === target) return '';
  return ` But ${turn.name(final.by)} has the final say, and has named ${turn.name(final.target)}. Yours counts only if that is withdrawn.`;
}

/** The others who have a power learn what its deciding office has ordered, so that none takes theirs to stand. */
export function tellFinalOrder(turn: Turn, power: Power): void {
  const final = finalOrder(turn, power);
  if (!final) return;
  for (const seat of livingSeats(turn.state)) {
    if (seat === final.by || !turn.role(seat).powers.includes(power)) continue;
    turn.tell(seat, { type: 'final-order', act: power.act, by: final.by, target: final.target });
    const own = standingOrder(turn, seat, power);
    const overruling = own && own.target !== null && overrulingOf(turn, own, power);
    if (overruling) turn.write(seat, 'Your order is overruled', describeOrder(turn, power, own) + overruling);
  }
}

/** Whoever shares the slot learns what stands in it. A partner who lacks that very power sees it under the slot's first. */
function tellSlot(turn: Turn, order: Order, power: Power): void {
  const { by, target, second } = order;
  const team = turn.phaseRules().teamFor?.(turn, by, power);
  const detail = { ...(team && { by }), ...(second !== undefined && { second }) };
  for (const seat of team?.members ?? [by]) {
    const powers = powersOf(turn, seat).filter(({ slot }) => slot === power.slot);
    const shown = powers.includes(power) ? power : powers[0];
    for (const each of powers)
      turn.tell(seat, {
        type: 'standing',
        act: each.act,
        ...(each === shown ? { choice: target, ...detail } : { choice: null }),
      });
    if (seat !== by && shown)
      turn.write(seat, "Your team's order", `What stands now is ${describeStanding(turn, seat, order)}`);
  }
}

/** For the recap. */
export function noteVisit(turn: Turn, { by, power: { act, label }, target }: Visit): void {
  turn.notices.push({ to: 'backstage', notice: { type: 'visit', by, act, label, target } });
}

export function noteHindrance(turn: Turn, { by, power: { act } }: Visit): void {
  turn.notices.push({ to: 'backstage', notice: { type: 'hindered', by, act } });
}

/** The standing orders by the living on the living, in seat order. They are noted for the recap. */
export function collectVisits(turn: Turn): Visit[] {
  const { state } = turn;
  const visits: Visit[] = [];
  for (const power of turn.phaseRules().powers) {
    for (const { by, act, target, second } of state.orders) {
      if (act === power.act && target !== null && [by, target, second ?? by].every((seat) => isAlive(state, seat))) {
        visits.push({ by, power, target, second });
      }
    }
  }
  visits.sort((a, b) => a.by - b.by);
  for (const visit of visits) noteVisit(turn, visit);
  return visits;
}

/** The targets named most often: one, several on a tie, or none. */
export function mostNamed(visits: readonly Visit[]): SeatId[] {
  const times = (target: SeatId): number => visits.filter((visit) => visit.target === target).length;
  const targets = [...new Set(visits.map(({ target }) => target))];
  const most = Math.max(...targets.map(times));
  return targets.filter((target) => times(target) === most);
}
