import { mostNamed, type Visit } from '../../engine/orders.ts';
import type { Explanation, Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { listed } from '../../protocol/wording.ts';
import { visitorsOf } from './results.ts';
import { lockOn, stalk } from './roles.ts';
import type { Immunities, Shots } from './visits.ts';
import { WORDS } from './wording.ts';

type Scene = { visits: readonly Visit[]; shots: Shots; immune: Immunities };

/** Whom the robots kill, if anyone. They get one kill a round: a triggered stalk supersedes their vote. */
export function robotsStrike(turn: Turn, scene: Scene): SeatId | null {
  const triggered = scene.visits.filter(
    (visit) => visit.power === stalk && !scene.shots.has(visit.by) && preyOf(scene, visit).length > 0,
  );
  return triggered.length > 0 ? springStalk(turn, scene, triggered) : followVote(turn, scene);
}

export function isRobot(turn: Turn, seat: SeatId): boolean {
  return turn.role(seat).side === 'robots';
}

function preyOf({ visits, shots }: Scene, { by, target }: Visit): SeatId[] {
  return visitorsOf(visits, target).filter((visitor) => visitor !== by && !shots.has(visitor));
}

function springStalk(turn: Turn, scene: Scene, triggered: readonly Visit[]): SeatId | null {
  const sneakbot = turn.drawSeat(
    'stalker',
    turn.words(WORDS.stalk.whichSneakbot),
    triggered.map(({ by }) => by),
  );
  const prey = triggered.filter(({ by }) => by === sneakbot).flatMap((visit) => preyOf(scene, visit));
  const stalker = { sneakbot: turn.name(sneakbot) };
  const victim = turn.drawSeat('stalked', turn.words(WORDS.stalk.whichVisitor, stalker), prey);
  if (turn.options.stalkSparesRobots && isRobot(turn, victim)) {
    turn.explainBy(victim, WORDS.stalk.spared, { ...stalker, victim: turn.name(victim) });
    return null;
  }
  return attack(turn, scene, victim, WORDS.stalk.caught, stalker);
}

function followVote(turn: Turn, scene: Scene): SeatId | null {
  const { shots } = scene;
  const votes = scene.visits.filter(({ power }) => power === lockOn);
  if (votes.length === 0) return null;
  const chosen = turn.drawSeat('robot-vote', turn.words(WORDS.vote.question), mostNamed(votes));
  const voters = visitorsOf(votes, chosen);
  const unshot = voters.filter((voter) => !shots.has(voter));
  const shotByChosen = [...shots].filter(([, shooters]) => shooters.includes(chosen)).map(([victim]) => victim);
  const nothing = (why: Explanation): null => {
    turn.explainBy(chosen, why, { victim: turn.name(chosen), voters: turn.names(unshot) });
    return null;
  };

  if (shots.has(chosen)) return nothing(WORDS.vote.alreadyShot);
  if (
    turn.options.loneRobotKillsShooter &&
    voters.length === 1 &&
    voters.every((voter) => shotByChosen.includes(voter))
  ) {
    return attack(turn, scene, chosen, WORDS.vote.takesAlong);
  }
  if (unshot.length === 0) return nothing(WORDS.vote.allShot);
  if (shotByChosen.some((victim) => isRobot(turn, victim))) return nothing(WORDS.vote.shotRobot);
  if (isRobot(turn, chosen)) {
    meet(
      turn,
      [chosen, ...unshot].sort((a, b) => a - b),
    );
    return nothing(WORDS.vote.met);
  }
  return attack(turn, scene, chosen, WORDS.vote.kills);
}

function attack(
  turn: Turn,
  { immune }: Scene,
  victim: SeatId,
  [why, rule]: Explanation,
  values?: Record<string, string>,
): SeatId | null {
  const cause = turn.words(why, { ...values, victim: turn.name(victim) });
  const shield = immune.get(victim);
  if (shield) turn.explainBy(victim, [WORDS.attack.foiled, WORDS.immunity.rule], { cause, shield });
  else turn.explainBy(victim, [WORDS.attack.fatal, rule], { cause });
  return shield ? null : victim;
}

function meet(turn: Turn, members: SeatId[]): void {
  const { round } = turn.state.phase;
  const room = { id: `meeting-${round}`, name: turn.words(WORDS.meeting.room, { round: String(round) }), members };
  for (const member of members) {
    const others = members.filter((other) => other !== member);
    for (const about of others) {
      turn.tell(member, { type: 'learned', round, learned: { about, is: turn.seat(about).role, by: 'meeting' } });
    }
    turn.tell(member, { type: 'room-opened', room });
    const met = listed(others.map((other) => `${turn.name(other)} (${turn.role(other).name})`));
    turn.write(member, turn.words(WORDS.meeting.title), turn.words(WORDS.meeting.letter, { met }));
  }
}
