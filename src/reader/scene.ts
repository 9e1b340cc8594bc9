import type { ReadingDoubt } from '../protocol/reasons.ts';
import type { SeatId } from '../protocol/setup.ts';
import type { KnownName } from './names.ts';
import { oncePerList } from './once.ts';
import { isWordEdge, type Prose } from './prose.ts';
import type { Scene, Target } from './targets.ts';

/** A declaration as it was found, before it is settled what becomes of a weak guess. */
export type Reading = {
  act: string | null;
  match: Target['match'] | { kind: 'withdraw' };
  /** The name as written; empty for a keyword. */
  written: string;
  bold: boolean;
  /** Bold, and names a player, but reads as talk: "Everyone vote Ann". */
  isAside: boolean;
  second?: SeatId;
  doubt?: ReadingDoubt;
  /** With the doubt `broken-quote`, the tag at fault. */
  unclosed?: string;
  start: number;
  end: number;
};

export function saidOf({ start, end }: Reading, { text }: Prose): string {
  return text.slice(start, end).replaceAll('\n', ' ').trim();
}

/** The source of a pattern for any of the words, the longest first. */
export function anyOf(words: readonly string[]): string {
  return words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/ |(?<=^un)/g, '[ -]?'))
    .join('|');
}

const patternOf = oncePerList((words: readonly string[]): RegExp => new RegExp(anyOf(words), 'gi'));

export type Place = { start: number; end: number };

/** Tells whether a place overlaps one of `spans`. Those, and the places asked about, must be in the order written. */
export function coveredBy(spans: readonly Place[]): (place: Place) => boolean {
  let next = 0;
  return ({ start, end }) => {
    while ((spans[next]?.end ?? Number.POSITIVE_INFINITY) <= start) next++;
    return (spans[next]?.start ?? end) < end;
  };
}

/** Every place where one of the words stands as a word of its own. */
export function placesOf(prose: Prose, words: readonly string[]): Place[] {
  const places: Place[] = [];
  const pattern = patternOf(words);
  for (let found = pattern.exec(prose.text); found; found = pattern.exec(prose.text)) {
    const start = found.index;
    const end = pattern.lastIndex;
    if (isWordEdge(prose, start) && isWordEdge(prose, end)) places.push({ start, end });
  }
  return places;
}

const HEDGE =
  /(?:\b(?:not|never|cannot|dont|wont|cant|if|unless|whether|until|before|when|why|should|shall|would|could|can|may|might|do|did|does|suppose|maybe|perhaps)|n['’]t|['’]d)(?: (?:i|we|you|to|just|ever|even|really))* $/i;

const QUOTED = /\w[,:]? ["“'‘]$/;

/** Whether the words before a declaration deny it, suppose it, ask about it or report it. A player may be called May. */
export function isHedged({ matcher }: Scene, before: string): boolean {
  if (before === '') return false;
  if (QUOTED.test(before.slice(-4))) return true;
  const hedge = HEDGE.exec(before.slice(-40))?.[0];
  if (!hedge) return false;
  const isName = ({ text, lowered }: KnownName): boolean =>
    before.endsWith(`${text} `) || before.toLowerCase().endsWith(`: ${lowered} `);
  return !matcher.names.some((name) => name.text.length >= hedge.length - 1 && isName(name));
}

/** Whether the clause that goes on with these words ends in a question mark. A capital starts another. */
export function isAsked(after: string): boolean {
  return /^(?! [A-Z][a-z])[^.,;:!?(–—]*\?/.test(after);
}
