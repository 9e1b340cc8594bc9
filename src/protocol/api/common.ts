import * as z from 'zod';

export const Time = z.iso.datetime({ offset: true });
export const Done = z.object({ done: z.literal(true) });
export const IdempotencyKey = z.string().min(8).max(100).describe('Random, and the same when a request is retried');
