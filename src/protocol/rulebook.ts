import * as z from 'zod';

const described = { id: z.string(), label: z.string(), help: z.string() };

export const OptionSpec = z.discriminatedUnion('type', [
  z.object({ ...described, type: z.literal('switch'), default: z.boolean() }),
  z.object({ ...described, type: z.literal('percent'), default: z.int() }),
  z.object({
    ...described,
    type: z.literal('choice'),
    default: z.string(),
    choices: z.array(z.object({ id: z.string(), label: z.string() })),
  }),
]);
export type OptionSpec = z.infer<typeof OptionSpec>;

/** The card's wording is the same for every holder and is published, so quoting it proves nothing. */
export const RoleCard = z.object({ id: z.string(), name: z.string(), side: z.string(), card: z.string() });
export type RoleCard = z.infer<typeof RoleCard>;

/** All that is public about a ruleset. */
export const Rulebook = z
  .object({
    id: z.string(),
    name: z.string(),
    blurb: z.string(),
    organizer: z.string(),
    players: z.object({ min: z.int(), max: z.int() }),
    sides: z.array(z.object({ id: z.string(), name: z.string() })).describe('The majority first'),
    roles: z.array(RoleCard).describe('The plain role, which fills a setup, first'),
    options: z.array(OptionSpec),
    phases: z.array(z.object({ id: z.string(), label: z.string(), minutes: z.int() })),
  })
  .meta({ id: 'Rulebook' });
export type Rulebook = z.infer<typeof Rulebook>;

export const RulesSection = z.object({ title: z.string(), points: z.array(z.string()) });
export type RulesSection = z.infer<typeof RulesSection>;
