import type { Account } from '../../protocol/api/accounts.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { accountBy, accountsWithEmail, deleteLinksOf, takeLink, updateAccount } from '../../store/accounts.ts';
import type { Db } from '../../store/database.ts';
import { insertRows, type OutboxRow } from '../../store/notifications.ts';
import type { Context } from '../context.ts';
import { nameKey } from '../names.ts';
import type { Session } from '../sessions.ts';
import { newId, tokenHash } from '../tokens.ts';
import { withPassword } from './account-care.ts';

const LETTERS = {
  confirmation: (name: string) => ({
    title: 'Confirm your address',
    body: `This address was given for the account ${name}. If that was you, confirm it with this link, within a week. If not, do nothing, and no news will be sent to you.`,
  }),
  recovery: (name: string) => ({
    title: 'Recover your account',
    body: `Someone asked to recover the account ${name}. If it was you, set a new password with this link, which works once, within a day. If not, do nothing.`,
  }),
};

function mailLink(
  db: Db,
  channel: keyof typeof LETTERS,
  { id, name }: Pick<Account, 'id' | 'name'>,
  target: string,
  due: number,
): Promise<void> {
  const row: OutboxRow = {
    id: newId(),
    account: id,
    channel,
    target,
    ...LETTERS[channel](name),
    path: '',
    attempts: 0,
    due,
    expires: null,
  };
  return insertRows(db, 'outbox', [row]);
}

/** Giving an unconfirmed address again sends its link again. */
export async function changeEmail(
  context: Context,
  session: Session,
  password: string,
  email: string | null,
): Promise<Account> {
  const { account } = session;
  const isUnconfirmed = email !== null && (email !== account.email || account.emailUnconfirmed === true);
  await withPassword(context, session, password, async ({ db }) => {
    await updateAccount(db, account.id, { email, emailUnconfirmed: Number(isUnconfirmed) });
    await deleteLinksOf(db, account.id);
    if (isUnconfirmed) await mailLink(db, 'confirmation', account, email, context.clock.now());
  });
  return { ...account, email, emailUnconfirmed: isUnconfirmed || undefined };
}

export function confirmEmail({ store, clock }: Context, token: string): Promise<void> {
  return store.write(async ({ db }) => {
    const link = await takeLink(db, tokenHash(token), clock.now());
    if (link?.purpose !== 'confirmation' || !link.account) {
      throw new Refusal('forbidden', 'This link has been used, or has expired. Your account page can send another.');
    }
    await updateAccount(db, link.account, { emailUnconfirmed: 0 });
  });
}

/** Answers alike whether or not there is such an account, or it has an address. */
export async function requestRecovery({ store, settings, clock }: Context, nameOrAddress: string): Promise<void> {
  if (!settings.mail) throw new Refusal('conflict', 'This server sends no mail. Ask its admin for a recovery link.');
  const addressed = nameOrAddress.includes('@') ? await accountsWithEmail(store.db, nameOrAddress) : [];
  const accounts = addressed.length > 0 ? addressed : [await accountBy(store.db, 'nameKey', nameKey(nameOrAddress))];
  await store.write(async ({ db }) => {
    for (const account of accounts) {
      if (account?.email && !account.emailUnconfirmed)
        await mailLink(db, 'recovery', account, account.email, clock.now());
    }
  });
}
