import * as z from 'zod';

const Name = z.string().trim().min(1).max(60);
const Passage = z.string().trim().min(1).max(4000);
const Passages = z.array(Passage).min(1).max(100);

/** The forms of the word for voting somebody out, such as "lynch", "lynched" and "lynching". */
export const LynchWords = z.object({ verb: Name, past: Name, noun: Name.optional() });
export type LynchWords = z.infer<typeof LynchWords>;

/** A host's wording in place of the book's. It changes no rule. */
export const Theme = z
  .object({
    narrator: Name.optional(),
    lynch: LynchWords.optional(),
    sides: z.record(z.string(), Name).optional().describe("By the side's id"),
    roles: z
      .record(z.string(), z.object({ name: Name.optional(), flavour: Passage.optional() }))
      .optional()
      .describe("By the role's id"),
    opening: Passage.optional(),
    endings: z.record(z.string(), Passage).optional().describe("By the winning side's id, or `draw`"),
    deaths: Passages.optional().describe('For those killed. `{victim}` is their name, and `{role}` what is shown.'),
    eliminations: Passages.optional().describe('For those voted out, with the same places'),
  })
  .meta({ id: 'Theme' });
export type Theme = z.infer<typeof Theme>;
