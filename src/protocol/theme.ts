import * as z from 'zod';
import { LONGEST_PASSAGE, LONGEST_THEME_NAME, MOST_PASSAGES } from './theme-limits.ts';

const Name = z.string().trim().min(1).max(LONGEST_THEME_NAME);
const Passage = z.string().trim().min(1).max(LONGEST_PASSAGE);
const Passages = z.array(Passage).min(1).max(MOST_PASSAGES);

/** The forms of the word for voting somebody out, such as "lynch", "lynched" and "lynching". */
export const LynchWords = z.object({
  verb: Name.optional(),
  past: Name.optional().describe('The verb with "ed", unless given'),
  noun: Name.optional().describe('In Deathmatch, the title of whoever is voted out'),
});
export type LynchWords = z.infer<typeof LynchWords>;

const wording = { name: Name.optional(), flavour: Passage.optional() };

export const ThemedRole = z.object({
  ...wording,
  claim: z
    .object({ role: z.string().trim().min(1).max(200).optional().describe('The plain role, unless given'), ...wording })
    .optional()
    .describe('In a closed setup: a false card that its holder may safely claim'),
});
export type ThemedRole = z.infer<typeof ThemedRole>;

/** A host's wording in place of the book's. It changes no rule. */
export const Theme = z
  .object({
    narrator: Name.optional(),
    lynch: LynchWords.optional(),
    sides: z.record(z.string(), Name).optional().describe("By the side's id"),
    roles: z.record(z.string(), ThemedRole).optional().describe("By the role's id"),
    opening: Passage.optional().describe('`{players}` is their names. A first line such as `# Dawn` is its title.'),
    endings: z
      .record(z.string(), Passage)
      .optional()
      .describe("By the winning side's id, or `draw`. `{winners}` is their names."),
    deaths: Passages.optional().describe(
      'For those killed. `{victim}` is their name; `{role}` and `{side}`, if shown.',
    ),
    eliminations: Passages.optional().describe('For those voted out, with the same places'),
    onlyOwnStories: z.boolean().optional().describe("Where the theme has no story, the book's is left out"),
  })
  .meta({ id: 'Theme' });
export type Theme = z.infer<typeof Theme>;
