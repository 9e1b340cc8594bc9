import { readScene } from '../../reader/declarations.ts';
import type { Reading } from '../../reader/scene.ts';
import type { Scene } from '../../reader/targets.ts';
import type { CountRules } from './rules.ts';

/** `objection` says why words that look like a vote are not to be cast. */
export type Sighting = { reading: Reading; objection: string | null };

/** A forum shows a quote's tags as they were typed when one of the pair is missing or mistyped. */
function brokenQuotes(text: string): { start: number; end: number }[] {
  if (!text.includes('[')) return [];
  const tags = [...text.matchAll(/\[(\/?)quote\b/gi)];
  return tags.flatMap((tag, index) => (tag[1] ? [{ start: tags[index - 1]?.index ?? 0, end: tag.index }] : []));
}

/** Tests places, in rising order, against spans that are in order too. */
function coveredBy(spans: readonly { start: number; end: number }[]): (start: number, end: number) => boolean {
  let next = 0;
  return (start, end) => {
    while ((spans[next]?.end ?? Number.POSITIVE_INFINITY) <= start) next++;
    return (spans[next]?.start ?? end) < end;
  };
}

/** Every vote in a post, in the order written, and then the near misses. */
export function votesIn(scene: Scene, { grammar, ballots, near }: CountRules): Sighting[] {
  const readings = readScene(scene, grammar, 'thread');
  const isQuoted = coveredBy(brokenQuotes(scene.prose.text));
  const sightings: Sighting[] = [];
  for (const reading of readings) {
    if (!ballots.some(({ id }) => id === reading.act)) continue;
    let objection = reading.isAside ? 'It reads as talk about a vote, not as one.' : null;
    if (isQuoted(reading.start, reading.start + 1)) objection = 'It seems to be in a quote whose tags are broken.';
    sightings.push({ reading, objection });
  }
  const isRead = coveredBy(readings);
  const needsBold = ballots.every((ballot) => ballot.needsBold);
  for (const reading of readScene(scene, near.grammar, 'thread')) {
    const { match, bold, isAside, start, end } = reading;
    const isMeant = (bold || !needsBold) && !isAside && ['exact', 'partial', 'nobody'].includes(match.kind);
    if (isMeant && !isRead(start, end)) sightings.push({ reading, objection: near.reason });
  }
  return sightings;
}
