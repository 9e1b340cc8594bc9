import { isWordEdge, type Prose } from './prose.ts';
import type { Target } from './targets.ts';

/** A declaration as it was found, before it is settled what becomes of a weak guess. */
export type Reading = {
  act: string | null;
  match: Target['match'] | { kind: 'withdraw' };
  /** The name as written; empty for a keyword. */
  written: string;
  bold: boolean;
  /** Bold, and names a player, but reads as talk: "Everyone vote Ann". It declares nothing; a count doubts it. */
  isAside?: boolean;
  start: number;
  end: number;
};

export function saidOf({ start, end }: Reading, { text }: Prose): string {
  return text.slice(start, end).replaceAll('\n', ' ').trim();
}

const patterns = new Map<string, RegExp>();

/** Finds any of the words, in any case, the longest first. */
function patternOf(words: readonly string[]): RegExp {
  const key = words.join('\n');
  let pattern = patterns.get(key);
  if (!pattern) {
    const sources = words
      .toSorted((a, b) => b.length - a.length)
      .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/ |(?<=^un)/g, '[ -]?'));
    pattern = new RegExp(sources.join('|'), 'gi');
    patterns.set(key, pattern);
  }
  return pattern;
}

export type Place = { start: number; end: number };

/** Every place where one of the words stands as a word of its own. */
export function placesOf(prose: Prose, words: readonly string[]): Place[] {
  const places: Place[] = [];
  for (const { index: start, 0: found } of prose.text.matchAll(patternOf(words))) {
    const end = start + found.length;
    if (isWordEdge(prose, start) && isWordEdge(prose, end)) places.push({ start, end });
  }
  return places;
}

const HEDGE =
  /(?:\b(?:not|never|cannot|dont|wont|cant|if|unless|whether|until|before|when|why|should|shall|would|could|can|may|might|do|did|does|suppose|maybe|perhaps)|n['’]t|['’]d)(?: (?:i|we|you|to|just|ever|even|really))* $/i;

const QUOTED = /\w[,:]? ["“'‘]$/;

/** Whether the words before a declaration deny it, suppose it, ask about it or report it. */
export function isHedged(before: string): boolean {
  return HEDGE.test(before.slice(-40)) || QUOTED.test(before.slice(-4));
}

/** Whether the clause that goes on with these words ends in a question mark. */
export function isAsked(after: string): boolean {
  return /^[^.,;:!?(–—]*\?/.test(after);
}
