import type { Declaration } from '../protocol/declaration.ts';
import type { Receipt } from '../protocol/notice.ts';
import type { SeatId } from '../protocol/setup.ts';
import { fill, listed } from '../protocol/wording.ts';
import { runningCount } from './ballots.ts';
import { type Answer, mendsFor, uncounted } from './message.ts';
import { describeStanding, mayAct, powersOf, standingOrder } from './orders.ts';
import type { Turn } from './turn.ts';

// Answers to words that change nothing. They draw only on the seat's own role and acts.

function standingOf(turn: Turn, seat: SeatId): string {
  const orders = new Set(powersOf(turn, seat).flatMap((power) => standingOrder(turn, seat, power) ?? []));
  const given = [...orders].map((order) => describeStanding(turn, seat, order));
  return given.length > 0 ? `What stands is ${given.join(' ')}` : 'No order of yours stands.';
}

function howToVote(turn: Turn, seat: SeatId): string {
  const { counts, secretVotes } = turn.state;
  if (counts.length === 0) return '';
  if (counts.every(({ ballot }) => ballot.byPm === 'ignored')) return ' Votes go in the thread.';
  const choice = secretVotes.find(({ voter }) => voter === seat)?.vote?.choice;
  const stands = typeof choice === 'number' ? ` Your vote by PM for ${turn.name(choice)} stands.` : '';
  return `${stands} To vote by PM, write "Vote: name".`;
}

/** For a PM in which no vote or order was found. */
export function answerTalk(turn: Turn, seat: SeatId): Answer {
  const opening = 'I found no order in this.';
  if (!mayAct(turn, seat)) return uncounted('dead-author', `${opening} The dead neither vote nor act.`);
  if (turn.state.stage !== 'playing') return uncounted('not-begun', `${opening} Play has not begun, so none is due.`);
  const forms = powersOf(turn, seat).map(
    ({ words }) => `"${fill(words, { author: turn.name(seat), target: 'name', second: 'name' })}"`,
  );
  const orders =
    forms.length > 0
      ? `${standingOf(turn, seat)} To give an order, write ${listed(forms, 'or')}.`
      : `You have none to give in ${turn.state.phase.label}.`;
  return uncounted('no-order', `${opening} ${orders}${howToVote(turn, seat)}`);
}

/** For votes and orders written in a room, which the organizer does not hear. */
export function warnInRoom(turn: Turn, seat: SeatId, declarations: readonly Declaration[]): Receipt[] {
  if (turn.state.stage !== 'playing' || turn.seat(seat).fate !== null) return [];
  return declarations.flatMap((declaration): Receipt[] => {
    const { act, said } = declaration;
    const receipt = { act, said, counted: false, channel: 'pm', code: 'in-room' } as const;
    const ballot = runningCount(turn.state, act)?.ballot;
    if (ballot) {
      const mends = mendsFor(turn, declaration, 'Post it in the thread', ballot.words.vote, 'thread');
      return [{ ...receipt, text: 'Words in a room are no vote. Post it in the thread.', mends }];
    }
    if (act === null) return [];
    const power = powersOf(turn, seat).find((held) => held.act === act);
    if (!power)
      return [{ ...receipt, text: 'Words in a room are no order, nor is this one yours to give now.', mends: [] }];
    const text = `Words in a room are no order. Send it to the organizer by PM. ${standingOf(turn, seat)}`;
    return [{ ...receipt, text, mends: mendsFor(turn, declaration, 'Send it by PM', power.words, 'pm') }];
  });
}

/** For an order in the last words of a player who is left one: what the dead post is not heard. */
export function warnInLastWords(turn: Turn, seat: SeatId, declarations: readonly Declaration[]): Receipt[] {
  const powers = turn.state.stage === 'playing' ? powersOf(turn, seat) : [];
  return declarations.flatMap((declaration): Receipt[] => {
    const { act, said } = declaration;
    const power = powers.find((held) => held.act === act);
    if (!power) return [];
    const text = `This order counts only by PM to the organizer. ${standingOf(turn, seat)}`;
    const mends = mendsFor(turn, declaration, 'Send it by PM', power.words, 'pm');
    return [{ act, said, counted: false, channel: 'thread', code: 'pm-only', text, mends }];
  });
}
