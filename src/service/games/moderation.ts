import { hostFeed, THREAD } from '../../protocol/feeds.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { erasePost } from '../../store/posts.ts';
import { accountNamed } from '../accounts.ts';
import { replaceListed } from '../relay/roster.ts';
import type { Draft } from './draft.ts';
import type { Member } from './game.ts';
import { memberNamed } from './hosts.ts';
import { enrol, refuseIfKnowsSecrets, release } from './membership.ts';
import { followersOf } from './phases.ts';
import { postOfRow } from './post-rows.ts';
import { callForReplacement } from './prods.ts';
import { storable } from './speech.ts';

function holderOf({ sheet }: Draft, seat: SeatId): Member {
  const member = sheet.members.find((each) => each.seat === seat);
  if (!member) throw new Refusal('invalid', `There is no seat ${seat} in this game.`);
  return member;
}

export function livingHolderOf(draft: Draft, seat: SeatId): Member {
  const member = holderOf(draft, seat);
  if (draft.play.table.seats[seat]?.death) throw new Refusal('conflict', `${member.name} is dead.`);
  return member;
}

/** Once the roles are dealt, the seat stays until a replacement or a redeal. */
export function removeSignUp(draft: Draft, name: string, reason: string): void {
  const member = memberNamed(draft, name);
  if (member.seat !== null && draft.sheet.stage !== 'confirming') {
    throw new Refusal('conflict', `${member.name} holds a seat. Replace or modkill them instead.`);
  }
  if (!member.host) draft.amend({ barred: [...draft.sheet.barred, member.account] });
  draft.note('remove-sign-up', `The host took ${member.name} off the list.`, reason);
  draft.notify([member], 'host', 'The host has taken you off the list.');
  if (member.seat === null) release(draft, member);
  else callForReplacement(draft, member, 'leaving', reason);
}

export async function replacePlayer(draft: Draft, seat: SeatId, name: string, reason: string): Promise<void> {
  const old = livingHolderOf(draft, seat);
  if (draft.sheet.relay) return replaceListed(draft, seat, name, reason);
  const heir = await enrol(draft, await accountNamed(draft.tx.db, name));
  refuseIfKnowsSecrets(heir);
  draft.amendMember(old, { seat: null, standing: 'replaced', vacancy: null, muted: false, awayUntil: 0 });
  draft.amendMember(heir, {
    seat,
    standing: 'player',
    confirmed: draft.sheet.stage === 'playing',
    knowsSecrets: true,
    seatedAt: draft.now,
    earlierQuestions: draft.counters.feeds[hostFeed(seat)] ?? 0,
  });
  draft.run({ type: 'replace', seat, name: heir.name, reason });
  draft.notify([heir], 'host', `You replace ${old.name}. Read your role and your PMs.`, '/private');
  draft.notify([old], 'host', `${heir.name} has replaced you.`);
}

export function warn(draft: Draft, seat: SeatId, reason: string): void {
  const member = holderOf(draft, seat);
  draft.note('warn', `${member.name} is warned.`, reason);
  draft.notify([member], 'host', 'The host has warned you.', `#post-${draft.counters.feeds[THREAD]}`);
}

export function mute(draft: Draft, seat: SeatId, muted: boolean, reason: string): void {
  const member = holderOf(draft, seat);
  if (member.muted === muted) throw new Refusal('conflict', `${member.name} is ${muted ? 'already' : 'not'} muted.`);
  draft.amendMember(member, { muted });
  draft.note('mute', `${member.name} is ${muted ? 'muted' : 'no longer muted'}.`, reason);
  draft.notify([member], 'host', muted ? 'The host has muted you.' : 'You may post again.');
}

/** The post keeps its place and its author, and any vote in it stands. */
export async function removePost(draft: Draft, number: number, reason: string): Promise<void> {
  const exists = number < draft.nextNumber(THREAD);
  const why = reason || 'No reason given.';
  const row = exists && (await erasePost(draft.tx.db, { game: draft.id, feed: THREAD }, number, why));
  if (!row) throw new Refusal('invalid', `#${number} is not a post by a person, or is already removed.`);
  draft.events.push({ type: 'post', feed: THREAD, post: postOfRow(row) });
  draft.stale = 'all';
  draft.note('remove-post', `The host removed post #${number}, by ${row.author}.`, reason);
}

export function announce(draft: Draft, host: Member, text: string): void {
  const said = { kind: 'announcement', author: host.name, seat: null, text: storable(text), notice: null } as const;
  const { number } = draft.addPost(THREAD, said);
  const others = followersOf(draft).filter(({ account }) => account !== host.account);
  draft.notify(others, 'host', `${host.name} has made an announcement.`, `#post-${number}`);
}
