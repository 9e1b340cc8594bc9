import { closeBallot } from '../../engine/ballots.ts';
import { eliminate } from '../../engine/deaths.ts';
import { collectVisits } from '../../engine/orders.ts';
import { endIfWon, nextRound, winnerNow } from '../../engine/phases.ts';
import type { PhaseRules } from '../../engine/ruleset.ts';
import { isAlive } from '../../engine/state.ts';
import type { Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { ballots, LEADER, LOSER, seatLeader } from './ballots.ts';
import { broadcast } from './broadcast.ts';
import { deliverResults } from './results.ts';
import { robotsStrike } from './robots.ts';
import { powers } from './roles.ts';
import { fireShots, immunities } from './visits.ts';

export const round: PhaseRules<Turn> = {
  label: (number) => `Round ${number}`,
  ballots,
  powers,
  threadOpen: () => true,
  outOfPhase: 'That does not count now.',
  close(turn: Turn): void {
    const loser = elected(turn, LOSER);
    const leaderElect = elected(turn, LEADER);
    if (loser !== null) {
      turn.explain(
        loser,
        `${turn.name(loser)} was voted Team Loser.`,
        'The Team Loser dies, and orders by them or on them are dropped.',
      );
      eliminate(turn, loser, 'voted-out');
      if (winnerNow(turn)) {
        broadcast(turn, { loser, others: [], leader: null });
        endIfWon(turn);
        return;
      }
    }

    const visits = collectVisits(turn);
    const shots = fireShots(turn, visits);
    const immune = immunities(turn, visits, shots);
    const victim = robotsStrike(turn, { visits, shots, immune });

    // In seat order, so that the list says nothing of the cause.
    const others = [...turn.state.seats.keys()].filter((seat) => seat === victim || shots.has(seat));
    for (const seat of others) eliminate(turn, seat, 'killed');
    deliverResults(turn, visits);

    const leader = leaderElect !== null && isAlive(turn.state, leaderElect) && !winnerNow(turn) ? leaderElect : null;
    broadcast(turn, { loser, others, leader });
    if (endIfWon(turn)) return;
    seatLeader(turn, leader);
    nextRound(turn, 'round');
  },
};

function elected(turn: Turn, ballot: string): SeatId | null {
  const { elected } = closeBallot(turn, ballot);
  return typeof elected === 'number' ? elected : null;
}
