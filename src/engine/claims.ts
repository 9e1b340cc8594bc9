import { Refusal } from '../protocol/refusal.ts';
import type { Setup } from '../protocol/setup.ts';
import { composedFor } from './composing.ts';
import type { Role } from './ruleset.ts';
import type { Ruleset, Turn } from './turn.ts';

/** A claim that names no side is of the town. */
function claimedId({ book, roleId = String }: Ruleset, written: string | undefined): string {
  if (written === undefined) return book.roles[0]?.id ?? '';
  try {
    return roleId(`${book.sides[0]?.name} ${written}`);
  } catch (fault) {
    if (fault instanceof Refusal) return roleId(written);
    throw fault;
  }
}

/** The false card that a role has been given. It is made as a true one is, so nothing in its wording gives it away. */
export function claimOf(ruleset: Ruleset, setup: Setup, holder: string): Role | undefined {
  const { theme } = setup;
  const claim = theme?.roles?.[holder]?.claim;
  if (!claim) return undefined;
  const { base } = composedFor(ruleset, setup);
  const id = claimedId(base, claim.role);
  const { name, flavour } = { ...(claim.name ? {} : theme.roles?.[id]), ...claim };
  const pretended = { ...setup, roles: { [id]: 1 }, variants: undefined, ownRoles: undefined };
  return composedFor(base, { ...pretended, theme: { ...theme, roles: { [id]: { name, flavour } } } }).roleById.get(id);
}

export function claimLetter({ name, card }: Role): { title: string; text: string } {
  const preface = 'This is not your role. The host has left it for you to claim, and its card would read:';
  return { title: `Your safe claim: ${name}`, text: `${preface}\n\n${card}` };
}

export function handOutClaims(turn: Turn): void {
  const { setup, seats } = turn.state;
  if (!setup.theme) return;
  for (const [seat, { role }] of seats.entries()) {
    const claim = claimOf(turn.ruleset, setup, role);
    if (claim) turn.tell(seat, { type: 'letter', ...claimLetter(claim) });
  }
}
