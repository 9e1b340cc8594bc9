import type { CommandOf } from '../protocol/command.ts';
import type { Channel, Declaration } from '../protocol/declaration.ts';
import { DOUBT_WORDS } from '../protocol/doubt-words.ts';
import type { Mend } from '../protocol/notice.ts';
import type { ReadingDoubt, ReasonCode } from '../protocol/reasons.ts';
import type { SeatId } from '../protocol/setup.ts';
import { listed } from '../protocol/wording.ts';
import { isAlive } from './state.ts';
import type { Turn } from './turn.ts';

export type Message = CommandOf<'say'>;

/** What a declaration's author is told. It may depend only on what they already know. */
export type Answer = { counted: boolean; code: ReasonCode; text: string; mends?: Mend[] };

export function uncounted(code: ReasonCode, text: string, mends: Mend[] = []): Answer {
  return { counted: false, code, text, mends };
}

/** Offers `words` for the player named, or for each living player that an unclear name fits. */
export function mendsFor(turn: Turn, declaration: Declaration, label: string, words: string, channel: Channel): Mend[] {
  const { choice, candidates = [], doubt } = declaration;
  if (typeof choice === 'number') return [{ label, words, target: choice, channel }];
  return candidates
    .filter((target) => isAlive(turn.state, target))
    .map((target) =>
      doubt === 'look-alike'
        ? { label: withSeat(turn, target), words: words.replace('{target}', '@{target}'), target, channel }
        : { label: turn.name(target), words, target, channel },
    );
}

const withSeat = (turn: Turn, seat: SeatId): string => `${turn.name(seat)} (player ${seat + 1} on the roster)`;

/** Asks who was meant. */
export function askWho(turn: Turn, { channel }: Message, declaration: Declaration, words: string): Answer {
  const { candidates = [], doubt } = declaration;
  if (candidates.length === 0)
    return uncounted('unknown-name', 'That name fits no player. Write it as the roster does.');
  const mends = mendsFor(turn, declaration, '', words, channel);
  const isAlike = doubt === 'look-alike';
  const names = listed(
    candidates.map((seat) => (isAlike ? withSeat(turn, seat) : turn.name(seat))),
    'or',
  );
  return isAlike
    ? uncounted(doubt, `${DOUBT_WORDS[doubt]} Did you mean ${names}? Write @ and their exact name.`, mends)
    : uncounted('unclear-name', `Did you mean ${names}? Write the name in full.`, mends);
}

/** Says why words that only look meant do not count. Each fix first closes a tag that was left open. */
export function answerDoubt(doubt: ReadingDoubt, { unclosed }: Declaration, mends: Mend[]): Answer {
  const closed = mends.map((mend) => (unclosed ? { ...mend, words: `[/${unclosed}]\n${mend.words}` } : mend));
  return uncounted(doubt, DOUBT_WORDS[doubt], closed);
}

/** Whether a message was written before something that already stands, as can happen in a relay game. */
export function predates({ writtenAt }: Pick<Message, 'writtenAt'>, standing: { writtenAt: number | null }): boolean {
  return writtenAt !== undefined && standing.writtenAt !== null && writtenAt < standing.writtenAt;
}
