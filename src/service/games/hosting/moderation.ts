import { hostFeed, THREAD } from '../../../protocol/feeds.ts';
import { imagesNamedIn } from '../../../protocol/images.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import { addUses } from '../../../store/images.ts';
import { accountNamed } from '../../accounts.ts';
import { nameKey } from '../../names.ts';
import { storable } from '../../storable.ts';
import { isHeld } from '../clock/clock.ts';
import { callForReplacement } from '../clock/prods.ts';
import { release } from '../lobby/leaving.ts';
import { listedFor } from '../lobby/member-list.ts';
import { enrol, keepInvited, refuseIfKnowsSecrets } from '../lobby/membership.ts';
import { forgetActivity } from '../play/aliases.ts';
import { advance } from '../play/phases.ts';
import { isMasked, knowsWhoIsWho, publicName } from '../state/anonymity.ts';
import type { GameChange } from '../state/change.ts';
import { followersOf, formerPlace, type Member, nameInGame } from '../state/game.ts';
import { sharersOf } from '../state/hydras.ts';
import { hooksOf } from '../state/venue.ts';
import { memberNamed } from './hosts.ts';

function holderOf({ info }: GameChange, seat: SeatId): Member {
  const member = info.members.find((each) => each.seat === seat && !each.partnerOf);
  if (!member) throw new Refusal('invalid', `There is no seat ${seat} in this game.`);
  return member;
}

export function livingHolderOf(change: GameChange, seat: SeatId): Member {
  const member = holderOf(change, seat);
  if (change.play.table.seats[seat]?.death) throw new Refusal('conflict', `${nameInGame(change, member)} is dead.`);
  return member;
}

/** Once the roles are dealt, the seat stays until a replacement or a redeal. */
export function removeSignUp(change: GameChange, host: Member, name: string, reason: string, bar: boolean): void {
  const member = memberNamed(change, host, name, 'asPlayer');
  const shown = publicName(change, member);
  if (member.seat !== null && change.info.stage !== 'confirming') {
    throw new Refusal('conflict', `${shown} holds a seat. Replace or modkill them instead.`);
  }
  const isBarred = bar && !member.host;
  const others = (accounts: readonly string[]): string[] => accounts.filter((account) => account !== member.account);
  const { barred, invited } = change.info;
  if (isBarred) change.amend({ barred: [...others(barred), member.account], invited: others(invited) });
  else keepInvited(change, member.account);
  change.note('remove-sign-up', `The host took ${shown} off the list.`, reason);
  change.notify(
    sharersOf(change.info, member),
    'host',
    `The host has taken you off the list. You ${isBarred || (member.seat === null && member.knowsSecrets) ? 'cannot' : 'may'} sign up again.`,
  );
  if (member.seat === null) release(change, member);
  else callForReplacement(change, member, 'leaving', reason);
}

export async function readmit(change: GameChange, host: Member, name: string): Promise<void> {
  if (!knowsWhoIsWho(change.info, host)) {
    throw new Refusal(
      'forbidden',
      'In an anonymous game, only a sighted host can see who is barred. Take sight first.',
    );
  }
  const { id, name: known } = await accountNamed(change.tx.db, name);
  const { barred } = change.info;
  if (!barred.includes(id)) throw new Refusal('conflict', `${known} is not barred from this game.`);
  change.amend({ barred: barred.filter((account) => account !== id) });
  keepInvited(change, id);
  change.note('readmit', `${isMasked(change.info) ? 'Somebody who was barred' : known} may sign up again.`);
  change.notify([{ account: id }], 'host', 'The host has let you back in. You may sign up again.');
}

/** A blind host who named an account would know whose alias it became. */
async function unknownReserve(change: GameChange, host: Member, name: string): Promise<Member> {
  const reserve = listedFor(change, host).find(
    (each) => each.asPlayer && each.member.standing === 'reserve' && nameKey(each.name) === nameKey(name),
  );
  if (!reserve) {
    throw new Refusal(
      'invalid',
      'In an anonymous game a blind host picks from the reserve list, such as "Sign-up 9". Ask the newcomer to join it.',
    );
  }
  return enrol(change, { ...(await accountNamed(change.tx.db, reserve.member.name)), name: reserve.name });
}

export async function replacePlayer(
  change: GameChange,
  host: Member,
  seat: SeatId,
  name: string,
  reason: string,
): Promise<void> {
  livingHolderOf(change, seat);
  const { replace } = hooksOf(change.context, change);
  if (replace) return replace(change, seat, name, reason);
  const heir = knowsWhoIsWho(change.info, host)
    ? await enrol(change, await accountNamed(change.tx.db, name))
    : await unknownReserve(change, host, name);
  seatMember(change, seat, sharersOf(change.info, heir)[0] ?? heir, reason);
}

export function seatMember(change: GameChange, seat: SeatId, heir: Member, reason: string): void {
  const old = livingHolderOf(change, seat);
  const { anonymous } = change.info.hosting;
  const [leavers, heirs] = [sharersOf(change.info, old), sharersOf(change.info, heir)];
  refuseIfKnowsSecrets({ ...heir, name: publicName(change, heir) });
  forgetActivity(change, heir);
  const former = formerPlace(change, old);
  change.amendMember(old, { seat: null, standing: 'replaced', vacancy: null, muted: false, awayUntil: 0, former });
  change.amendMember(heir, {
    seat,
    standing: 'player',
    confirmed: change.info.stage === 'playing',
    knowsSecrets: true,
    seatedAt: change.now,
    replacements: (old.replacements ?? 0) + 1,
    earlierQuestions: change.counters.feeds[hostFeed(seat)] ?? 0,
  });
  const seatName = nameInGame(change, old);
  change.run({ type: 'replace', seat, name: anonymous ? seatName : heir.name, reason });
  change.notify(heirs, 'host', `You replace ${seatName}. Read your role and your PMs.`, '/private');
  change.notify(leavers, 'host', `${anonymous ? 'A new player' : heir.name} has replaced you.`);
}

export function warn(change: GameChange, seat: SeatId, reason: string): void {
  const member = holderOf(change, seat);
  change.note('warn', `${nameInGame(change, member)} is warned.`, reason);
  change.notify(
    sharersOf(change.info, member),
    'host',
    'The host has warned you.',
    `#post-${change.counters.feeds[THREAD]}`,
  );
}

export function mute(change: GameChange, seat: SeatId, muted: boolean, reason: string): void {
  const member = holderOf(change, seat);
  if (member.muted === muted)
    throw new Refusal('conflict', `${nameInGame(change, member)} is ${muted ? 'already' : 'not'} muted.`);
  // Silence while muted is not held against them.
  change.amendMember(member, { muted, seatedAt: change.now });
  change.note('mute', `${nameInGame(change, member)} is ${muted ? 'muted' : 'no longer muted'}.`, reason);
  change.notify(sharersOf(change.info, member), 'host', muted ? 'The host has muted you.' : 'You may post again.');
}

export async function modkill(change: GameChange, seat: SeatId, reason: string): Promise<void> {
  const { counts, phase } = change.play.table;
  const isOver = isHeld(change) || change.info.clock.awaitsPosts;
  if (isOver && counts.some(({ ballot }) => ballot.clearedByDeath)) {
    throw new Refusal(
      'conflict',
      `${phase?.label} has closed, and a death now would clear its votes. Modkill once its result is published.`,
    );
  }
  const page = `#post-${change.nextNumber(THREAD)}`;
  await advance(change, { type: 'modkill', seat, reason });
  change.notify(sharersOf(change.info, holderOf(change, seat)), 'host', 'The host has modkilled you.', page);
}

export async function announce(change: GameChange, host: Member, text: string): Promise<void> {
  const said = { kind: 'announcement', author: host.name, seat: null, text: storable(text), notice: null } as const;
  const { number } = change.addPost(THREAD, said);
  const others = followersOf(change.info).filter(({ account }) => account !== host.account);
  change.notify(others, 'host', `${host.name} has made an announcement.`, `#post-${number}`);
  await addUses(change.tx.db, { game: change.id, feed: THREAD, post: number }, host.account, imagesNamedIn(text));
}
