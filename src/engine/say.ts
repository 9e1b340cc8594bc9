import type { Declaration } from '../protocol/declaration.ts';
import { Refusal } from '../protocol/refusal.ts';
import { speakFromGrave } from './afterlife.ts';
import { runningCount, settleOnMajority } from './ballots.ts';
import { type Answer, type Message, uncounted } from './message.ts';
import { powersOf, takeOrder } from './orders.ts';
import { answerTalk } from './reminders.ts';
import type { Turn } from './turn.ts';
import { takeVote } from './voting.ts';

const TOO_LATE = 'That phase has closed, so this was not sent. Read what happened before you send it again.';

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
  for (const declaration of message.declarations) {
    const answer = dead ? uncounted('dead-author', 'The dead neither vote nor act.') : take(turn, message, declaration);
    giveReceipt(turn, message, declaration, answer);
  }
}

function giveReceipt(
  turn: Turn,
  message: Message,
  { act, said }: Pick<Declaration, 'act' | 'said'>,
  answer: Answer,
): void {
  const { counted, code, text, mends = [] } = answer;
  const { seat, channel } = message;
  turn.tell(seat, { type: 'receipt', receipt: { act, counted, channel, said, code, text, mends } });
}

function take(turn: Turn, message: Message, declaration: Declaration): Answer {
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
    const [only, another] = powersOf(turn, message.seat);
    return only && !another
      ? takeOrder(turn, message, declaration, only)
      : uncounted('no-order', 'A name alone gives no order of yours in this phase.');
  }
  const rules = turn.phaseRules();
  const power = rules.powers.find(({ act }) => act === declaration.act);
  return power ? takeOrder(turn, message, declaration, power) : uncounted('out-of-phase', rules.outOfPhase);
}
