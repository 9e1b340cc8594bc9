import type { Ballot, Vote } from '../protocol/ballot.ts';
import type { Channel, Move } from '../protocol/declaration.ts';
import type { Phase } from '../protocol/notice.ts';
import { outcomeInWords } from '../protocol/outcome.ts';
import type { SeatId } from '../protocol/setup.ts';
import { fill } from '../protocol/wording.ts';
import { hasSecrets } from './composing.ts';
import { powersOf } from './orders.ts';
import type { Power } from './ruleset.ts';
import { quietRoundsIn } from './shared-rules.ts';
import { isAlive, livingSeats, phaseMinutes } from './state.ts';
import { tellStory, titled } from './stories.ts';
import type { Turn } from './turn.ts';

/** Opens another phase of the round now being played, with any votes that carry over, by ballot. */
export function openPhase(turn: Turn, kind: string, carried: Record<string, Vote[]> = {}): void {
  open(turn, kind, turn.state.phase.round, carried);
}

/** Ends the round: in a draw if too many have passed without a death, or else by opening the next. */
export function nextRound(turn: Turn, kind: string): void {
  const { phase, lastDeathRound } = turn.state;
  const most = quietRoundsIn(turn.options);
  if (most === 0 || phase.round - lastDeathRound < most) {
    open(turn, kind, phase.round + 1, {});
    return;
  }
  const passed = most === 1 ? 'A full round has' : `${most} full rounds have`;
  conclude(turn, 'draw', `${passed} passed without a death. `);
}

export function winnerNow(turn: Turn): string | null {
  return turn.ruleset.winner(
    livingSeats(turn.state).map((seat) => turn.role(seat).side),
    turn.options,
  );
}

/** Ends the game if it is decided, and says whether it did. */
export function endIfWon(turn: Turn): boolean {
  const winner = winnerNow(turn);
  if (winner) conclude(turn, winner);
  return winner !== null;
}

function winnersOf(turn: Turn, winner: string | null): SeatId[] {
  if (winner === null) return [];
  const hasWon = (seat: SeatId): boolean =>
    turn.ruleset.hasWon?.(turn, seat, winner) ?? turn.role(seat).side === winner;
  return [...turn.state.seats.keys()].filter((seat) => turn.seat(seat).fate !== 'modkilled' && hasWon(seat));
}

export function endGame(turn: Turn, winner: string | null): void {
  const { seats, setup } = turn.state;
  const roles = seats.map(({ role }, seat) => ({ role, side: turn.role(seat).side }));
  const winners = winnersOf(turn, winner);
  for (const seat of actors(turn)) turn.tell(seat, { type: 'may', moves: [] });
  turn.record({ type: 'ended', winner, winners });
  turn.announce({ type: 'ended', winner, winners, roles, ...(hasSecrets(setup) && { setup }) });
}

function conclude(turn: Turn, winner: string, cause = ''): void {
  if (!turn.isWordless) tellEnding(turn, winner, cause);
  endGame(turn, winner);
}

export function tellEnding(turn: Turn, winner: string, cause = ''): void {
  const { book } = turn.ruleset;
  const winners = winnersOf(turn, winner);
  const side = winners.filter((seat) => turn.role(seat).side === winner);
  const others = winners.filter((seat) => turn.role(seat).side !== winner);
  const verdict =
    winner === 'draw'
      ? `${cause}The game is a draw.`
      : `${outcomeInWords(book, winner)}${side.length > 0 ? `: ${turn.names(side)}` : ''}.`;
  const holders = new Map(book.roles.map(({ id }) => [id, [] as SeatId[]]));
  for (const [seat, { role }] of turn.state.seats.entries()) holders.get(role)?.push(seat);
  const cast = book.roles.flatMap(({ id, name }) => {
    const seats = holders.get(id) ?? [];
    return seats.length > 0 ? [`${name}: ${turn.names(seats)}.`] : [];
  });
  const besides = others.length > 0 ? [`Winning by their own aim: ${turn.names(others)}.`] : [];
  const { endings, onlyOwnStories } = turn.state.setup.theme ?? {};
  const own = endings?.[winner] ?? (onlyOwnStories ? '' : undefined);
  const { title, text } =
    own === undefined
      ? turn.ruleset.epilogue(turn, winner)
      : titled(fill(own, { winners: turn.names(winners) || 'nobody' }), outcomeInWords(book, winner));
  tellStory(turn, {
    title: own === undefined ? turn.words(title) : title,
    text,
    summary: [verdict, ...besides, ...cast],
  });
}

function themedBallot(turn: Turn, ballot: Ballot): Ballot {
  const { vote, abstain } = ballot.words;
  const { reword } = turn.ruleset;
  const words = { ...ballot.words, vote: reword(vote), ...(abstain && { abstain: reword(abstain) }) };
  return { ...ballot, label: turn.words(ballot.label), words };
}

function open(turn: Turn, kind: string, round: number, carried: Record<string, Vote[]>): void {
  const rules = turn.phaseRules(kind);
  const phase: Phase = { number: turn.state.phase.number + 1, kind, round, label: rules.label(round) };
  if (rules.timedAs) phase.timedAs = rules.timedAs;
  const ballots = rules
    .ballots(turn.state)
    .map((ballot) => (turn.state.setup.theme ? themedBallot(turn, ballot) : ballot));
  const counts = ballots.map((ballot) => ({ ballot, votes: carried[ballot.id] ?? [] }));
  const threadOpen = rules.threadOpen(turn.options);
  turn.step = undefined;
  turn.record({ type: 'phase-opened', phase, threadOpen, counts });

  const moves: Move[] = [];
  for (const ballot of ballots) moves.push(...ballotMoves(ballot, 'thread'));
  for (const power of rules.powers) if (power.inThread) moves.push(orderMove(turn, power, 'thread'));
  turn.announce({ type: 'phase-opened', phase, minutes: phaseMinutes(turn.state), threadOpen, counts, moves });
  turn.ruleset.afterOpening?.(turn);
  for (const seat of actors(turn)) tellMoves(turn, seat);
}

/** The living, and any of the dead who have an order to give. */
function actors(turn: Turn): SeatId[] {
  return turn.state.seats
    .map((_, seat) => seat)
    .filter((seat) => isAlive(turn.state, seat) || powersOf(turn, seat).length > 0);
}

/** Tells a seat what it may do by PM now. */
export function tellMoves(turn: Turn, seat: SeatId): void {
  const moves = powersOf(turn, seat).map((power) => ownMove(turn, seat, power));
  for (const { ballot } of turn.state.counts) if (ballot.byPm !== 'ignored') moves.push(...ballotMoves(ballot, 'pm'));
  const summary = turn.isWordless ? undefined : turn.ruleset.abilitiesLeft?.(turn, seat);
  turn.tell(seat, summary ? { type: 'may', moves, summary } : { type: 'may', moves });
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

function ownMove(turn: Turn, seat: SeatId, power: Power): Move {
  const rules = turn.phaseRules();
  const move = orderMove(turn, power, 'pm');
  const room = rules.teamFor?.(turn, seat, power)?.id;
  if (room) move.room = room;
  if (rules.actAtOnce) move.atOnce = true;
  else if (power.slot && !turn.isWordless)
    move.withdrawal = power.withdrawal ?? fill(power.words, { target: 'nobody' });
  return move;
}

function orderMove(turn: Turn, { act, label, words, excludesSelf, targets, slot }: Power, channel: Channel): Move {
  const move: Move = { act, kind: 'order', label, words: turn.ruleset.reword(words), channel, excludesSelf };
  if (targets !== undefined) move.targets = targets;
  if (slot) move.slot = slot;
  return move;
}
