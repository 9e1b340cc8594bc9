import { hostFeed, THREAD } from '../../../protocol/feeds.ts';
import { imagesNamedIn } from '../../../protocol/images.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import { addUses } from '../../../store/images.ts';
import { accountNamed } from '../../accounts.ts';
import { storable } from '../../storable.ts';
import { isHeld } from '../clock/clock.ts';
import { callForReplacement } from '../clock/prods.ts';
import { enrol, keepInvited, refuseIfKnowsSecrets, release } from '../lobby/membership.ts';
import { advance } from '../play/phases.ts';
import type { GameChange } from '../state/change.ts';
import { followersOf, type Member, nameInGame } from '../state/game.ts';
import { hooksOf } from '../state/venue.ts';
import { memberNamed } from './hosts.ts';

function holderOf({ info }: GameChange, seat: SeatId): Member {
  const member = info.members.find((each) => each.seat === seat);
  if (!member) throw new Refusal('invalid', `There is no seat ${seat} in this game.`);
  return member;
}

export function livingHolderOf(change: GameChange, seat: SeatId): Member {
  const member = holderOf(change, seat);
  if (change.play.table.seats[seat]?.death) throw new Refusal('conflict', `${nameInGame(change, member)} is dead.`);
  return member;
}

/** Once the roles are dealt, the seat stays until a replacement or a redeal. */
export function removeSignUp(change: GameChange, name: string, reason: string, bar: boolean): void {
  const member = memberNamed(change, name);
  if (member.seat !== null && change.info.stage !== 'confirming') {
    throw new Refusal('conflict', `${member.name} holds a seat. Replace or modkill them instead.`);
  }
  const isBarred = bar && !member.host;
  const others = (accounts: readonly string[]): string[] => accounts.filter((account) => account !== member.account);
  const { barred, invited } = change.info;
  if (isBarred) change.amend({ barred: [...others(barred), member.account], invited: others(invited) });
  else keepInvited(change, member.account);
  change.note('remove-sign-up', `The host took ${member.name} off the list.`, reason);
  change.notify(
    [member],
    'host',
    `The host has taken you off the list. You ${isBarred || (member.seat === null && member.knowsSecrets) ? 'cannot' : 'may'} sign up again.`,
  );
  if (member.seat === null) release(change, member);
  else callForReplacement(change, member, 'leaving', reason);
}

export async function readmit(change: GameChange, name: string): Promise<void> {
  const { id, name: known } = await accountNamed(change.tx.db, name);
  const { barred } = change.info;
  if (!barred.includes(id)) throw new Refusal('conflict', `${known} is not barred from this game.`);
  change.amend({ barred: barred.filter((account) => account !== id) });
  keepInvited(change, id);
  change.note('readmit', `${known} may sign up again.`);
  change.notify([{ account: id }], 'host', 'The host has let you back in. You may sign up again.');
}

export async function replacePlayer(change: GameChange, seat: SeatId, name: string, reason: string): Promise<void> {
  livingHolderOf(change, seat);
  const { replace } = hooksOf(change.context, change);
  if (replace) return replace(change, seat, name, reason);
  seatMember(change, seat, await enrol(change, await accountNamed(change.tx.db, name)), reason);
}

export function seatMember(change: GameChange, seat: SeatId, heir: Member, reason: string): void {
  const old = livingHolderOf(change, seat);
  refuseIfKnowsSecrets(heir);
  change.amendMember(old, { seat: null, standing: 'replaced', vacancy: null, muted: false, awayUntil: 0 });
  change.amendMember(heir, {
    seat,
    standing: 'player',
    confirmed: change.info.stage === 'playing',
    knowsSecrets: true,
    seatedAt: change.now,
    earlierQuestions: change.counters.feeds[hostFeed(seat)] ?? 0,
  });
  const seatName = nameInGame(change, old);
  change.run({ type: 'replace', seat, name: change.info.hosting.seatNames ? seatName : heir.name, reason });
  change.notify([heir], 'host', `You replace ${seatName}. Read your role and your PMs.`, '/private');
  change.notify([old], 'host', `${heir.name} has replaced you.`);
}

export function warn(change: GameChange, seat: SeatId, reason: string): void {
  const member = holderOf(change, seat);
  change.note('warn', `${nameInGame(change, member)} is warned.`, reason);
  change.notify([member], 'host', 'The host has warned you.', `#post-${change.counters.feeds[THREAD]}`);
}

export function mute(change: GameChange, seat: SeatId, muted: boolean, reason: string): void {
  const member = holderOf(change, seat);
  if (member.muted === muted)
    throw new Refusal('conflict', `${nameInGame(change, member)} is ${muted ? 'already' : 'not'} muted.`);
  // Silence while muted is not held against them.
  change.amendMember(member, { muted, seatedAt: change.now });
  change.note('mute', `${nameInGame(change, member)} is ${muted ? 'muted' : 'no longer muted'}.`, reason);
  change.notify([member], 'host', muted ? 'The host has muted you.' : 'You may post again.');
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
  change.notify([holderOf(change, seat)], 'host', 'The host has modkilled you.', page);
}

export async function announce(change: GameChange, host: Member, text: string): Promise<void> {
  const said = { kind: 'announcement', author: host.name, seat: null, text: storable(text), notice: null } as const;
  const { number } = change.addPost(THREAD, said);
  const others = followersOf(change.info).filter(({ account }) => account !== host.account);
  change.notify(others, 'host', `${host.name} has made an announcement.`, `#post-${number}`);
  await addUses(change.tx.db, { game: change.id, feed: THREAD, post: number }, host.account, imagesNamedIn(text));
}
