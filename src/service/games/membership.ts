import type { Account } from '../../protocol/api/accounts.ts';
import type { Checked } from '../../protocol/api/index.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { type Context, DAY } from '../context.ts';
import { nameKey } from '../names.ts';
import { admit } from './access.ts';
import { beginIfAllConfirmed, fillSeats, playersOf, seatsOnOffer } from './dealing.ts';
import type { Draft } from './draft.ts';
import { checkGameLimit, refuseGuest } from './founding.ts';
import { hostsOf, isPlaying, type Member, memberOf, newMember } from './game.ts';
import { callForReplacement, keepSeat } from './prods.ts';
import { changeGame } from './writing.ts';

const LONGEST_ABSENCE_DAYS = 30;

type SignUp = Checked<'POST /games/:game/membership', 'body'>;

/** The account's membership: a spectator's, if they had none. */
export async function enrol(draft: Draft, account: Account): Promise<Member> {
  const { sheet, context, tx } = draft;
  const known = memberOf(sheet, account);
  if (known) return known;
  const most = context.settings.limits.membersPerGame;
  if (sheet.members.length >= most) throw new Refusal('too-many', `This game has ${most} members, and takes no more.`);
  if (sheet.members.some(({ name }) => nameKey(name) === nameKey(account.name))) {
    throw new Refusal('conflict', `An earlier account named ${account.name} was in this game, so this one cannot be.`);
  }
  if (sheet.stage !== 'over') await checkGameLimit(context, tx, account);
  const member = newMember(account);
  draft.amend({ members: [...sheet.members, member] });
  return member;
}

export function refuseIfKnowsSecrets({ name, knowsSecrets }: Member): void {
  if (!knowsSecrets) return;
  throw new Refusal('forbidden', `${name} has held a seat in this game or had sight of it, and so cannot take a seat.`);
}

/** Takes a member without a seat off the lists. A host stays, and so does one who must be kept from replacing in. */
export function release(draft: Draft, member: Member): void {
  if (member.standing === 'replaced') return;
  if (member.host || member.knowsSecrets) draft.amendMember(member, { standing: 'spectator' });
  else draft.amend({ members: draft.sheet.members.filter(({ account }) => account !== member.account) });
  if (draft.sheet.stage === 'sign-ups') fillSeats(draft);
}

function signUp(draft: Draft, member: Member, entropy: string): void {
  if (member.standing === 'player' || member.standing === 'reserve') return;
  if (draft.sheet.stage === 'over') throw new Refusal('conflict', 'The game is over.');
  refuseIfKnowsSecrets(member);
  const { stage, members } = draft.sheet;
  const free = stage === 'sign-ups' ? seatsOnOffer(draft.sheet) - playersOf(draft.sheet).length : 0;
  const others = members.filter(({ account }) => account !== member.account);
  draft.amend({ members: [...others, { ...member, entropy, standing: free > 0 ? 'player' : 'reserve' }] });
  const hosts = hostsOf(draft.sheet).filter(({ account }) => account !== member.account);
  if (free === 1) draft.notify(hosts, 'host', 'Every seat is taken.', '/desk');
  if (members.some(({ vacancy }) => vacancy))
    draft.notify(hosts, 'host', `${member.name} offers to replace in.`, '/desk');
}

export function joinGame(context: Context, account: Account, id: string, form: SignUp): Promise<void> {
  return changeGame(context, id, async (draft) => {
    admit(draft, { account, invitation: form.invitation });
    refuseGuest(account);
    if (draft.sheet.relay && form.as === 'player') {
      throw new Refusal('forbidden', 'This game is played on a forum. Ask its host there for a seat.');
    }
    if (draft.sheet.barred.includes(account.id)) {
      throw new Refusal('forbidden', 'The host has taken you off this game, so you cannot join it again.');
    }
    const member = await enrol(draft, account);
    if (member.seat !== null) {
      if (form.as === 'spectator') throw new Refusal('conflict', 'You hold a seat. To give it up, withdraw.');
      if (member.vacancy) keepSeat(draft, member);
      await beginIfAllConfirmed(draft);
    } else if (form.as === 'player') {
      signUp(draft, member, form.entropy);
    } else if (member.standing !== 'replaced') {
      draft.amendMember(member, { standing: 'spectator' });
      if (draft.sheet.stage === 'sign-ups') fillSeats(draft);
    }
  });
}

export function withdraw(draft: Draft, member: Member, reason: string): void {
  if (member.seat === null) release(draft, member);
  else if (isPlaying(draft, member) && member.vacancy !== 'leaving')
    callForReplacement(draft, member, 'leaving', reason);
}

export function leaveGame(context: Context, account: Account, id: string): Promise<void> {
  return changeGame(context, id, (draft) => {
    const member = admit(draft, { account });
    if (draft.sheet.kind === 'practice') throw new Refusal('conflict', 'Just leave it: a practice game soon expires.');
    if (member) withdraw(draft, member, 'They asked to leave.');
  });
}

function seatedMember(draft: Draft, account: Account): Member & { seat: number } {
  const member = admit(draft, { account });
  if (!member || member.seat === null) throw new Refusal('forbidden', 'You hold no seat in this game.');
  return { ...member, seat: member.seat };
}

export function confirmRole(context: Context, account: Account, id: string): Promise<void> {
  return changeGame(context, id, async (draft) => {
    const member = seatedMember(draft, account);
    if (member.confirmed) return;
    draft.amendMember(member, { confirmed: true });
    if (member.vacancy === 'missed') keepSeat(draft, member);
    await beginIfAllConfirmed(draft);
  });
}

export function declareAbsence(context: Context, account: Account, id: string, until: string | null): Promise<void> {
  return changeGame(context, id, (draft) => {
    const member = admit(draft, { account });
    if (member?.standing !== 'player') throw new Refusal('forbidden', 'Only a player can declare an absence.');
    const end = until === null ? Math.min(member.awayUntil, draft.now) : Date.parse(until);
    if (until !== null && (end <= draft.now || end > draft.now + LONGEST_ABSENCE_DAYS * DAY)) {
      throw new Refusal('invalid', `An absence must end within the next ${LONGEST_ABSENCE_DAYS} days. Choose again.`);
    }
    draft.amendMember(member, { awayUntil: end });
  });
}

export function enterGraveyard(context: Context, account: Account, id: string, spoil: boolean): Promise<void> {
  return changeGame(context, id, (draft) => {
    const member = seatedMember(draft, account);
    draft.run({ type: 'enter-graveyard', seat: member.seat });
    const isNewlySpoiled = spoil && !member.spoiled;
    if (isNewlySpoiled && !draft.sheet.hosting.allowSpoilers) {
      throw new Refusal('forbidden', 'The host allows no spoilers in this game. You may enter the graveyard without.');
    }
    draft.amendMember(member, { inGraveyard: true, spoiled: spoil || member.spoiled }, [member.account]);
    if (isNewlySpoiled && member.host === 'blind' && draft.sheet.stage !== 'over') {
      draft.amendMember(member, { host: 'sighted' });
      draft.note('take-sight', `${member.name}, a host, can now see every role.`);
    }
  });
}
