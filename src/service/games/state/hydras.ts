import type { GameInfo, Member } from './game.ts';

/** What belongs to the place, and so is always alike for the two who share one. */
const SHARED: readonly string[] = [
  'seat',
  'standing',
  'confirmed',
  'muted',
  'prods',
  'seatedAt',
  'proddedAt',
  'awayUntil',
  'vacancy',
  'knowsSecrets',
  'earlierQuestions',
  'replacements',
  'former',
] satisfies (keyof Member)[];

/** The account under which a member's place is kept: their own, or that of whoever invited them to share it. */
export function headOf({ account, partnerOf }: Member): string {
  return partnerOf ?? account;
}

/** A member and their partner, if they have one. Whoever signed up comes first. */
export function sharersOf({ members }: GameInfo, member: Member): Member[] {
  const sharers = members.filter((each) => headOf(each) === headOf(member));
  return sharers.sort((a, b) => Number(Boolean(a.partnerOf)) - Number(Boolean(b.partnerOf)));
}

/** The members with one of them changed. A hydra changes as one, and parts when it loses its place. */
export function withPatch(members: readonly Member[], account: string, patch: Partial<Member>): Member[] {
  const member = members.find((each) => each.account === account);
  if (!member) return [...members];
  const shared = Object.fromEntries(Object.entries(patch).filter(([field]) => SHARED.includes(field)));
  const isOut = patch.standing === 'spectator' || patch.standing === 'replaced';
  return members.map((each) =>
    headOf(each) === headOf(member)
      ? { ...each, ...(each === member ? patch : shared), ...(isOut && { partnerOf: undefined, invitee: undefined }) }
      : each,
  );
}
