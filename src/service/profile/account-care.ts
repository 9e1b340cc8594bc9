import type { Account } from '../../protocol/api/accounts.ts';
import { Refusal } from '../../protocol/refusal.ts';
import {
  accountBy,
  deleteAccountRow,
  deleteLinksOf,
  idleGuests,
  takeLink,
  updateAccount,
} from '../../store/accounts.ts';
import { deleteNotesOf } from '../../store/notes.ts';
import { deleteRowsOf } from '../../store/notifications.ts';
import type { Tx } from '../../store/transaction.ts';
import { accountNamed } from '../accounts.ts';
import { removeImportsOf } from '../archives/importing.ts';
import { type Context, DAY } from '../context.ts';
import { type Link, makeLink } from '../links.ts';
import { hashPassword, passwordMatches } from '../passwords.ts';
import { openSession, revokeAll, type Session, type SignIn } from '../sessions.ts';
import { tokenHash } from '../tokens.ts';
import { leaveAllGames } from './departure.ts';

const GUESTS_AT_ONCE = 50;
const WRONG_PASSWORD = 'That is not your current password. Type it again.';

/** Gives the stored hash that the password matched. */
async function checkPassword({ store }: Context, account: Account, password: string): Promise<string> {
  const stored = (await accountBy(store.db, 'id', account.id))?.password;
  if (!stored) throw new Refusal('forbidden', 'A guest account has no password. Register first; your games will stay.');
  if (!(await passwordMatches(password, stored))) throw new Refusal('invalid', WRONG_PASSWORD);
  return stored;
}

/** Makes a change for which a session alone is not enough. */
export async function withPassword(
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

async function eraseBelongings(tx: Tx, account: string): Promise<void> {
  await shutEveryoneOut(tx, account);
  await deleteNotesOf(tx.db, account);
  await deleteRowsOf(tx.db, 'notifications', account);
  await deleteRowsOf(tx.db, 'outbox', account);
}

export async function deleteAccount(context: Context, account: Account, password: string): Promise<void> {
  if (!account.guest) await checkPassword(context, account, password);
  await leaveAllGames(context, account);
  await context.store.write(async (tx) => {
    await eraseBelongings(tx, account.id);
    await removeImportsOf(tx, account);
    await updateAccount(tx.db, account.id, {
      name: '',
      nameKey: null,
      lookAlikeKey: null,
      password: null,
      admin: 0,
      email: null,
      emailUnconfirmed: null,
      preferences: null,
    });
  });
}

export async function recoveryLink(
  context: Pick<Context, 'store' | 'clock'>,
  name: string,
): Promise<Link & { name: string }> {
  const account = await accountNamed(context.store.db, name);
  return { ...(await makeLink(context, 'recovery', account.id)), name: account.name };
}

export async function recover(context: Context, token: string, chosen: string): Promise<SignIn> {
  const password = await hashPassword(chosen, context.settings.passwordCost);
  return context.store.write(async (tx) => {
    const link = await takeLink(tx.db, tokenHash(token), context.clock.now());
    const row = link?.purpose === 'recovery' && link.account ? await accountBy(tx.db, 'id', link.account) : undefined;
    if (!row?.nameKey)
      throw new Refusal('forbidden', 'This recovery link has been used, or has expired. Ask for a new one.');
    await shutEveryoneOut(tx, row.id);
    await updateAccount(tx.db, row.id, { password });
    return openSession(context, tx, row);
  });
}

/** Erases guests who have nothing left: their practice games are swept, and they hold no seat. */
export async function sweepGuests({ store, clock }: Context, stopping: AbortSignal): Promise<void> {
  let swept = GUESTS_AT_ONCE;
  while (swept === GUESTS_AT_ONCE && !stopping.aborted) {
    swept = await store.write(async (tx) => {
      // A guest who is registering at this moment is no longer one.
      await tx.lock('registration');
      const guests = await idleGuests(tx.db, clock.now() - DAY, GUESTS_AT_ONCE);
      for (const id of guests) {
        await eraseBelongings(tx, id);
        await deleteAccountRow(tx.db, id);
      }
      return guests.length;
    });
  }
}
