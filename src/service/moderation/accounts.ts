import { Refusal } from '../../protocol/refusal.ts';
import { counted } from '../../protocol/wording.ts';
import { type AccountRow, setSiteValue, updateAccount } from '../../store/accounts.ts';
import { removeAvatar } from '../../store/images.ts';
import { deleteRowsOf } from '../../store/notifications.ts';
import type { Tx } from '../../store/transaction.ts';
import { fillLookAlikeKeys, keysOfFreeName, rowNamed } from '../accounts.ts';
import { DAY } from '../context.ts';
import { acceptableName } from '../names.ts';
import { shutEveryoneOut } from '../profile/account-care.ts';
import { type Act, type Deed, log } from './deed.ts';
import { tell } from './telling.ts';

/** `logged` goes in the log, and `told` to the account. */
type Measure = { change: Partial<AccountRow>; logged: string; told?: string };

function requireRank({ moderator }: Deed, target: AccountRow): void {
  if (target.admin) throw new Refusal('forbidden', "The site's admin cannot be moderated.");
  if (target.moderator && !moderator.admin) throw new Refusal('forbidden', 'Only the admin can act on a moderator.');
}

function takeMeasure(
  deed: Deed,
  name: string,
  decide: (target: AccountRow, tx: Tx) => Measure | Promise<Measure>,
): Promise<void> {
  const { context, reason } = deed;
  return context.store.write(async (tx) => {
    await tx.lock('registration');
    const target = await rowNamed(tx.db, name);
    requireRank(deed, target);
    const { change, logged, told } = await decide(target, tx);
    await updateAccount(tx.db, target.id, change);
    if (told) await tell(context, tx, [target.id], reason ? `${told} Reason: ${reason}` : told, '/account');
    await log(deed, tx, logged);
  });
}

/** The old name still signs in, since its owner may not have heard, and nobody else can take it. */
export async function rename(deed: Deed, { name, to }: Act<'rename'>): Promise<void> {
  const chosen = acceptableName(to);
  await fillLookAlikeKeys(deed.context);
  await takeMeasure(deed, name, async (target, tx) => {
    const keys = await keysOfFreeName(tx.db, chosen, target.id);
    return {
      change: { name: chosen, ...keys, formerKey: keys.nameKey === target.nameKey ? target.formerKey : target.nameKey },
      logged: `Renamed ${target.name} to ${chosen}.`,
      told: `A moderator has changed your name to ${chosen}.`,
    };
  });
}

export function clearProfile(deed: Deed, { name }: Act<'clear-profile'>): Promise<void> {
  return takeMeasure(deed, name, async (target, tx) => {
    await removeAvatar(tx.db, target.id);
    return {
      change: { pronouns: null },
      logged: `Cleared the profile of ${target.name}.`,
      told: 'A moderator has cleared your profile.',
    };
  });
}

export function suspend(deed: Deed, { name, days }: Act<'suspend'>): Promise<void> {
  return takeMeasure(deed, name, (target) => {
    if (target.suspendedFor !== null && target.suspendedUntil === null) {
      throw new Refusal('conflict', `${target.name} is banned. Reinstate them first, if a suspension is enough.`);
    }
    return {
      change: { suspendedFor: deed.reason, suspendedUntil: deed.context.clock.now() + days * DAY, moderator: null },
      logged: `Suspended ${target.name} for ${counted(days, 'day')}.`,
      told: `A moderator has suspended your account for ${counted(days, 'day')}.`,
    };
  });
}

export function ban(deed: Deed, { name }: Act<'ban'>): Promise<void> {
  return takeMeasure(deed, name, async (target, tx) => {
    await shutEveryoneOut(tx, target.id);
    await deleteRowsOf(tx.db, 'outbox', target.id);
    return {
      change: { suspendedFor: deed.reason, suspendedUntil: null, moderator: null },
      logged: `Banned ${target.name}.`,
    };
  });
}

export function reinstate(deed: Deed, { name }: Act<'reinstate'>): Promise<void> {
  return takeMeasure(deed, name, (target) => {
    if (target.suspendedFor === null) throw new Refusal('conflict', `${target.name} is neither suspended nor banned.`);
    return {
      change: { suspendedFor: null, suspendedUntil: null },
      logged: `Reinstated ${target.name}.`,
      told: 'A moderator has reinstated your account.',
    };
  });
}

export function setHosting(deed: Deed, { name, hosting }: Act<'set-hosting'>): Promise<void> {
  const now = { approved: 'approved to host', barred: 'barred from hosting' };
  const state = hosting ? now[hosting] : "under the site's rule on who may host";
  return takeMeasure(deed, name, (target) => ({
    change: { hosting },
    logged: `${target.name} is now ${state}.`,
    told: `You are now ${state}.`,
  }));
}

export function setModerator(deed: Deed, { name, moderator }: Act<'set-moderator'>): Promise<void> {
  if (!deed.moderator.admin) throw new Refusal('forbidden', "Only the site's admin can do this.");
  const state = moderator ? 'now a moderator' : 'no longer a moderator';
  return takeMeasure(deed, name, (target) => {
    if (moderator && target.suspendedFor !== null) {
      throw new Refusal('conflict', `${target.name} is suspended or banned. Reinstate them first.`);
    }
    return {
      change: { moderator: moderator ? 1 : null },
      logged: `${target.name} is ${state}.`,
      told: `You are ${state}.`,
    };
  });
}

export function limitHosts(deed: Deed, { hosts }: Act<'limit-hosts'>): Promise<void> {
  return deed.context.store.write(async (tx) => {
    await setSiteValue(tx.db, 'hosts', hosts);
    await log(deed, tx, hosts === 'anyone' ? 'Let anyone host.' : 'Kept hosting to approved accounts.');
  });
}
