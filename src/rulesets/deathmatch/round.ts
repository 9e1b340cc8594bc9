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
import { robotsStrike } from './robots.ts';
import { powers } from './roles.ts';
import { deliverResults, fireShots, immunities } from './visits.ts';
import { WORDS } from './wording.ts';

export const round: PhaseRules<Turn> = {
  label: (number) => `Round ${number}`,
  ballots,
  powers,
  threadOpen: () => true,
  outOfPhase: WORDS.outOfPhase,
  close(turn: Turn): void {
    const loser = elected(turn, LOSER);
    const leaderElect = elected(turn, LEADER);
    if (loser !== null) {
      turn.explainBy(loser, WORDS.loser, { victim: turn.name(loser) });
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
