import { runningCount } from '../../../engine/ballots.ts';
import type { State } from '../../../engine/state.ts';
import type { Declaration, Phrase } from '../../../protocol/declaration.ts';
import type { Receipt } from '../../../protocol/notice.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { SeatId } from '../../../protocol/setup.ts';

export type Sent = { text: string; author: SeatId; declarations: readonly Declaration[]; receipts: readonly Receipt[] };

export const MUTED =
  'The host has muted you. You may still post a vote with nothing else in it, as the Vote button writes it.';

const TAG = /\[\/?(?:b|i|u|v|vote|unvote)\]/gi;
const SLOT = /\{\w+\}/g;
/** Any symbol but a vote's own punctuation is a word too, since an emoji says plenty. */
const WORD = /[\p{L}\p{N}\p{M}]+|[^\s*_:.,!@#\\-]/gu;

const MARK = /[*_:.,!@#\\-]/g;
/** Enough for bold, a colon and a full stop. More could flood the thread, or spell something. */
const MARKS_A_VOTE = 8;

function marksIn(text: string): number {
  return text.normalize('NFKC').match(MARK)?.length ?? 0;
}

function wordsIn(text: string): string[] {
  return text.normalize('NFKC').toLowerCase().match(WORD) ?? [];
}

function wordingOf(phrase: Phrase, { act, choice }: Declaration): readonly string[] {
  if (phrase.form === 'bare-name' || phrase.act !== act) return [];
  if (phrase.form === 'keyword') return phrase.choice === choice ? phrase.words : [];
  if (phrase.form === 'sentence') return phrase.patterns.map((pattern) => pattern.replace(SLOT, ' '));
  return choice === 'nobody' ? [...phrase.labels, ...phrase.nobody] : phrase.labels;
}

/** Each word must be one of the book's for these votes, or the start of a name in them, and each is good for one use. */
function isBare({ seats, counts }: State, grammar: readonly Phrase[], { text, author, declarations }: Sent): boolean {
  const namesAt = (seat: unknown): string[] => {
    const player = typeof seat === 'number' ? seats[seat] : undefined;
    return player ? [player.name, ...player.aliases] : [];
  };
  const formula = declarations.flatMap((vote) =>
    wordsIn(grammar.flatMap((phrase) => wordingOf(phrase, vote)).join(' ')),
  );
  const named = declarations.flatMap(({ act, choice, second }) => {
    const standing = counts.find(({ ballot }) => ballot.id === act)?.votes.find(({ voter }) => voter === author);
    return [...namesAt(author), ...namesAt(choice === 'withdraw' ? standing?.choice : choice), ...namesAt(second)];
  });
  // A name's own marks may each be escaped.
  if (marksIn(text) > MARKS_A_VOTE * declarations.length + 2 * marksIn(named.join(''))) return false;
  const names = wordsIn(named.join(' '));
  const spend = (words: string[], place: number): boolean => place >= 0 && words.splice(place, 1).length > 0;
  return wordsIn(text.replace(TAG, ' ')).every(
    (word) =>
      spend(formula, formula.indexOf(word)) ||
      spend(
        names,
        names.findIndex((name) => name.startsWith(word)),
      ),
  );
}

export const kindOf = ({ act, choice }: Declaration): string => `${act} ${choice === 'withdraw'}`;

/** Whether a post holds declarations, no two of a kind, and no other word. */
export function saysNothingElse(state: State, grammar: readonly Phrase[], sent: Sent): boolean {
  const { length } = sent.declarations;
  return length > 0 && new Set(sent.declarations.map(kindOf)).size === length && isBare(state, grammar, sent);
}

/**
 * A muted player's post may hold a vote and an unvote for each ballot, and nothing else. An order is never let through:
 * only a real one would count, which would prove the role.
 */
export function refuseAllButVotes(state: State, grammar: readonly Phrase[], sent: Sent): void {
  const { receipts } = sent;
  const allCount = receipts.length > 0 && receipts.every(({ counted, act }) => counted && runningCount(state, act));
  if (allCount && saysNothingElse(state, grammar, sent)) return;
  throw new Refusal('forbidden', MUTED);
}
