import { hostFeed, THREAD } from '../../../protocol/feeds.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import { erasePost } from '../../../store/posts.ts';
import { accountNamed } from '../../accounts.ts';
import { callForReplacement } from '../clock/prods.ts';
import { enrol, refuseIfKnowsSecrets, release } from '../lobby/membership.ts';
import { followersOf } from '../play/phases.ts';
import { postOfRow } from '../posts/post-rows.ts';
import { storable } from '../posts/speech.ts';
import type { GameChange } from '../state/change.ts';
import type { Member } from '../state/game.ts';
import { hooksOf } from '../state/venue.ts';
import { memberNamed } from './hosts.ts';

function holderOf({ info }: GameChange, seat: SeatId): Member {
  const member = info.members.find((each) => each.seat === seat);
  if (!member) throw new Refusal('invalid', `There is no seat ${seat} in this game.`);
  return member;
}

export function livingHolderOf(change: GameChange, seat: SeatId): Member {
  const member = holderOf(change, seat);
  if (change.play.table.seats[seat]?.death) throw new Refusal('conflict', `${member.name} is dead.`);
  return member;
}

/** Once the roles are dealt, the seat stays until a replacement or a redeal. */
export function removeSignUp(change: GameChange, name: string, reason: string): void {
  const member = memberNamed(change, name);
  if (member.seat !== null && change.info.stage !== 'confirming') {
    throw new Refusal('conflict', `${member.name} holds a seat. Replace or modkill them instead.`);
  }
  if (!member.host) change.amend({ barred: [...change.info.barred, member.account] });
  change.note('remove-sign-up', `The host took ${member.name} off the list.`, reason);
  change.notify([member], 'host', 'The host has taken you off the list.');
  if (member.seat === null) release(change, member);
  else callForReplacement(change, member, 'leaving', reason);
}

export async function replacePlayer(change: GameChange, seat: SeatId, name: string, reason: string): Promise<void> {
  const old = livingHolderOf(change, seat);
  const { replace } = hooksOf(change.context, change);
  if (replace) return replace(change, seat, name, reason);
  const heir = await enrol(change, await accountNamed(change.tx.db, name));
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
  change.run({ type: 'replace', seat, name: heir.name, reason });
  change.notify([heir], 'host', `You replace ${old.name}. Read your role and your PMs.`, '/private');
  change.notify([old], 'host', `${heir.name} has replaced you.`);
}

export function warn(change: GameChange, seat: SeatId, reason: string): void {
  const member = holderOf(change, seat);
  change.note('warn', `${member.name} is warned.`, reason);
  change.notify([member], 'host', 'The host has warned you.', `#post-${change.counters.feeds[THREAD]}`);
}

export function mute(change: GameChange, seat: SeatId, muted: boolean, reason: string): void {
  const member = holderOf(change, seat);
  if (member.muted === muted) throw new Refusal('conflict', `${member.name} is ${muted ? 'already' : 'not'} muted.`);
  change.amendMember(member, { muted });
  change.note('mute', `${member.name} is ${muted ? 'muted' : 'no longer muted'}.`, reason);
  change.notify([member], 'host', muted ? 'The host has muted you.' : 'You may post again.');
}

/** The post keeps its place and its author, and any vote in it stands. */
export async function removePost(change: GameChange, number: number, reason: string): Promise<void> {
  const exists = number < change.nextNumber(THREAD);
  const why = reason || 'No reason given.';
  const row = exists && (await erasePost(change.tx.db, { game: change.id, feed: THREAD }, number, why));
  if (!row) throw new Refusal('invalid', `#${number} is not a post by a person, or is already removed.`);
  change.events.push({ type: 'post', feed: THREAD, post: postOfRow(row) });
  change.stale = 'all';
  change.note('remove-post', `The host removed post #${number}, by ${row.author}.`, reason);
}

export function announce(change: GameChange, host: Member, text: string): void {
  const said = { kind: 'announcement', author: host.name, seat: null, text: storable(text), notice: null } as const;
  const { number } = change.addPost(THREAD, said);
  const others = followersOf(change).filter(({ account }) => account !== host.account);
  change.notify(others, 'host', `${host.name} has made an announcement.`, `#post-${number}`);
}
