import type { Account } from '../protocol/api/accounts.ts';
import { Refusal } from '../protocol/refusal.ts';
import { lookAlikeKey } from '../reader/look-alike.ts';
import {
  type AccountRow,
  accountBy,
  accountsWithoutLookAlikeKey,
  deleteFirstAdminLinks,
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
import { newId, tokenHash } from './tokens.ts';

const KEYS_AT_ONCE = 100;

type Credentials = { name: string; password: string };

function newAccount(name: string, created: number): AccountRow {
  const blanks = { nameKey: null, password: null, email: null, preferences: null, calendarHash: null };
  return { id: newId(), name, admin: 0, created, lookAlikeKey: null, emailUnconfirmed: null, ...blanks };
}

/** The registered account of that name, however its case and spaces are typed. */
export async function accountNamed(db: Db, name: string): Promise<Account> {
  const row = await accountBy(db, 'nameKey', nameKey(name));
  if (!row) throw new Refusal('not-found', `There is no account named "${name}". Check the spelling.`);
  return accountOf(row);
}

/** An account without a password, whose name need not be unique. It lives in one browser's cookie. */
export function admitGuest(context: Context, name: string): Promise<SignIn> {
  return context.store.write(async (tx) => {
    const row = newAccount(name, context.clock.now());
    await insertAccount(tx.db, row);
    return openSession(context, tx, row);
  });
}

/** Where anyone may register, a dead invitation is as good as none. */
async function admission(tx: Tx, invitation: string | undefined, now: number): Promise<'admin' | 'member'> {
  const link = invitation ? await takeLink(tx.db, tokenHash(invitation), now) : undefined;
  if (link?.purpose === 'first-admin') {
    await deleteFirstAdminLinks(tx.db);
    return 'admin';
  }
  if (link ? link.purpose === 'invitation' : (await registrationOf(tx.db)) === 'open') return 'member';
  if (!invitation) throw new Refusal('forbidden', 'Registration here is by invitation. Ask the admin for a link.');
  throw new Refusal('forbidden', 'This invitation has been used, or has expired. Ask for a new link.');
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
async function fillLookAlikeKeys({ store }: Context): Promise<void> {
  while ((await accountsWithoutLookAlikeKey(store.db, 1)).length > 0) {
    await store.write(async (tx) => {
      await tx.lock('registration');
      for (const { id, name } of await accountsWithoutLookAlikeKey(tx.db, KEYS_AT_ONCE)) {
        await updateAccount(tx.db, id, { lookAlikeKey: lookAlikeKey(name) });
      }
    });
  }
}

/** A guest who registers keeps their account, and so their games. */
export async function register(
  context: Context,
  caller: Account | null,
  form: Credentials & { invitation?: string },
): Promise<SignIn> {
  const name = acceptableName(form.name);
  const password = await hashPassword(form.password, context.settings.passwordCost);
  const keys = { nameKey: nameKey(name), lookAlikeKey: lookAlikeKey(name) };
  await fillLookAlikeKeys(context);
  return context.store.write(async (tx) => {
    await tx.lock('registration');
    const admin = Number((await admission(tx, form.invitation, context.clock.now())) === 'admin');
    if (
      (await accountBy(tx.db, 'nameKey', keys.nameKey)) ??
      (await accountBy(tx.db, 'lookAlikeKey', keys.lookAlikeKey))
    ) {
      throw new Refusal('conflict', `The name "${name}", or one very like it, is taken. Choose another.`);
    }
    const current = caller && (await accountBy(tx.db, 'id', caller.id));
    const guest = current?.nameKey === null ? current : null;
    const row = { ...(guest ?? newAccount(name, context.clock.now())), name, ...keys, password, admin };
    await (guest ? updateAccount(tx.db, guest.id, row) : insertAccount(tx.db, row));
    await revokeAll(tx, row.id);
    return openSession(context, tx, row);
  });
}

export async function signIn(context: Context, { name, password }: Credentials): Promise<SignIn> {
  const wrong = new Refusal('invalid', 'That name and password do not match. Check both, or recover the account.');
  const row = await accountBy(context.store.db, 'nameKey', nameKey(name));
  if (!row?.password || !(await passwordMatches(password, row.password))) throw wrong;
  return context.store.write(async (tx) => {
    // The password may have been changed, to shut this very caller out, while it was being checked.
    await tx.lock(`account ${row.id}`);
    if ((await accountBy(tx.db, 'id', row.id))?.password !== row.password) throw wrong;
    return openSession(context, tx, row);
  });
}
