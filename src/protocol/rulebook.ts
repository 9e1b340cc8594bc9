import * as z from 'zod';

const described = { id: z.string(), label: z.string(), help: z.string() };

export const OptionSpec = z.discriminatedUnion('type', [
  z.object({ ...described, type: z.literal('switch'), default: z.boolean() }),
  z.object({ ...described, type: z.literal('percent'), default: z.int() }),
  z.object({ ...described, type: z.literal('number'), default: z.int(), min: z.int(), max: z.int() }),
  z.object({
    ...described,
    type: z.literal('choice'),
    default: z.string(),
    choices: z.array(z.object({ id: z.string(), label: z.string() })),
  }),
]);
export type OptionSpec = z.infer<typeof OptionSpec>;

/** The card's wording is the same for every holder and is published, so quoting it proves nothing. */
export const RoleCard = z.object({
  id: z.string(),
  name: z.string(),
  side: z.string(),
  card: z.string(),
  isRuledByHost: z.boolean().optional().describe('What its holder sends by PM waits for the host'),
});
export type RoleCard = z.infer<typeof RoleCard>;

export const Side = z.object({
  id: z.string(),
  name: z.string(),
  kind: z
    .enum(['town', 'threat', 'harmless'])
    .optional()
    .describe('Unless given, the first is the town and others threats'),
  singular: z.boolean().optional().describe('"The Town wins", as against "The Mafia win"'),
});
export type Side = z.infer<typeof Side>;

/** What an order is good for, as a hint for bots. */
export const Purpose = z.enum([
  'attack',
  'investigate',
  'guard',
  'ambush',
  'block',
  'follow',
  'hide',
  'frame',
  'befriend',
]);
export type Purpose = z.infer<typeof Purpose>;

const entry = { id: z.string(), name: z.string(), text: z.string() };

export const AbilityCard = z.object({
  ...entry,
  order: z.object({ act: z.string(), words: z.string(), purpose: Purpose.optional() }).optional(),
  kind: z.string().optional().describe('What a visit with it counts as'),
  modifiers: z.array(z.string()).optional().describe('The ids of those that it takes'),
});
export type AbilityCard = z.infer<typeof AbilityCard>;

const Size = z.object({ min: z.int(), max: z.int() });

/** All that is public about a ruleset. */
export const Rulebook = z
  .object({
    id: z.string(),
    name: z.string(),
    blurb: z.string(),
    organizer: z.string(),
    players: Size,
    sides: z.array(Side).describe('The majority first'),
    roles: z.array(RoleCard).describe('The plain role, which fills a setup, first'),
    options: z.array(OptionSpec),
    phases: z.array(z.object({ id: z.string(), label: z.string(), minutes: z.int() })),
    abilities: z.array(AbilityCard).optional(),
    modifiers: z.array(z.object(entry)).optional().describe('Present where hosts compose their own roles'),
    secretSetups: z.boolean().optional().describe('Whether a setup may be closed or semi-open'),
    presets: z.array(z.object({ ...entry, players: Size })).optional(),
    paces: z.array(z.object({ label: z.string(), minutes: z.record(z.string(), z.int()) })).optional(),
  })
  .meta({ id: 'Rulebook' });
export type Rulebook = z.infer<typeof Rulebook>;

export const RulesSection = z.object({ title: z.string(), points: z.array(z.string()) });
export type RulesSection = z.infer<typeof RulesSection>;
