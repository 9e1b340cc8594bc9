import type { Declaration } from '../protocol/declaration.ts';
import { Refusal } from '../protocol/refusal.ts';
import { speakFromGrave } from './afterlife.ts';
import { runningCount, settleOnMajority } from './ballots.ts';
import { type Answer, type Message, uncounted } from './message.ts';
import { countsInRoom, mayAct, powersOf, takeOrder } from './orders.ts';
import { answerTalk } from './reminders.ts';
import { passToHost } from './rulings.ts';
import type { Turn } from './turn.ts';
import { takeVote } from './voting.ts';

const TOO_LATE = 'That phase has closed, so this was not sent. Read what happened before you send it again.';
const ONE_AT_A_TIME = 'The order before this one is done at once, so send this in a message of its own.';

/** Answers to a PM that the book has no use for, though a host's own role may. */
const NOT_THE_BOOKS: readonly Answer['code'][] = ['no-order', 'no-power', 'out-of-phase'];

export function say(turn: Turn, message: Message): void {
  const { state } = turn;
  const dead = turn.seat(message.seat).fate !== null;
  const isLate = message.phase !== state.phase.number;
  if (state.stage === 'over') return;
  if (message.channel === 'thread') {
    if (dead) {
      // Or else a post that crossed with its author's death would use up their last words.
      if (isLate) throw new Refusal('too-late', TOO_LATE);
      speakFromGrave(turn, message);
      return;
    }
    if (!state.threadOpen) throw new Refusal('forbidden', `The thread is closed until ${state.phase.label} ends.`);
  }
  if (message.declarations.length === 0) {
    if (message.channel === 'pm') giveReceipt(turn, message, { act: null, said: '' }, answerTalk(turn, message.seat));
    return;
  }
  if (isLate || state.decided) throw new Refusal('too-late', TOO_LATE);
  let hasActed = false;
  for (const declaration of message.declarations) {
    const answer: Answer = hasActed ? uncounted('superseded', ONE_AT_A_TIME) : take(turn, message, declaration);
    // Or else the answer to a second order would tell, even in a preview, what came of the first.
    hasActed ||= answer.counted && message.channel === 'pm' && turn.phaseRules().actAtOnce !== undefined;
    if (!turn.isWordless) giveReceipt(turn, message, declaration, answer);
  }
}

function giveReceipt(
  turn: Turn,
  message: Message,
  { act, said }: Pick<Declaration, 'act' | 'said'>,
  answer: Answer,
): void {
  const { seat, channel } = message;
  const isForHost =
    channel === 'pm' &&
    NOT_THE_BOOKS.includes(answer.code) &&
    turn.role(seat).isRuledByHost &&
    turn.seat(seat).fate === null;
  const { counted, code, text, mends = [] } = isForHost ? passToHost(turn, seat, answer) : answer;
  turn.tell(seat, { type: 'receipt', receipt: { act, counted, channel, said, code, text, mends } });
}

function take(turn: Turn, message: Message, declaration: Declaration): Answer {
  if (!mayAct(turn, message.seat)) return uncounted('dead-author', 'The dead neither vote nor act.');
  if (message.room !== undefined && !countsInRoom(turn, message.seat, message.room, declaration.act)) {
    return uncounted('in-room', 'This does not count in a room.');
  }
  if (turn.state.stage !== 'playing')
    return uncounted('not-begun', 'Play has not begun, so this does not count, now or later.');
  if (turn.state.decided) return uncounted('settled', 'The vote was settled just before this.');
  const count = runningCount(turn.state, declaration.act);
  if (count) {
    const answer = takeVote(turn, message, declaration, count);
    settleOnMajority(turn);
    return answer;
  }
  if (declaration.act === null) {
    const [only, another] = powersOf(turn, message.seat).filter(({ isVariant }) => !isVariant);
    if (another) return askWhich(turn, message, declaration);
    return only && only.targets !== 0
      ? takeOrder(turn, message, declaration, only)
      : uncounted('no-order', 'A name alone gives no order of yours in this phase.');
  }
  const rules = turn.phaseRules();
  const power = rules.powers.find(({ act }) => act === declaration.act);
  return power ? takeOrder(turn, message, declaration, power) : uncounted('out-of-phase', rules.outOfPhase);
}

function askWhich(turn: Turn, { seat, channel }: Message, { choice }: Declaration): Answer {
  const named = powersOf(turn, seat).filter(({ targets }) => targets === undefined);
  const mends =
    typeof choice === 'number' ? named.map(({ label, words }) => ({ label, words, target: choice, channel })) : [];
  return uncounted(
    'no-order',
    'You have more than one order to give, so a name alone is not enough. Say which.',
    mends,
  );
}
