import { Refusal } from '../../protocol/refusal.ts';
import { accountNamed } from '../accounts.ts';
import { nameKey } from '../names.ts';
import type { Draft } from './draft.ts';
import { isPlaying, type Member } from './game.ts';
import { enrol } from './membership.ts';

export function memberNamed({ sheet }: Draft, name: string): Member {
  const member = sheet.members.find((each) => nameKey(each.name) === nameKey(name));
  if (!member) throw new Refusal('not-found', `Nobody named "${name}" is in this game. Check the spelling.`);
  return member;
}

function requireOwner({ sheet }: Draft, host: Member): void {
  if (sheet.owner !== host.account) throw new Refusal('forbidden', "Only the game's main host can do this.");
}

/** Every host starts blind. */
async function appoint(draft: Draft, name: string, news: string): Promise<Member> {
  const member = await enrol(draft, await accountNamed(draft.tx.db, name));
  if (member.spoiled) draft.note('take-sight', `${member.name}, who becomes a host, can see every role.`);
  draft.amendMember(member, { host: member.host ?? (member.spoiled ? 'sighted' : 'blind') });
  draft.notify([member], 'host', news, '/desk');
  return member;
}

export async function addHost(draft: Draft, host: Member, name: string): Promise<void> {
  requireOwner(draft, host);
  const added = await appoint(draft, name, `${host.name} has made you a co-host.`);
  if (added.host) throw new Refusal('conflict', `${added.name} is already a host.`);
  draft.note('add-host', `${added.name} is now a co-host.`);
}

export function removeHost(draft: Draft, host: Member, name: string): void {
  const removed = memberNamed(draft, name);
  if (!removed.host) throw new Refusal('conflict', `${removed.name} is not a host.`);
  if (removed.account !== host.account) requireOwner(draft, host);
  if (removed.account === draft.sheet.owner) {
    throw new Refusal('conflict', 'A game needs its main host. Hand it over to someone instead.');
  }
  draft.amendMember(removed, { host: null });
  draft.note('remove-host', `${removed.name} is no longer a host.`);
}

export async function handOver(draft: Draft, host: Member, name: string): Promise<void> {
  requireOwner(draft, host);
  const heir = await appoint(draft, name, `${host.name} has handed the game over to you.`);
  if (heir.account === host.account) throw new Refusal('invalid', 'Name someone other than yourself.');
  draft.amend({ owner: heir.account });
  draft.amendMember(host, { host: null });
  draft.note('hand-over', `${host.name} handed the game over to ${heir.name}.`);
}

export function takeSight(draft: Draft, host: Member, reason: string): void {
  if (host.host === 'sighted') throw new Refusal('conflict', 'You can already see every role.');
  if (isPlaying(draft, host) || (host.seat === null && ['player', 'reserve'].includes(host.standing))) {
    throw new Refusal('forbidden', 'A sighted host cannot play. Withdraw, or be replaced, first.');
  }
  if (host.seat !== null) draft.run({ type: 'enter-graveyard', seat: host.seat });
  draft.amendMember(host, { host: 'sighted', knowsSecrets: true, inGraveyard: host.seat !== null });
  draft.note('take-sight', `${host.name}, a host, can now see every role.`, reason);
}
