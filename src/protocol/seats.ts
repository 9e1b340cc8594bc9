import type { RoleCounts, SetupDraft } from './setup.ts';

type Sized = Pick<SetupDraft, 'roles' | 'variants'> & { seats?: number | undefined };

export function playersIn(roles: RoleCounts): number {
  return Object.values(roles).reduce((sum, count) => sum + count, 0);
}

/** The role counts that a deal may use. None where the book chooses them, or they are secret. */
export function possibleRoles({ roles, variants }: Sized): RoleCounts[] {
  return variants ?? (roles ? [roles] : []);
}

/** How many players a setup, or its public part, is for. Null if that is left to the sign-ups. */
export function seatsIn(setup: Sized): number | null {
  const [roles] = possibleRoles(setup);
  return roles ? playersIn(roles) : (setup.seats ?? null);
}
