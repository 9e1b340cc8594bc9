import * as z from 'zod';

export const Check = z.object({
  passed: z.boolean(),
  checked: z.int().describe('How many entries, draws, steps or posts were looked at'),
  faults: z.array(z.string()).describe('The first few, in plain words'),
});
export type Check = z.infer<typeof Check>;

/** What a player can hold against what they saw while the game was played. */
export const Particulars = z.object({
  title: z.string(),
  rules: z.string().describe("The book's name, not its id"),
  outcome: z.string(),
  players: z.array(z.object({ name: z.string(), role: z.string().describe("The role's name, not its id") })),
  commitment: z.string(),
  setupCommitment: z.string().optional().describe('For a closed setup: its hash with the seed, at the last deal'),
  seed: z.string(),
  entropy: z.array(z.object({ player: z.string().nullable(), value: z.string() })),
  finalHash: z.string(),
});
export type Particulars = z.infer<typeof Particulars>;

export const Verification = z
  .object({
    verified: z.boolean(),
    summary: z.string().optional().describe('When it does not verify: what is wrong, in one sentence for players'),
    checks: z.object({ chain: Check, dice: Check, rules: Check, posts: Check }),
    remarks: z.array(z.string()).describe('What fails no check, but a careful reader would want to know'),
    game: Particulars.nullable().describe('Null when the archive is too damaged to read'),
  })
  .meta({ id: 'Verification' });
export type Verification = z.infer<typeof Verification>;
