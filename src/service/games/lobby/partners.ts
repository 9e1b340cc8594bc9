import type { Account } from '../../../protocol/api/accounts.ts';
import type { Game as GamePicture } from '../../../protocol/api/games.ts';
import type { Checked } from '../../../protocol/api/index.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { venueOf } from '../../../protocol/venue.ts';
import { accountNamed } from '../../accounts.ts';
import type { Context } from '../../context.ts';
import { nameKey } from '../../names.ts';
import { refuseSuspended } from '../../standing.ts';
import { admit } from '../state/access.ts';
import type { GameChange } from '../state/change.ts';
import { type GameInfo, type Member, memberOf } from '../state/game.ts';
import { sharersOf } from '../state/hydras.ts';
import { changeGame } from '../writing/change-game.ts';
import { refuseGuest } from './creating.ts';
import { enrol, keepInvited, refuseIfBarred, refuseIfKnowsSecrets } from './membership.ts';

type Request = Checked<'POST /games/:game/hydra', 'body'>;

const isSignedUp = ({ standing }: Member): boolean => standing === 'player' || standing === 'reserve';

/** Nobody joins a seat that already has its role: that is a replacement, and the host's to make. */
function whyNoPartner(info: GameInfo, member: Member | undefined): string | null {
  if (!member || !isSignedUp(member)) return 'Sign up first, and then invite a partner.';
  if (member.seat !== null || info.stage === 'over') return 'A seat can be shared only before it is dealt its role.';
  if (info.hosting.hydras === false || !venueOf(info).signUpsAreHere) return 'This game allows no shared seats.';
  return sharersOf(info, member).length > 1 ? 'A seat is shared by two at most.' : null;
}

function invitersOf(info: GameInfo, account: Account): Member[] {
  return info.members.filter((member) => member.invitee?.account === account.id && !whyNoPartner(info, member));
}

export function hydraFor(info: GameInfo, account: Account | null): GamePicture['hydra'] {
  if (!account) return undefined;
  const member = memberOf(info, account);
  const mayInvite = !whyNoPartner(info, member);
  const invitedBy = invitersOf(info, account).map(({ name }) => name);
  if (!mayInvite && invitedBy.length === 0) return undefined;
  return { mayInvite, invited: (mayInvite && member?.invitee?.name) || null, invitedBy };
}

function setInvitee(change: GameChange, member: Member, invitee: Member['invitee']): void {
  const concerned = [member, member.invitee, invitee].flatMap((each) => each?.account ?? []);
  change.amendMember(member, { invitee }, concerned);
}

/** The answer is the same whether or not the other is in the game, which may be a secret. */
async function invite(change: GameChange, member: Member | undefined, name: string): Promise<void> {
  const fault = whyNoPartner(change.info, member);
  if (!member || fault) throw new Refusal('conflict', fault ?? '');
  const invitee = await accountNamed(change.tx.db, name);
  if (invitee.id === member.account) throw new Refusal('invalid', 'Name someone other than yourself.');
  if (invitee.id === member.invitee?.account) return;
  setInvitee(change, member, { account: invitee.id, name: invitee.name });
  keepInvited(change, invitee.id);
  change.notify([{ account: invitee.id }], 'host', `${member.name} invites you to share a seat.`, '/players');
}

async function accept(change: GameChange, account: Account, head: Member): Promise<void> {
  refuseGuest(account);
  refuseSuspended(account);
  refuseIfBarred(change, account);
  const member = await enrol(change, account);
  if (isSignedUp(member)) throw new Refusal('conflict', 'You have a place of your own. Withdraw from it first.');
  refuseIfKnowsSecrets(member);
  const { standing, awayUntil, knowsSecrets } = head;
  setInvitee(change, head, undefined);
  change.amendMember(member, { partnerOf: head.account, standing, awayUntil, knowsSecrets });
  change.notify([head], 'host', `${account.name} now shares your place.`, '/players');
}

export function arrangeHydra(context: Context, account: Account, id: string, request: Request): Promise<void> {
  return changeGame(context, id, async (change) => {
    const member = admit(change, { account });
    if (request.action === 'invite') {
      refuseSuspended(account);
      return invite(change, member, request.name);
    }
    if (request.action === 'cancel') return member?.invitee && setInvitee(change, member, undefined);
    const head = invitersOf(change.info, account).find(({ name }) => nameKey(name) === nameKey(request.name));
    if (!head) throw new Refusal('conflict', `No invitation from ${request.name} is open. It ends with the deal.`);
    if (request.action === 'accept') return accept(change, account, head);
    setInvitee(change, head, undefined);
    change.notify([head], 'host', `${account.name} has declined to share your place.`, '/players');
  });
}
