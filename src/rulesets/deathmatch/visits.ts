import type { Visit } from '../../engine/orders.ts';
import { isAlive, livingSeats } from '../../engine/state.ts';
import type { Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { sittingLeader } from './ballots.ts';
import { visitorsOf } from './results.ts';
import { type Ability, protect } from './roles.ts';
import { WORDS } from './wording.ts';

/** Each player who was shot, and who shot them: two Itchy Trigger Fingers can pick the same visitor. */
export type Shots = ReadonlyMap<SeatId, readonly SeatId[]>;

/** Each player whom the robots cannot kill, and why. */
export type Immunities = ReadonlyMap<SeatId, string>;

export function fireShots(turn: Turn, visits: readonly Visit[]): Shots {
  const shots = new Map<SeatId, SeatId[]>();
  for (const shooter of livingSeats(turn.state)) {
    if (turn.seat(shooter).role !== 'itchy-trigger-finger') continue;
    const visitors = visitorsOf(visits, shooter);
    if (visitors.length === 0) continue;
    const question = turn.words(WORDS.shot.question, { shooter: turn.name(shooter) });
    const victim = turn.drawSeat(`shot:${shooter}`, question, visitors);
    shots.set(victim, [...(shots.get(victim) ?? []), shooter]);
    turn.explainBy(victim, WORDS.shot.why, { victim: turn.name(victim), shooter: turn.name(shooter) });
  }
  return shots;
}

export function immunities(turn: Turn, visits: readonly Visit[], shots: Shots): Immunities {
  const immune = new Map<SeatId, string>();
  for (const { by, power, target } of visits) {
    if (power === protect && !shots.has(by))
      immune.set(target, turn.words(WORDS.immunity.protected, { muscle: turn.name(by) }));
  }
  const leader = sittingLeader(turn.state);
  if (leader !== null) immune.set(leader, WORDS.immunity.leader);
  return immune;
}

/** Only survivors get results. */
export function deliverResults(turn: Turn, visits: readonly Visit[]): void {
  for (const visit of visits) {
    const { report }: Ability = visit.power;
    if (isAlive(turn.state, visit.by)) report?.(turn, visit, visits);
  }
}
