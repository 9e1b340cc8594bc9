import type { Account } from '../../protocol/api/accounts.ts';
import type { Checked } from '../../protocol/api/index.ts';
import type { Profile } from '../../protocol/api/people.ts';
import { updateAccount } from '../../store/accounts.ts';
import { avatarOf } from '../../store/images.ts';
import { rowNamed } from '../accounts.ts';
import { type Context, isoTime } from '../context.ts';
import { checkZone } from '../games/clock/time-of-day.ts';
import { refuseGuest } from '../games/lobby/creating.ts';
import { plainLine } from '../names.ts';
import { refuseSuspended } from '../standing.ts';
import { recordOf } from './record.ts';

/** It says nothing of a suspension or ban, which a call for a replacement at the same time would tie to an alias. */
export async function readProfile(context: Context, viewer: Account | null, name: string): Promise<Profile> {
  const row = await rowNamed(context.store.db, name);
  return {
    name: row.name,
    joined: isoTime(row.created),
    avatar: await avatarOf(context.store.db, row.id),
    pronouns: row.pronouns,
    timeZone: row.timeZone,
    office: row.admin ? 'admin' : row.moderator ? 'moderator' : null,
    record: await recordOf(context, viewer, row),
  };
}

export async function saveProfile(
  { store }: Context,
  account: Account,
  form: Checked<'PUT /account/profile', 'body'>,
): Promise<Account> {
  refuseGuest(account);
  if (form.pronouns && form.pronouns !== account.pronouns) refuseSuspended(account);
  if (form.timeZone) checkZone(form.timeZone);
  const pronouns = plainLine(form.pronouns ?? account.pronouns ?? '', 'Pronouns') || null;
  const zone = form.timeZone ?? account.timeZone;
  const timeZone = zone ? new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions().timeZone : null;
  await store.write((tx) => updateAccount(tx.db, account.id, { pronouns, timeZone }));
  return { ...account, pronouns: pronouns ?? undefined, timeZone: timeZone ?? undefined };
}
