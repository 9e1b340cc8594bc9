import type { Channel, Declaration, Phrase } from '../protocol/declaration.ts';
import type { SeatId } from '../protocol/setup.ts';
import { readKeyword, readLabelled } from './labels.ts';
import { createNameMatcher, type NamedPlayer } from './names.ts';
import { type Prose, proseOfMarkup } from './prose.ts';
import { type Reading, saidOf } from './scene.ts';
import { readSentences } from './sentences.ts';
import { isCommonWord, meaningOf, type Scene } from './targets.ts';

export type ReadingContext = {
  grammar: readonly Phrase[];
  /** In seat order. */
  players: readonly NamedPlayer[];
  author: SeatId;
  channel: Channel;
};

const NO_PLACES: ReadonlySet<number> = new Set();
const COURTESY = /(?:,? (?:please|thanks))?[.!]{0,3}$/i;
const LONGEST_BARE_NAME = 120;

function isSpeltOut({ matcher }: Scene, written: string): boolean {
  return matcher.names.some(({ lowered }) => lowered === written.toLowerCase());
}

function readBareName(scene: Scene): Reading | null {
  const { text, weight } = scene.prose;
  const written = text.trim();
  if (written.includes('\n') || written.length > LONGEST_BARE_NAME) return null;
  const name = isSpeltOut(scene, written) ? written : written.replace(COURTESY, '');
  const match = meaningOf(scene, name, []);
  const isUnsure = match.kind === 'weak' || match.kind === 'ambiguous';
  const isTalk =
    match.kind === 'none' ||
    written.endsWith('?') ||
    (isUnsure && isCommonWord(name)) ||
    (match.kind === 'weak' && name.includes(' '));
  if (isTalk && !isSpeltOut(scene, written)) return null;
  const start = text.indexOf(written);
  return { act: null, match, written, bold: weight[start] !== 0, isAside: false, start, end: start + written.length };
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
    } else if (isGuess(last) && reading.start > last.start && reading.match.kind !== 'none')
      kept.splice(-1, 1, reading);
  }
  return kept;
}

/** Everything that a message declares, in the order written. */
export function readScene(scene: Scene, grammar: readonly Phrase[], channel: Channel): Reading[] {
  const takesBareName = channel === 'pm' && grammar.some(({ form }) => form === 'bare-name');
  const bare = takesBareName ? readBareName(scene) : null;
  if (bare && isSpeltOut(scene, bare.written)) return [bare];
  const found: Reading[] = [];
  for (const phrase of grammar) if (phrase.form === 'keyword') readKeyword(scene, phrase, found);
  const ends = found.length > 0 ? new Set(found.map(({ end }) => end)) : NO_PLACES;
  for (const phrase of grammar) if (phrase.form === 'labelled') readLabelled(scene, phrase, ends, found);
  const readings = withoutOverlaps(found.concat(readSentences(scene, grammar)));
  return readings.length === 0 && bare ? [bare] : readings;
}

/** A weak guess is `unclear`, with its one candidate, so that it never counts unconfirmed. */
function declarationOf(reading: Reading, prose: Prose): Declaration {
  const { act, match, bold } = reading;
  const found = { act, bold, said: saidOf(reading, prose) };
  if (match.kind === 'nobody' || match.kind === 'withdraw') return { ...found, choice: match.kind };
  if (match.kind === 'none') return { ...found, choice: 'unclear', candidates: [] };
  if (match.kind === 'ambiguous') return { ...found, choice: 'unclear', candidates: match.candidates };
  return match.kind === 'weak'
    ? { ...found, choice: 'unclear', candidates: [match.seat] }
    : { ...found, choice: match.seat };
}

export function readProse(prose: Prose, { grammar, players, author, channel }: ReadingContext): Declaration[] {
  const scene = { prose, matcher: createNameMatcher(players), author };
  return readScene(scene, grammar, channel)
    .filter(({ isAside }) => !isAside)
    .map((reading) => declarationOf(reading, prose));
}

/** What a post or PM in BBCode or Markdown declares. Whether it counts is for the engine to say. */
export function readDeclarations(text: string, context: ReadingContext): Declaration[] {
  return readProse(proseOfMarkup(text), context);
}
