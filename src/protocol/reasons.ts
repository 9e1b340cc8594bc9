import * as z from 'zod';

/** Why the reader will not vouch for words that look like a vote or an order. */
export const ReadingDoubt = z.enum(['talk', 'broken-quote', 'other-word', 'no-ballot', 'look-alike']);
export type ReadingDoubt = z.infer<typeof ReadingDoubt>;

export const DOUBT_WORDS: Readonly<Record<ReadingDoubt, string>> = {
  talk: 'It reads as talk about a vote, not as one.',
  'broken-quote': 'It seems to be in a quote whose tags are broken, or after a tag that was never closed.',
  'other-word': 'It is not in the words that the rules ask for.',
  'no-ballot': 'It does not say which ballot it is for.',
  'look-alike': 'The name can be read in two ways.',
};

/** What a program goes by, in a receipt or a doubt. The words beside it may change. */
export const ReasonCode = z
  .enum([
    'counted',
    ...ReadingDoubt.options,
    'not-bold',
    'needs-unvote',
    'unknown-name',
    'unclear-name',
    'dead-target',
    'self-target',
    'dead-author',
    'not-begun',
    'settled',
    'out-of-phase',
    'thread-only',
    'pm-only',
    'in-room',
    'no-power',
    'no-order',
    'superseded',
    'for-host',
    // Only in the counter's doubts.
    'guessed-name',
    'guessed-author',
    'unknown-author',
    'edited',
    'unsure-source',
    'late-votes',
    'false-majority',
    'host-count',
  ])
  .meta({ id: 'ReasonCode' });
export type ReasonCode = z.infer<typeof ReasonCode>;
