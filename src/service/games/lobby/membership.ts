import type { Account } from '../../../protocol/api/accounts.ts';
import type { Checked } from '../../../protocol/api/index.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { venueOf } from '../../../protocol/venue.ts';
import { type Context, DAY } from '../../context.ts';
import { nameKey } from '../../names.ts';
import { refuseSuspended } from '../../standing.ts';
import { keepSeat } from '../clock/prods.ts';
import { beginIfAllConfirmed, fillSeats, playersOf, seatsOnOffer } from '../play/dealing.ts';
import { admit } from '../state/access.ts';
import { isMasked, publicName } from '../state/anonymity.ts';
import type { GameChange } from '../state/change.ts';
import { hostsOf, type Member, memberOf, newMember, sightedHostsOf } from '../state/game.ts';
import { sharersOf } from '../state/hydras.ts';
import { changeGame } from '../writing/change-game.ts';
import { checkGameLimit, refuseGuest } from './creating.ts';
import { leaveHydra, withdraw } from './leaving.ts';

const LONGEST_ABSENCE_DAYS = 30;

type SignUp = Checked<'POST /games/:game/membership', 'body'>;

/** The account's membership: a spectator's, if they had none. */
export async function enrol(change: GameChange, account: Account): Promise<Member> {
  const { info, context, tx } = change;
  const known = memberOf(info, account);
  if (account.suspension && typeof known?.seat !== 'number') {
    throw new Refusal('forbidden', `${account.name} cannot join a game at present. Choose someone else.`);
  }
  if (known) return known;
  const most = context.settings.limits.membersPerGame;
  if (info.members.length >= most) throw new Refusal('too-many', `This game has ${most} members, and takes no more.`);
  if (info.members.some(({ name }) => nameKey(name) === nameKey(account.name))) {
    throw new Refusal('conflict', `An earlier account named ${account.name} was in this game, so this one cannot be.`);
  }
  if (info.stage !== 'over') await checkGameLimit(context, tx, account);
  const member = newMember(account);
  change.amend({ members: [...info.members, member] });
  return member;
}

export function refuseIfKnowsSecrets({ name, knowsSecrets }: Member): void {
  if (!knowsSecrets) return;
  throw new Refusal('forbidden', `${name} has held a seat in this game or had sight of it, and so cannot take a seat.`);
}

/** So that someone who leaves an invite-only game can still open it, and come back. */
export function keepInvited(change: GameChange, account: string): void {
  const { hosting, invited, barred } = change.info;
  if (hosting.visibility === 'public' || invited.includes(account) || barred.includes(account)) return;
  change.amend({ invited: [...invited, account] });
}

export function refuseIfBarred({ info }: GameChange, account: Account): void {
  if (!info.barred.includes(account.id)) return;
  throw new Refusal('forbidden', 'You have been taken off this game, so you cannot join it again.');
}

export function signUp(change: GameChange, member: Member, entropy: string): void {
  if (member.standing === 'player' || member.standing === 'reserve') return;
  if (change.info.stage === 'over') throw new Refusal('conflict', 'The game is over.');
  refuseIfKnowsSecrets(member);
  const { stage, members } = change.info;
  const free = stage === 'sign-ups' ? seatsOnOffer(change.info) - playersOf(change.info).length : 0;
  const others = members.filter(({ account }) => account !== member.account);
  const signUps = (change.info.signUps ?? 0) + 1;
  const signedUp: Member = { ...member, entropy, signUp: signUps, standing: free > 0 ? 'player' : 'reserve' };
  change.amend({ members: [...others, signedUp], signUps });
  const hosts = hostsOf(change.info).filter(({ account }) => account !== member.account);
  if (free === 1) change.notify(hosts, 'host', 'Every seat is taken.', '/desk');
  if (members.some(({ vacancy }) => vacancy))
    change.notify(hosts, 'host', `${publicName(change, signedUp)} offers to replace in.`, '/desk');
}

export function joinGame(context: Context, account: Account, id: string, form: SignUp): Promise<void> {
  return changeGame(context, id, async (change) => {
    admit(change, { account, invitation: form.invitation });
    refuseGuest(account);
    if (typeof memberOf(change.info, account)?.seat !== 'number') refuseSuspended(account);
    if (!venueOf(change.info).signUpsAreHere && form.as === 'player') {
      throw new Refusal('forbidden', 'This game is played on a forum. Ask its host there for a seat.');
    }
    refuseIfBarred(change, account);
    const member = await enrol(change, account);
    if (member.seat !== null) {
      if (form.as === 'spectator') throw new Refusal('conflict', 'You hold a seat. To give it up, withdraw.');
      if (member.vacancy) keepSeat(change, member);
      await beginIfAllConfirmed(change);
    } else if (form.as === 'player') {
      signUp(change, member, form.entropy);
    } else if (member.standing !== 'replaced') {
      change.amendMember(leaveHydra(change, member) ?? member, { standing: 'spectator' });
      if (change.info.stage === 'sign-ups') fillSeats(change);
    }
  });
}

export function leaveGame(context: Context, account: Account, id: string): Promise<void> {
  return changeGame(context, id, (change) => {
    const member = admit(change, { account });
    if (change.info.kind === 'practice') throw new Refusal('conflict', 'Just leave it: a practice game soon expires.');
    if (!member) return;
    keepInvited(change, account.id);
    withdraw(change, member, 'They asked to leave.');
  });
}

function seatedMember(change: GameChange, account: Account): Member & { seat: number } {
  const member = admit(change, { account });
  if (!member || member.seat === null) throw new Refusal('forbidden', 'You hold no seat in this game.');
  return { ...member, seat: member.seat };
}

export function confirmRole(context: Context, account: Account, id: string): Promise<void> {
  return changeGame(context, id, async (change) => {
    const member = seatedMember(change, account);
    if (member.confirmed) return;
    change.amendMember(member, { confirmed: true });
    if (member.vacancy === 'missed') keepSeat(change, member);
    await beginIfAllConfirmed(change);
  });
}

export function declareAbsence(context: Context, account: Account, id: string, until: string | null): Promise<void> {
  return changeGame(context, id, (change) => {
    const member = admit(change, { account });
    if (member?.standing !== 'player') throw new Refusal('forbidden', 'Only a player can declare an absence.');
    const end = until === null ? Math.min(member.awayUntil, change.now) : Date.parse(until);
    if (until !== null && (end <= change.now || end > change.now + LONGEST_ABSENCE_DAYS * DAY)) {
      throw new Refusal('invalid', `An absence must end within the next ${LONGEST_ABSENCE_DAYS} days. Choose again.`);
    }
    const told = [...sharersOf(change.info, member), ...sightedHostsOf(change.info)].map((each) => each.account);
    change.amendMember(member, { awayUntil: end }, isMasked(change.info) ? told : 'all');
  });
}

export function enterGraveyard(context: Context, account: Account, id: string, spoil: boolean): Promise<void> {
  return changeGame(context, id, (change) => {
    const member = seatedMember(change, account);
    change.run({ type: 'enter-graveyard', seat: member.seat });
    const isNewlySpoiled = spoil && !member.spoiled;
    if (isNewlySpoiled && !change.info.hosting.allowSpoilers) {
      throw new Refusal('forbidden', 'The host allows no spoilers in this game. You may enter the graveyard without.');
    }
    change.amendMember(member, { inGraveyard: true, spoiled: spoil || member.spoiled }, [member.account]);
    if (isNewlySpoiled && member.host === 'blind' && change.info.stage !== 'over') {
      change.amendMember(member, { host: 'sighted' });
      change.note('take-sight', `${member.name}, a host, can now see every role.`);
    }
  });
}
