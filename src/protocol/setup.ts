import * as z from 'zod';

/** A seat's place in the roster, from 0. The order is that of sign-up, so it tells nothing of roles. */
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

/** A setup as a host gives it: whatever is left out takes the book's default. */
export const SetupDraft = z.object({
  rules: z.string(),
  roles: RoleCounts.nullish(),
  options: Options.optional(),
  minutes: Minutes.optional(),
});
export type SetupDraft = z.infer<typeof SetupDraft>;

/** Every value is written out, so a changed default never alters a game. */
export const Setup = z
  .object({
    rules: z.string(),
    roles: RoleCounts.nullable().describe("Null until the deal takes the book's counts for however many signed up"),
    options: Options,
    minutes: Minutes,
  })
  .meta({ id: 'Setup' });
export type Setup = z.infer<typeof Setup>;
