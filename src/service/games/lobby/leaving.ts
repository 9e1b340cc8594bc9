import { callForReplacement } from '../clock/prods.ts';
import { fillSeats } from '../play/dealing.ts';
import { isMasked } from '../state/anonymity.ts';
import type { GameChange } from '../state/change.ts';
import { formerPlace, isPlaying, type Member } from '../state/game.ts';
import { sharersOf } from '../state/hydras.ts';

/** Takes a place without a seat off the lists. A host stays, and so does one who must be kept from replacing in. */
export function release(change: GameChange, member: Member): void {
  if (member.standing === 'replaced') return;
  const gone = sharersOf(change.info, member)
    .filter(({ host, knowsSecrets }) => !host && !knowsSecrets)
    .map(({ account }) => account);
  change.amendMember(member, { standing: 'spectator' });
  change.amend({ members: change.info.members.filter(({ account }) => !gone.includes(account)) });
  if (change.info.stage === 'sign-ups') fillSeats(change);
}

/** Leaves a hydra's place to its other half, and gives the member as they are without it. Null if they share none. */
export function leaveHydra(change: GameChange, member: Member): Member | null {
  const { info, counters } = change;
  const sharers = sharersOf(info, member);
  const [head] = sharers;
  const other = sharers.find(({ account }) => account !== member.account);
  if (!head || !other) return null;
  const { seat } = member;
  const standing = seat === null ? 'spectator' : 'replaced';
  const former = formerPlace(change, member);
  const left: Member = { ...member, seat: null, standing, vacancy: null, partnerOf: undefined, former };
  const keeper = { ...other, partnerOf: undefined, entropy: head.entropy, signUp: head.signUp };
  // The keeper stands where the head stood, as the order of the list is that of sign-up.
  const members = info.members.map((each) => (each === head ? keeper : sharers.includes(each) ? left : each));
  const hosts = members.filter(({ host }) => host === 'sighted').map(({ account }) => account);
  change.amend({ members }, isMasked(info) && seat !== null ? [member.account, other.account, ...hosts] : 'all');
  const activity = counters.activity[head.account];
  if (activity) counters.activity[other.account] = activity;
  change.notify([other], 'host', 'Your partner has left, so the place is yours alone.');
  if (seat === null || isMasked(info)) return left;
  if (member.partnerOf) change.note('leave-hydra', `${member.name} no longer shares ${other.name}'s seat.`);
  else change.run({ type: 'replace', seat, name: other.name, reason: 'They shared the seat.' });
  return left;
}

/** In an anonymous game no reason is given, as a ban or a deleted account would tell whose seat it was. */
export function withdraw(change: GameChange, member: Member, reason: string): void {
  if (member.seat === null) release(change, leaveHydra(change, member) ?? member);
  else if (isPlaying(change, member) && !leaveHydra(change, member) && member.vacancy !== 'leaving')
    callForReplacement(change, member, 'leaving', isMasked(change.info) ? '' : reason);
}
