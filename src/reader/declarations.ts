import type { Channel, Declaration, Phrase } from '../protocol/declaration.ts';
import type { SeatId } from '../protocol/setup.ts';
import { readKeyword, readLabelled } from './labels.ts';
import { createNameMatcher, type NamedPlayer } from './names.ts';
import { type Prose, proseOfMarkup } from './prose.ts';
import type { Reading } from './reading.ts';
import { readSentences } from './sentences.ts';
import { meaningOf, type Scene } from './targets.ts';

export { escapeMarkup } from './markup.ts';

export type ReadingContext = {
  grammar: readonly Phrase[];
  /** In seat order. */
  players: readonly NamedPlayer[];
  author: SeatId;
  channel: Channel;
};

function readBareName(scene: Scene): Reading | null {
  const { text, weight } = scene.prose;
  const written = text.trim();
  if (written.includes('\n')) return null;
  const match = meaningOf(scene, written, []);
  const isTalk = match.kind === 'none' || written.endsWith('?') || (match.kind === 'weak' && written.includes(' '));
  const isSpeltOut = scene.matcher.names.some(({ lowered }) => lowered === written.toLowerCase());
  if (isTalk && !isSpeltOut) return null;
  const start = text.indexOf(written);
  return { act: null, match, written, bold: weight[start] !== 0, start, end: start + written.length };
}

/** Of two readings that overlap, the earlier stands, and of two that start together the longer. */
function withoutOverlaps(readings: Reading[]): Reading[] {
  const kept: Reading[] = [];
  for (const reading of readings.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = kept.at(-1);
    if (!last || reading.start >= last.end) kept.push(reading);
    else if (last.match.kind === 'none' && reading.start > last.start && reading.match.kind !== 'none') {
      kept.splice(-1, 1, { ...last, end: reading.start }, reading);
    }
  }
  return kept;
}

/** Everything that a message declares, in the order written. */
export function readScene(scene: Scene, grammar: readonly Phrase[], channel: Channel): Reading[] {
  const takesBareName = channel === 'pm' && grammar.some(({ form }) => form === 'bare-name');
  const bare = takesBareName ? readBareName(scene) : null;
  if (bare?.match.kind === 'exact') return [bare];
  const keywords = grammar.flatMap((phrase) => (phrase.form === 'keyword' ? readKeyword(scene, phrase) : []));
  const ends = new Set(keywords.map(({ end }) => end));
  const labelled = grammar.flatMap((phrase) => (phrase.form === 'labelled' ? readLabelled(scene, phrase, ends) : []));
  const sentences = readSentences(
    scene,
    grammar.filter((phrase) => phrase.form === 'sentence'),
  );
  const readings = withoutOverlaps([...keywords, ...labelled, ...sentences]);
  return readings.length === 0 && bare ? [bare] : readings;
}

/** A weak guess is `unclear`, with its one candidate, so that it never counts unconfirmed. */
export function declarationOf({ act, match, bold, start, end }: Reading, prose: Prose): Declaration {
  const found = { act, bold, said: prose.text.slice(start, end).replace('\n', ' ').trim() };
  if (match.kind === 'nobody' || match.kind === 'withdraw') return { ...found, choice: match.kind };
  if (match.kind === 'none') return { ...found, choice: 'unclear', candidates: [] };
  if (match.kind === 'ambiguous') return { ...found, choice: 'unclear', candidates: match.candidates };
  return match.kind === 'weak'
    ? { ...found, choice: 'unclear', candidates: [match.seat] }
    : { ...found, choice: match.seat };
}

export function readProse(prose: Prose, { grammar, players, author, channel }: ReadingContext): Declaration[] {
  const scene = { prose, matcher: createNameMatcher(players), author };
  return readScene(scene, grammar, channel).map((reading) => declarationOf(reading, prose));
}

/** What a post or PM in BBCode or Markdown declares. Whether it counts is for the engine to say. */
export function readDeclarations(text: string, context: ReadingContext): Declaration[] {
  return readProse(proseOfMarkup(text), context);
}
