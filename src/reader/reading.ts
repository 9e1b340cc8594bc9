import type { Prose } from './prose.ts';
import { isWordEdge } from './prose.ts';
import type { Target } from './targets.ts';

/** A declaration as it was found, before it is settled what becomes of a weak guess. */
export type Reading = {
  act: string | null;
  match: Target['match'] | { kind: 'withdraw' };
  /** The name as written; empty for a keyword. */
  written: string;
  bold: boolean;
  start: number;
  end: number;
};

const patterns = new Map<string, RegExp>();

/** Finds any of the words, in any case, the longest first. */
export function patternOf(words: readonly string[]): RegExp {
  const key = words.join('\n');
  let pattern = patterns.get(key);
  if (!pattern) {
    const sources = words
      .toSorted((a, b) => b.length - a.length)
      .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replaceAll(' ', '[ -]?'));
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

/** Whether the words before a declaration deny it, suppose it or ask about it. */
export function isHedged(before: string): boolean {
  return HEDGE.test(before.slice(-40));
}

/** Whether the clause that goes on with these words ends in a question mark. */
export function isAsked(after: string): boolean {
  return /^[^.,;:!?(–—]*\?/.test(after);
}
