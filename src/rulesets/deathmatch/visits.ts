import type { Visit } from '../../engine/orders.ts';
import { livingSeats } from '../../engine/state.ts';
import type { Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { sittingLeader } from './ballots.ts';
import { protect } from './roles.ts';

/** Each player who was shot, and who shot them: two Itchy Trigger Fingers can pick the same visitor. */
export type Shots = ReadonlyMap<SeatId, readonly SeatId[]>;

/** Each player whom the robots cannot kill, and why. */
export type Immunities = ReadonlyMap<SeatId, string>;

/** A robot that both scans and votes is one visitor. */
export function visitorsOf(visits: readonly Visit[], subject: SeatId): SeatId[] {
  return [...new Set(visits.filter(({ target }) => target === subject).map(({ by }) => by))];
}

export function fireShots(turn: Turn, visits: readonly Visit[]): Shots {
  const shots = new Map<SeatId, SeatId[]>();
  for (const shooter of livingSeats(turn.state)) {
    if (turn.seat(shooter).role !== 'itchy-trigger-finger') continue;
    const visitors = visitorsOf(visits, shooter);
    if (visitors.length === 0) continue;
    const victim = turn.drawSeat(`shot:${shooter}`, `Which visitor does ${turn.name(shooter)} shoot?`, visitors);
    shots.set(victim, [...(shots.get(victim) ?? []), shooter]);
    turn.explain(
      victim,
      `${turn.name(victim)} targeted ${turn.name(shooter)}, the Itchy Trigger Finger, and was shot.`,
      "An Itchy Trigger Finger shoots one visitor at random. Nothing blocks the shot, and the victim's own power fails.",
    );
  }
  return shots;
}

export function immunities(turn: Turn, visits: readonly Visit[], shots: Shots): Immunities {
  const immune = new Map<SeatId, string>();
  for (const { by, power, target } of visits) {
    if (power === protect && !shots.has(by)) immune.set(target, `${turn.name(by)} was protecting them`);
  }
  const leader = sittingLeader(turn.state);
  if (leader !== null) immune.set(leader, 'they were the sitting Team Leader');
  return immune;
}
