import type { Ballot, Vote } from '../protocol/ballot.ts';
import type { Channel, Move } from '../protocol/declaration.ts';
import { powersOf } from './orders.ts';
import type { Power } from './ruleset.ts';
import { livingSeats } from './state.ts';
import { tellStory } from './stories.ts';
import type { Turn } from './turn.ts';

export const QUIET_ROUNDS_FOR_DRAW = 3;

/** Opens another phase of the round now being played, with any votes that carry over, by ballot. */
export function openPhase(turn: Turn, kind: string, carried: Record<string, Vote[]> = {}): void {
  open(turn, kind, turn.state.phase.round, carried);
}

/** Ends the round: in a draw if too many have passed without a death, or else by opening the next. */
export function nextRound(turn: Turn, kind: string): void {
  const { phase, lastDeathRound } = turn.state;
  if (phase.round - lastDeathRound < QUIET_ROUNDS_FOR_DRAW) {
    open(turn, kind, phase.round + 1, {});
    return;
  }
  conclude(turn, 'draw', `${QUIET_ROUNDS_FOR_DRAW} full rounds have passed without a death. The game is a draw.`);
}

export function winnerNow(turn: Turn): string | null {
  return turn.ruleset.winner(
    livingSeats(turn.state).map((seat) => turn.role(seat).side),
    turn.options,
  );
}

/** Ends the game if a side has won, and says whether it did. */
export function endIfWon(turn: Turn): boolean {
  const winner = winnerNow(turn);
  if (!winner) return false;
  const side = turn.ruleset.book.sides.find(({ id }) => id === winner);
  const winners = [...turn.state.seats.keys()].filter((seat) => turn.role(seat).side === winner);
  conclude(turn, winner, `The ${side?.name} win: ${turn.names(winners)}.`);
  return true;
}

export function endGame(turn: Turn, winner: string | null): void {
  const roles = turn.state.seats.map(({ role }, seat) => ({ role, side: turn.role(seat).side }));
  for (const seat of livingSeats(turn.state)) turn.tell(seat, { type: 'may', moves: [] });
  turn.record({ type: 'ended', winner });
  turn.announce({ type: 'ended', winner, roles });
}

function conclude(turn: Turn, winner: string, verdict: string): void {
  const cast = turn.ruleset.book.roles.flatMap(({ id, name }) => {
    const holders = [...turn.state.seats.keys()].filter((seat) => turn.seat(seat).role === id);
    return holders.length > 0 ? [`${name}: ${turn.names(holders)}.`] : [];
  });
  tellStory(turn, { ...turn.ruleset.epilogue(turn, winner), summary: [verdict, ...cast] });
  endGame(turn, winner);
}

function open(turn: Turn, kind: string, round: number, carried: Record<string, Vote[]>): void {
  const rules = turn.phaseRules(kind);
  const phase = { number: turn.state.phase.number + 1, kind, round, label: rules.label(round) };
  const ballots = rules.ballots(turn.state);
  const counts = ballots.map((ballot) => ({ ballot, votes: carried[ballot.id] ?? [] }));
  const threadOpen = rules.threadOpen(turn.options);
  turn.record({ type: 'phase-opened', phase, threadOpen, counts });

  const moves = [
    ...ballots.flatMap((ballot) => ballotMoves(ballot, 'thread')),
    ...rules.powers.filter(({ inThread }) => inThread).map((power) => orderMove(power, 'thread')),
  ];
  turn.announce({
    type: 'phase-opened',
    phase,
    minutes: turn.state.setup.minutes[kind] ?? 0,
    threadOpen,
    counts,
    moves,
  });
  const pmVotes = ballots.filter(({ byPm }) => byPm !== 'ignored').flatMap((ballot) => ballotMoves(ballot, 'pm'));
  for (const seat of livingSeats(turn.state)) {
    turn.tell(seat, {
      type: 'may',
      moves: [...powersOf(turn, seat).map((power) => orderMove(power, 'pm')), ...pmVotes],
    });
  }
}

function ballotMoves({ id: act, label, words, selfIsNull, nobodyCanWin }: Ballot, channel: Channel): Move[] {
  const moves: Move[] = [{ act, kind: 'vote', label, words: words.vote, channel, excludesSelf: selfIsNull }];
  if (words.unvote)
    moves.push({ act, kind: 'unvote', label: 'Unvote', words: words.unvote, channel, excludesSelf: false });
  if (words.abstain) {
    const label = nobodyCanWin ? 'Vote for nobody' : 'Abstain';
    moves.push({ act, kind: 'abstain', label, words: words.abstain, channel, excludesSelf: false });
  }
  return moves;
}

function orderMove({ act, label, words, excludesSelf }: Power, channel: Channel): Move {
  return { act, kind: 'order', label, words, channel, excludesSelf };
}
