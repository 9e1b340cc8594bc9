import { LONGEST_PASSAGE, MOST_PASSAGES } from '../../../../../src/protocol/theme-limits.ts';
import { tooLong } from '../../../ui/limit.ts';

const RULE = /^[ \t]*-{3,}[ \t]*$/m;
const BLANK_LINE = /\n\s*\n/;

/** Without whatever is empty, so that a field which has been cleared goes back to the book's wording. */
export function pruned<Value>(value: Value): Value | undefined {
  if (typeof value === 'string') return value.trim() ? value : undefined;
  if (Array.isArray(value)) return value.length > 0 ? value : undefined;
  if (!value || typeof value !== 'object') return value || undefined;
  const fields = Object.entries(value).map(([name, field]) => [name, pruned(field)]);
  const kept = fields.filter(([, field]) => field !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** Blank lines part the stories, unless lines of dashes do. */
export function readDeck(text: string): string[] {
  const stories = text.split(RULE.test(text) ? RULE : BLANK_LINE);
  return stories.map((story) => story.trim()).filter(Boolean);
}

export function writeDeck(stories: readonly string[]): string {
  return stories.some((story) => BLANK_LINE.test(story)) ? `${stories.join('\n---\n')}\n---` : stories.join('\n\n');
}

export function faultInDeck(stories: readonly string[]): string | null {
  if (stories.length > MOST_PASSAGES) return `This has ${stories.length} stories, and the limit is ${MOST_PASSAGES}.`;
  const faults = stories.map((story, place) => tooLong(story, LONGEST_PASSAGE, `Story ${place + 1}`));
  return faults.find(Boolean) ?? null;
}
