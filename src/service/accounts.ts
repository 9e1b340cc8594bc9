import type { Account } from '../protocol/api/accounts.ts';
import { Refusal } from '../protocol/refusal.ts';
import { lookAlikeKey } from '../reader/look-alike.ts';
import {
  type AccountRow,
  accountBy,
  accountsWithoutLookAlikeKey,
  deleteFirstAdminLinks,
  findLink,
  insertAccount,
  takeLink,
  updateAccount,
} from '../store/accounts.ts';
import type { Db } from '../store/database.ts';
import type { Tx } from '../store/transaction.ts';
import type { Context } from './context.ts';
import { acceptableName, nameKey } from './names.ts';
import { hashPassword, passwordMatches } from './passwords.ts';
import { accountOf, openSession, revokeAll, type SignIn } from './sessions.ts';
import { registrationOf } from './site.ts';
import { storable } from './storable.ts';
import { newId, tokenHash } from './tokens.ts';

const KEYS_AT_ONCE = 100;

type Credentials = { name: string; password: string };

/** What a new account has none of, and a deleted one keeps none of. */
export const BLANK_ACCOUNT = {
  nameKey: null,
  formerKey: null,
  lookAlikeKey: null,
  password: null,
  admin: 0,
  email: null,
  emailUnconfirmed: null,
  preferences: null,
  calendarHash: null,
  pronouns: null,
  timeZone: null,
  moderator: null,
  hosting: null,
  suspendedFor: null,
  suspendedUntil: null,
};

function newAccount(name: string, created: number): AccountRow {
  return { ...BLANK_ACCOUNT, id: newId(), name, created };
}

async function findNamed(db: Db, name: string): Promise<AccountRow | undefined> {
  const key = nameKey(storable(name));
  return (await accountBy(db, 'nameKey', key)) ?? accountBy(db, 'formerKey', key);
}

function required(row: AccountRow | undefined, name: string): AccountRow {
  if (!row) throw new Refusal('not-found', `There is no account named "${name}". Check the spelling.`);
  return row;
}

/** The registered account of that name, or the one that was renamed from it. */
export async function rowNamed(db: Db, name: string): Promise<AccountRow> {
  return required(await findNamed(db, name), name);
}

/** The registered account of that name, however its case and spaces are typed. It reads a database of any version. */
export async function accountNamed(db: Db, name: string): Promise<Account> {
  return accountOf(required(await accountBy(db, 'nameKey', nameKey(name)), name));
}

/** To be called under the lock of registration. `owner` is an account whose own names are no obstacle. */
export async function keysOfFreeName(
  db: Db,
  name: string,
  owner?: string,
): Promise<{ nameKey: string; lookAlikeKey: string }> {
  const keys = { nameKey: nameKey(name), lookAlikeKey: lookAlikeKey(name) };
  const holders = [await findNamed(db, name), await accountBy(db, 'lookAlikeKey', keys.lookAlikeKey)];
  if (holders.every((holder) => !holder || holder.id === owner)) return keys;
  throw new Refusal('conflict', `The name "${name}", or one very like it, is taken. Choose another.`);
}

/** An account without a password, whose name need not be unique. It lives in one browser's cookie. */
export function admitGuest(context: Context, name: string): Promise<SignIn> {
  return context.store.write(async (tx) => {
    const row = newAccount(name, context.clock.now());
    await insertAccount(tx.db, row);
    return openSession(context, tx, row);
  });
}

/** Uses nothing up. Where anyone may register, a dead invitation is as good as none. */
export async function refuseUninvited(db: Db, invitation: string | undefined, now: number): Promise<void> {
  const link = invitation ? await findLink(db, tokenHash(invitation), now) : undefined;
  if (link ? ['first-admin', 'invitation'].includes(link.purpose) : (await registrationOf(db)) === 'open') return;
  if (!invitation) throw new Refusal('forbidden', 'Registration here is by invitation. Ask the admin for a link.');
  throw new Refusal('forbidden', 'This invitation has been used, or has expired. Ask for a new link.');
}

async function admission(tx: Tx, invitation: string | undefined, now: number): Promise<'admin' | 'member'> {
  await refuseUninvited(tx.db, invitation, now);
  const link = invitation ? await takeLink(tx.db, tokenHash(invitation), now) : undefined;
  if (link?.purpose !== 'first-admin') return 'member';
  await deleteFirstAdminLinks(tx.db);
  return 'admin';
}

/** For someone who registered before they opened the first-run link. */
export async function becomeAdmin({ store, clock }: Context, account: Account, token: string): Promise<Account> {
  if (account.guest) throw new Refusal('forbidden', 'A guest cannot be the admin. Register with this link instead.');
  await store.write(async (tx) => {
    await tx.lock('registration');
    if ((await takeLink(tx.db, tokenHash(token), clock.now()))?.purpose !== 'first-admin') {
      throw new Refusal('forbidden', 'This link makes no admin: it has been used, or has expired.');
    }
    await deleteFirstAdminLinks(tx.db);
    await updateAccount(tx.db, account.id, { admin: 1 });
  });
  return { ...account, admin: true };
}

/** In small writes, so that the first registration after an upgrade holds up no game. */
export async function fillLookAlikeKeys({ store }: Context): Promise<void> {
  while ((await accountsWithoutLookAlikeKey(store.db, 1)).length > 0) {
    await store.write(async (tx) => {
      await tx.lock('registration');
      for (const { id, name } of await accountsWithoutLookAlikeKey(tx.db, KEYS_AT_ONCE)) {
        await updateAccount(tx.db, id, { lookAlikeKey: lookAlikeKey(name) });
      }
    });
  }
}

/** A guest who registers keeps their account, and so their games. `password` is a hash; without one, `alongside` must add a way in. */
export async function openAccount(
  context: Context,
  caller: Account | null,
  form: { name: string; password: string | null; invitation?: string },
  alongside?: (tx: Tx, account: string) => Promise<void>,
): Promise<SignIn> {
  const { password } = form;
  await fillLookAlikeKeys(context);
  return context.store.write(async (tx) => {
    await tx.lock('registration');
    const holder = await admission(tx, form.invitation, context.clock.now());
    const admin = Number(holder === 'admin');
    const name = acceptableName(form.name, holder);
    const keys = await keysOfFreeName(tx.db, name);
    const current = caller && (await accountBy(tx.db, 'id', caller.id));
    const guest = current?.nameKey === null ? current : null;
    const row = { ...(guest ?? newAccount(name, context.clock.now())), name, ...keys, password, admin };
    await (guest ? updateAccount(tx.db, guest.id, row) : insertAccount(tx.db, row));
    await alongside?.(tx, row.id);
    await revokeAll(tx, row.id);
    return openSession(context, tx, row);
  });
}

export async function register(
  context: Context,
  caller: Account | null,
  form: Credentials & { invitation?: string },
): Promise<SignIn> {
  const password = await hashPassword(form.password, context.settings.passwordCost);
  return openAccount(context, caller, { ...form, password });
}

export async function signIn(context: Context, { name, password }: Credentials): Promise<SignIn> {
  const wrong = new Refusal('invalid', 'That name and password do not match. Check both, or recover the account.');
  const row = await findNamed(context.store.db, name);
  if (!row?.password || !(await passwordMatches(password, row.password))) throw wrong;
  return context.store.write(async (tx) => {
    // The password may have been changed, to shut this very caller out, while it was being checked.
    await tx.lock(`account ${row.id}`);
    if ((await accountBy(tx.db, 'id', row.id))?.password !== row.password) throw wrong;
    return openSession(context, tx, row);
  });
}
