import { whyNotHost } from '../../../protocol/api/standing.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { accountNamed } from '../../accounts.ts';
import { nameKey } from '../../names.ts';
import { hostsAllowed } from '../../site.ts';
import { listedFor } from '../lobby/member-list.ts';
import { enrol } from '../lobby/membership.ts';
import { mayTakeSight } from '../lobby/offers.ts';
import type { GameChange } from '../state/change.ts';
import { hasSightedHost, type Member, memberOf } from '../state/game.ts';

/** By the name that this host is shown, so that trying others tells them nothing. */
export function memberNamed(change: GameChange, host: Member, name: string, part: 'asHost' | 'asPlayer'): Member {
  const named = listedFor(change, host).filter((each) => nameKey(each.name) === nameKey(name));
  const member = named.find((each) => each[part])?.member;
  if (!member && named[0]) {
    throw new Refusal('conflict', `${named[0].name} is not ${part === 'asHost' ? 'a host' : 'on the list'}.`);
  }
  if (!member) throw new Refusal('not-found', `Nobody named "${name}" is in this game. Check the spelling.`);
  return member;
}

function requireOwner({ info }: GameChange, host: Member): void {
  if (info.owner !== host.account) throw new Refusal('forbidden', "Only the game's main host can do this.");
}

/** A closed setup is answered alike with roles of the host's own and without. */
function dismiss(change: GameChange, host: Member): void {
  const { setup, stage } = change.info;
  change.amendMember(host, { host: null });
  if (host.host !== 'sighted' || stage === 'over' || hasSightedHost(change.info)) return;
  if (setup.closed || setup.ownRoles) {
    throw new Refusal('conflict', 'This setup needs a sighted host. First have another host take sight.');
  }
}

/** Every host starts blind. */
export async function appoint(change: GameChange, name: string, news: string): Promise<Member> {
  const account = await accountNamed(change.tx.db, name);
  if (!memberOf(change.info, account)?.host && whyNotHost(account, await hostsAllowed(change.tx.db))) {
    throw new Refusal(
      'forbidden',
      `${account.name} may not host on this site. Ask a moderator, or choose someone else.`,
    );
  }
  const member = await enrol(change, account);
  if (member.spoiled) change.note('take-sight', `${member.name}, who becomes a host, can see every role.`);
  change.amendMember(member, { host: member.host ?? (member.spoiled ? 'sighted' : 'blind') });
  change.notify([member], 'host', news, '/desk');
  return member;
}

export async function addHost(change: GameChange, host: Member, name: string): Promise<void> {
  requireOwner(change, host);
  const added = await appoint(change, name, `${host.name} has made you a co-host.`);
  if (added.host) throw new Refusal('conflict', `${added.name} is already a host.`);
  change.note('add-host', `${added.name} is now a co-host.`);
}

export function removeHost(change: GameChange, host: Member, name: string): void {
  const removed = memberNamed(change, host, name, 'asHost');
  if (removed.account !== host.account) requireOwner(change, host);
  if (removed.account === change.info.owner) {
    throw new Refusal('conflict', 'A game needs its main host. Hand it over to someone instead.');
  }
  dismiss(change, removed);
  change.note('remove-host', `${removed.name} is no longer a host.`);
}

export async function handOver(change: GameChange, host: Member, name: string): Promise<void> {
  requireOwner(change, host);
  const heir = await appoint(change, name, `${host.name} has handed the game over to you.`);
  if (heir.account === host.account) throw new Refusal('invalid', 'Name someone other than yourself.');
  change.amend({ owner: heir.account });
  dismiss(change, host);
  change.note('hand-over', `${host.name} handed the game over to ${heir.name}.`);
}

export function takeSight(change: GameChange, host: Member, reason: string): void {
  if (host.host === 'sighted') throw new Refusal('conflict', 'You can already see every role.');
  if (!mayTakeSight(change, host)) {
    throw new Refusal('forbidden', 'A sighted host cannot play. Withdraw, or be replaced, first.');
  }
  if (host.seat !== null) change.run({ type: 'enter-graveyard', seat: host.seat });
  change.amendMember(host, { host: 'sighted', knowsSecrets: true, inGraveyard: host.seat !== null });
  change.note('take-sight', `${host.name}, a host, can now see every role.`, reason);
}
