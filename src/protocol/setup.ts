import * as z from 'zod';
import { LONGEST_ROLE_LIST, MOST_VARIANTS } from './setup-limits.ts';
import { Theme } from './theme.ts';

/** A seat's place in the roster, from 0. The order is that of sign-up, or shuffled, so it tells nothing of roles. */
export const SeatId = z.int().min(0);
export type SeatId = z.infer<typeof SeatId>;

export const RoleCounts = z.record(z.string(), z.int().min(0).max(100));
export type RoleCounts = z.infer<typeof RoleCounts>;

export const Options = z.record(z.string(), z.union([z.boolean(), z.number(), z.string()]));
export type Options = z.infer<typeof Options>;

export const LONGEST_PHASE_MINUTES = 30 * 24 * 60;

/** The length of each kind of phase. */
export const Minutes = z.record(z.string(), z.int().min(1).max(LONGEST_PHASE_MINUTES));
export type Minutes = z.infer<typeof Minutes>;

export { MOST_VARIANTS };

/** A role of the host's own, whose effects they rule on by hand. */
export const OwnRole = z.object({
  name: z.string().trim().min(1).max(80).describe('As the role counts name it'),
  side: z.string(),
  card: z.string().trim().min(1).max(4000),
  abilities: z.string().max(400).optional().describe("Any of the book's, written as in a role: `1-Shot Cop, Macho`"),
});
export type OwnRole = z.infer<typeof OwnRole>;

const extras = {
  preset: z.string().optional().describe("One of the book's, in place of `roles`"),
  variants: z.array(RoleCounts).min(1).max(MOST_VARIANTS).optional().describe('Semi-open: the dice pick one in secret'),
  closed: z.boolean().optional().describe('Only sighted hosts know the roles until the end'),
  ownRoles: z.array(OwnRole).max(100).optional(),
  theme: Theme.optional(),
};

/** A setup as a host gives it: whatever is left out takes the book's default. */
export const SetupDraft = z.object({
  rules: z.string(),
  roles: RoleCounts.nullish(),
  roleList: z
    .string()
    .max(LONGEST_ROLE_LIST)
    .optional()
    .describe('The roles as a host would post them, in place of `roles` or `variants`'),
  options: Options.optional(),
  minutes: Minutes.optional(),
  ...extras,
});
export type SetupDraft = z.infer<typeof SetupDraft>;

/** Every value is written out, so a changed default never alters a game. */
export const Setup = z
  .object({
    rules: z.string(),
    roles: RoleCounts.nullable().describe("Null while they are secret, or until the deal takes the book's counts"),
    options: Options,
    minutes: Minutes,
    ...extras,
    seats: z.int().optional().describe('In place of the roles, in what players see of a closed setup'),
  })
  .meta({ id: 'Setup' });
export type Setup = z.infer<typeof Setup>;
