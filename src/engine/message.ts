import type { CommandOf } from '../protocol/command.ts';
import type { Declaration } from '../protocol/declaration.ts';
import type { Mend } from '../protocol/notice.ts';
import { listed } from '../protocol/wording.ts';
import { isAlive } from './state.ts';
import type { Turn } from './turn.ts';

export type Message = CommandOf<'say'>;

/** What a declaration's author is told. It may depend only on what they already know. */
export type Answer = { counted: boolean; text: string; mends?: Mend[] };

export function uncounted(text: string, mends: Mend[] = []): Answer {
  return { counted: false, text, mends };
}

/** Asks who was meant, offering `words` for each living player that the name fits. */
export function askWho(turn: Turn, { channel }: Message, { candidates = [] }: Declaration, words: string): Answer {
  const mends = candidates
    .filter((target) => isAlive(turn.state, target))
    .map((target) => ({ label: turn.name(target), words, target, channel }));
  if (candidates.length === 0) return uncounted('That name fits no player. Write it as the roster does.');
  const names = listed(
    candidates.map((seat) => turn.name(seat)),
    'or',
  );
  return uncounted(`Did you mean ${names}? Write the name in full.`, mends);
}

/** Whether a message was written before something that already stands, as can happen in a relay game. */
export function predates({ writtenAt }: Pick<Message, 'writtenAt'>, standing: { writtenAt: number | null }): boolean {
  return writtenAt !== undefined && standing.writtenAt !== null && writtenAt < standing.writtenAt;
}
