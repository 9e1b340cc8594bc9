import type { Phrase } from '../protocol/declaration.ts';
import { readKeyword, readLabelled } from './labels.ts';
import type { Reading } from './scene.ts';
import { readSentences } from './sentences.ts';
import { isCommonWord, meaningOf, type Scene } from './targets.ts';

const NO_PLACES: ReadonlySet<number> = new Set();
const LEAD_IN = String.raw`(?:please|actually|sorry|ok(?:ay)?),? |n(?:ight)? ?\d+ ?[:-] ?|tonight[:,] |make (?:that|it) |(?:switch|chang)(?:e|ing)?(?: it| that)? to `;
const COURTESY = new RegExp(`^(?:${LEAD_IN}){1,3}|(?:,? (?:please|pls|thanks|tonight|instead)){0,3}[.!]{0,3}$`, 'gi');
const NO_ORDER = /^(?:no (?:night )?(?:action|order|kill)|(?:i(?:['’]ll| will)? )?(?:pass|holster|do nothing))$/i;
const LONGEST_BARE_NAME = 120;

export function isSpeltOut({ matcher }: Scene, written: string): boolean {
  const name = written.toLowerCase();
  return matcher.names.some(({ lowered }) => name === lowered || name === `@${lowered}`);
}

/** A message that is nothing but a name. */
export function readBareName(scene: Scene): Reading | null {
  const { text, weight } = scene.prose;
  const written = text.trim();
  if (written.includes('\n') || written.length > LONGEST_BARE_NAME) return null;
  const name = isSpeltOut(scene, written) ? written : written.replace(COURTESY, '');
  const isIdle = NO_ORDER.test(name) && !isSpeltOut(scene, name);
  const match = isIdle ? ({ kind: 'nobody' } as const) : meaningOf(scene, name, []);
  const isUnsure = match.kind === 'weak' || match.kind === 'ambiguous';
  const isTalk =
    match.kind === 'none' ||
    written.endsWith('?') ||
    (isUnsure && isCommonWord(name)) ||
    (isUnsure && name.split(' ').length > (match.kind === 'weak' ? 1 : 2));
  if (isTalk && !isSpeltOut(scene, written)) return null;
  const start = text.indexOf(written);
  return {
    act: null,
    match,
    written: isSpeltOut(scene, written) ? written : name,
    bold: weight[start] !== 0,
    isAside: false,
    start,
    end: start + written.length,
  };
}

const isGuess = ({ match, isAside }: Reading): boolean => isAside || ['none', 'weak', 'ambiguous'].includes(match.kind);

/**
 * Of two readings that overlap, the earlier stands, and of two that start together the longer. But a guess gives way
 * to a declaration inside it: players often type a whole "Vote: Ann" or "Unvote" within a vote tag.
 */
function withoutOverlaps(readings: Reading[]): Reading[] {
  if (readings.length < 2) return readings;
  const kept: Reading[] = [];
  for (const reading of readings.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = kept.at(-1);
    if (!last || reading.start >= last.end) kept.push(reading);
    else if (last.match.kind === 'withdraw' && reading.start > last.start && reading.end > last.end) {
      // In "Unvote Pip votes for Ann", Pip is not whom the vote is withdrawn from.
      kept.splice(-1, 1, { ...last, end: reading.start }, reading);
    } else if (
      isGuess(last) &&
      reading.start > last.start &&
      reading.match.kind !== 'none' &&
      reading.written !== last.written
    )
      kept.splice(-1, 1, reading);
  }
  return kept;
}

/** Wherever one of the phrases stands in a message, in the order written. */
export function readForms(scene: Scene, phrases: readonly Phrase[]): Reading[] {
  const found: Reading[] = [];
  for (const phrase of phrases) if (phrase.form === 'keyword') readKeyword(scene, phrase, found);
  const ends = found.length > 0 ? new Set(found.map(({ end }) => end)) : NO_PLACES;
  for (const phrase of phrases) if (phrase.form === 'labelled') readLabelled(scene, phrase, ends, found);
  for (const sentence of readSentences(scene, phrases)) found.push(sentence);
  return withoutOverlaps(found);
}
