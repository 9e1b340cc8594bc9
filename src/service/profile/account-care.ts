import type { Account } from '../../protocol/api/accounts.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { accountBy, deleteLinksOf, takeLink, updateAccount } from '../../store/accounts.ts';
import { deleteNotesOf } from '../../store/notes.ts';
import { deleteRowsOf, insertRows } from '../../store/notifications.ts';
import type { Tx } from '../../store/transaction.ts';
import { accountNamed } from '../accounts.ts';
import { removeImportsOf } from '../archives/importing.ts';
import type { Context } from '../context.ts';
import { type Link, makeLink } from '../links.ts';
import { nameKey } from '../names.ts';
import { hashPassword, passwordMatches } from '../passwords.ts';
import { openSession, revokeAll, type Session, type SignIn } from '../sessions.ts';
import { newId, tokenHash } from '../tokens.ts';
import { leaveAllGames } from './departure.ts';

const WRONG_PASSWORD = 'That is not your current password. Type it again.';

/** Gives the stored hash that the password matched. */
async function checkPassword({ store }: Context, account: Account, password: string): Promise<string> {
  const stored = (await accountBy(store.db, 'id', account.id))?.password;
  if (!stored) throw new Refusal('forbidden', 'A guest account has no password. Register first; your games will stay.');
  if (!(await passwordMatches(password, stored))) throw new Refusal('invalid', WRONG_PASSWORD);
  return stored;
}

/** Makes a change for which a session alone is not enough. */
async function withPassword(
  context: Context,
  account: Account,
  password: string,
  change: (tx: Tx) => Promise<void>,
): Promise<void> {
  const stored = await checkPassword(context, account, password);
  await context.store.write(async (tx) => {
    await tx.lock(`account ${account.id}`);
    if ((await accountBy(tx.db, 'id', account.id))?.password !== stored) throw new Refusal('invalid', WRONG_PASSWORD);
    await change(tx);
  });
}

async function shutEveryoneOut(tx: Tx, account: string): Promise<void> {
  await tx.lock(`account ${account}`);
  await revokeAll(tx, account);
  await deleteLinksOf(tx.db, account);
  await updateAccount(tx.db, account, { calendarHash: null });
}

export function signOutEverywhere({ store }: Context, account: Account): Promise<void> {
  return store.write((tx) => shutEveryoneOut(tx, account.id));
}

export async function changePassword(
  context: Context,
  session: Session,
  current: string,
  chosen: string,
): Promise<void> {
  const { account } = session;
  const password = await hashPassword(chosen, context.settings.passwordCost);
  await withPassword(context, account, current, async (tx) => {
    await updateAccount(tx.db, account.id, { password });
    await revokeAll(tx, account.id, session.id);
    await deleteLinksOf(tx.db, account.id);
  });
}

export async function changeEmail(
  context: Context,
  account: Account,
  password: string,
  email: string | null,
): Promise<Account> {
  await withPassword(context, account, password, async (tx) => {
    await updateAccount(tx.db, account.id, { email });
    await deleteLinksOf(tx.db, account.id);
  });
  return { ...account, email };
}

export async function deleteAccount(context: Context, account: Account, password: string): Promise<void> {
  if (!account.guest) await checkPassword(context, account, password);
  await leaveAllGames(context, account);
  await context.store.write(async (tx) => {
    await shutEveryoneOut(tx, account.id);
    await removeImportsOf(tx, account);
    await deleteNotesOf(tx.db, account.id);
    await deleteRowsOf(tx.db, 'notifications', account.id);
    await deleteRowsOf(tx.db, 'outbox', account.id);
    await updateAccount(tx.db, account.id, {
      name: '',
      nameKey: null,
      password: null,
      admin: 0,
      email: null,
      preferences: null,
    });
  });
}

export async function recoveryLink(context: Pick<Context, 'store' | 'clock'>, name: string): Promise<Link> {
  return makeLink(context, 'recovery', (await accountNamed(context.store.db, name)).id);
}

/** Answers alike whether or not the account has an address. */
export async function requestRecovery({ store, settings, clock }: Context, name: string): Promise<void> {
  if (!settings.mail) throw new Refusal('conflict', 'This server sends no mail. Ask its admin for a recovery link.');
  await store.write(async ({ db }) => {
    const account = await accountBy(db, 'nameKey', nameKey(name));
    if (!account?.email) return;
    const letter = {
      title: 'Recover your account',
      body: `Someone asked to recover the account ${account.name}. If it was you, set a new password with this link, which works once, within a day. If not, do nothing.`,
      path: '',
    };
    const envelope = { id: newId(), account: account.id, target: account.email, attempts: 0, due: clock.now() };
    await insertRows(db, 'outbox', [{ channel: 'recovery', ...envelope, ...letter }]);
  });
}

export async function recover(context: Context, token: string, chosen: string): Promise<SignIn> {
  const password = await hashPassword(chosen, context.settings.passwordCost);
  return context.store.write(async (tx) => {
    const link = await takeLink(tx.db, tokenHash(token), context.clock.now());
    const row = link?.account ? await accountBy(tx.db, 'id', link.account) : undefined;
    if (!row?.nameKey)
      throw new Refusal('forbidden', 'This recovery link has been used, or has expired. Ask for a new one.');
    await shutEveryoneOut(tx, row.id);
    await updateAccount(tx.db, row.id, { password });
    return openSession(context, tx, row);
  });
}
