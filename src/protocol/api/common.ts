import * as z from 'zod';

export const Time = z.iso.datetime({ offset: true });
export const Done = z.object({ done: z.literal(true) });
export const IdempotencyKey = z.string().min(8).max(100).describe('Random, and the same when a request is retried');
export const Entropy = z
  .string()
  .regex(/^[0-9a-f]{16,64}$/)
  .describe("Random hex from the player's browser, mixed into the dice");
export const Invited = z.object({ invitation: z.string().optional().describe("From an invite-only game's link") });
