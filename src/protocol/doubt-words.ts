import type { ReadingDoubt } from './reasons.ts';

// Apart from the schemas, so that the engine loads without zod.

export const DOUBT_WORDS: Readonly<Record<ReadingDoubt, string>> = {
  talk: 'It reads as talk about a vote, not as one.',
  'broken-quote': 'It seems to be in a quote whose tags are broken, or after a tag that was never closed.',
  'other-word': 'It is not in the words that the rules ask for.',
  'no-ballot': 'It does not say which ballot it is for.',
  'look-alike': 'The name can be read in two ways.',
};
