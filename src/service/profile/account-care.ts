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
import { deleteIdentities } from '../../store/identities.ts';
import { removeAvatar } from '../../store/images.ts';
import { deleteNotesOf } from '../../store/notes.ts';
import { deleteRowsOf } from '../../store/notifications.ts';
import { sessionsOf } from '../../store/sessions.ts';
import type { Tx } from '../../store/transaction.ts';
import { accountNamed, BLANK_ACCOUNT } from '../accounts.ts';
import { removeImportsOf } from '../archives/importing.ts';
import { type Context, DAY, MINUTE } from '../context.ts';
import { type Link, makeLink } from '../links.ts';
import { hashPassword, passwordMatches } from '../passwords.ts';
import { openSession, revokeAll, type Session, type SignIn } from '../sessions.ts';
import { tokenHash } from '../tokens.ts';
import { leaveAllGames } from './departure.ts';

const GUESTS_AT_ONCE = 50;
const FRESH_SIGN_IN = 10 * MINUTE;
const WRONG_PASSWORD = 'That is not your current password. Type it again.';

/** For an account without a password, a browser's sign-in serves in place of one for a while. Null once it does not. */
export async function confirmedUntil({ store, clock }: Context, { id, account }: Session): Promise<number | null> {
  const own = (await sessionsOf(store.db, account.id)).find((row) => row.id === id && row.label === null);
  return own && clock.now() < own.created + FRESH_SIGN_IN ? own.created + FRESH_SIGN_IN : null;
}

/** Gives the stored hash that the password matched, or null if there is none and the sign-in is fresh. */
async function checkPassword(context: Context, session: Session, password: string): Promise<string | null> {
  const { id, guest } = session.account;
  if (guest) throw new Refusal('forbidden', 'A guest account has no password. Register first; your games will stay.');
  const stored = (await accountBy(context.store.db, 'id', id))?.password ?? null;
  if (stored === null && (await confirmedUntil(context, session)) === null) {
    throw new Refusal('forbidden', 'Your account has no password, so sign in again first, to show that it is you.');
  }
  if (stored !== null && !(await passwordMatches(password, stored))) throw new Refusal('invalid', WRONG_PASSWORD);
  return stored;
}

/** Makes a change for which a session alone is not enough. */
export async function withPassword(
  context: Context,
  session: Session,
  password: string,
  change: (tx: Tx) => Promise<void>,
): Promise<void> {
  const { id } = session.account;
  const stored = await checkPassword(context, session, password);
  await context.store.write(async (tx) => {
    await tx.lock(`account ${id}`);
    if ((await accountBy(tx.db, 'id', id))?.password !== stored) throw new Refusal('invalid', WRONG_PASSWORD);
    await change(tx);
  });
}

export async function shutEveryoneOut(tx: Tx, account: string): Promise<void> {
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
  await withPassword(context, session, current, async (tx) => {
    await updateAccount(tx.db, account.id, { password });
    await revokeAll(tx, account.id, session.id);
    await deleteLinksOf(tx.db, account.id);
  });
}

async function eraseBelongings(tx: Tx, account: string): Promise<void> {
  await shutEveryoneOut(tx, account);
  await deleteIdentities(tx.db, account);
  await deleteNotesOf(tx.db, account);
  await removeAvatar(tx.db, account);
  await deleteRowsOf(tx.db, 'notifications', account);
  await deleteRowsOf(tx.db, 'outbox', account);
}

export async function deleteAccount(context: Context, session: Session, password: string): Promise<void> {
  const { account } = session;
  if (!account.guest) await checkPassword(context, session, password);
  await leaveAllGames(context, account);
  await context.store.write(async (tx) => {
    await eraseBelongings(tx, account.id);
    await removeImportsOf(tx, account);
    await updateAccount(tx.db, account.id, { ...BLANK_ACCOUNT, name: '' });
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
    // Whoever had the account may have linked a provider of their own.
    await deleteIdentities(tx.db, row.id);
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
