import { mostNamed, type Visit } from '../../engine/orders.ts';
import type { Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { listed } from '../../protocol/wording.ts';
import { lockOn, stalk } from './roles.ts';
import { type Immunities, type Shots, visitorsOf } from './visits.ts';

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
    'Which Sneakbot strikes?',
    triggered.map(({ by }) => by),
  );
  const prey = triggered.filter(({ by }) => by === sneakbot).flatMap((visit) => preyOf(scene, visit));
  const victim = turn.drawSeat('stalked', `Which visitor does ${turn.name(sneakbot)} catch?`, prey);
  const caught = `${turn.name(victim)} targeted the player whom ${turn.name(sneakbot)} was stalking`;
  if (turn.options.stalkSparesRobots && isRobot(turn, victim)) {
    turn.explain(
      victim,
      `${caught}, but was spared as a fellow robot.`,
      'In this setup a stalk spares robots, and still supersedes the vote.',
    );
    return null;
  }
  return attack(turn, scene, victim, caught, 'A triggered stalk kills one visitor, and supersedes the robot vote.');
}

function followVote(turn: Turn, scene: Scene): SeatId | null {
  const { shots } = scene;
  const votes = scene.visits.filter(({ power }) => power === lockOn);
  if (votes.length === 0) return null;
  const chosen = turn.drawSeat('robot-vote', 'Who is drawn from the tied robot vote?', mostNamed(votes));
  const voters = visitorsOf(votes, chosen);
  const unshot = voters.filter((voter) => !shots.has(voter));
  const shotByChosen = [...shots].filter(([, shooters]) => shooters.includes(chosen)).map(([victim]) => victim);
  const picked = `The robot vote fell on ${turn.name(chosen)}`;
  const nothing = (why: string, rule: string): null => {
    turn.explain(chosen, `${picked}, but ${why}.`, rule);
    return null;
  };

  if (shots.has(chosen)) return nothing('they had already been shot', 'The robots do not get a second choice.');
  if (
    turn.options.loneRobotKillsShooter &&
    voters.length === 1 &&
    voters.every((voter) => shotByChosen.includes(voter))
  ) {
    return attack(turn, scene, chosen, picked, 'In this setup a lone robot shot by its target takes it along.');
  }
  if (unshot.length === 0)
    return nothing('every robot who voted for them was shot', 'An attack needs a surviving attacker.');
  if (shotByChosen.some((victim) => isRobot(turn, victim))) {
    return nothing('they had just shot a robot', 'An attack on an Itchy Trigger Finger who shot a robot fails.');
  }
  if (isRobot(turn, chosen)) {
    meet(
      turn,
      [chosen, ...unshot].sort((a, b) => a - b),
    );
    return nothing(
      `they are a robot, and met ${turn.names(unshot)}`,
      'Robots who choose a robot meet, and nobody dies.',
    );
  }
  return attack(turn, scene, chosen, picked, 'The robot vote kills its choice.');
}

function attack(turn: Turn, { immune }: Scene, victim: SeatId, cause: string, rule: string): SeatId | null {
  const shield = immune.get(victim);
  if (shield) {
    turn.explain(
      victim,
      `${cause}, but ${shield}.`,
      'Robots cannot kill the Team Leader, or anyone whom the Hired Muscle protects.',
    );
    return null;
  }
  turn.explain(victim, `${cause}, and they were killed.`, rule);
  return victim;
}

function meet(turn: Turn, members: SeatId[]): void {
  const { round } = turn.state.phase;
  const room = { id: `meeting-${round}`, name: `Robot meeting, round ${round}`, members };
  for (const member of members) {
    const others = members.filter((other) => other !== member);
    for (const about of others) {
      turn.tell(member, { type: 'learned', round, learned: { about, is: turn.seat(about).role, by: 'meeting' } });
    }
    turn.tell(member, { type: 'room-opened', room });
    const met = listed(others.map((other) => `${turn.name(other)} (${turn.role(other).name})`));
    turn.write(
      member,
      'A robot meeting',
      `Clang! How embarrassing, and how romantic. You have met ${met}. You now share a room.`,
    );
  }
}
