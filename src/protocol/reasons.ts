import * as z from 'zod';

/** Why the reader will not vouch for words that look like a vote or an order. */
export const ReadingDoubt = z.enum(['talk', 'broken-quote', 'other-word', 'no-ballot', 'look-alike']);
export type ReadingDoubt = z.infer<typeof ReadingDoubt>;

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
