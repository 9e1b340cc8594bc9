import { SHOWN_TAG } from './broken-tags.ts';
import type { Place, Reading } from './scene.ts';
import type { Scene } from './targets.ts';

/** From the tag before each closing one, and from a last opening one to the end. */
function brokenSpans(text: string): (Place & { tag: string })[] {
  const tags = [...text.matchAll(SHOWN_TAG)];
  return tags.flatMap(({ 1: slash, 2: name = '', index }, place) => {
    const tag = name.toLowerCase();
    if (slash) return { start: tags[place - 1]?.index ?? -1, end: index, tag };
    const next = tags[place + 1];
    return next?.[1] ? [] : { start: index, end: next?.index ?? text.length, tag };
  });
}

/** Doubts each reading that may be somebody else's words. They must be in the order written. */
export function withBrokenQuotes({ prose, matcher }: Scene, readings: Reading[]): Reading[] {
  if (!prose.text.includes('[')) return readings;
  // A tag that is part of a player's name breaks nothing.
  const tagged = matcher.names.filter(({ text }) => text.search(SHOWN_TAG) >= 0);
  const spans = brokenSpans(
    tagged.reduce((rest, { text }) => rest.replaceAll(text, ' '.repeat(text.length)), prose.text),
  );
  let next = 0;
  return readings.map((reading) => {
    while ((spans[next]?.end ?? Number.POSITIVE_INFINITY) <= reading.start) next++;
    const span = spans[next];
    return span && span.start < reading.start ? { ...reading, doubt: 'broken-quote', unclosed: span.tag } : reading;
  });
}
