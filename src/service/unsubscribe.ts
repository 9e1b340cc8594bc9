import { createHmac } from 'node:crypto';
import { Refusal } from '../protocol/refusal.ts';
import { type AccountRow, accountBy } from '../store/accounts.ts';
import { deleteQueuedMail } from '../store/outbox.ts';
import type { Context } from './context.ts';
import { amendPreferences } from './notifications.ts';
import { siteKey } from './site.ts';
import { newToken, tokenHash } from './tokens.ts';

/** It is signed and not stored, so that the link in every mail works for as long as the address is the account's. */
export async function unsubscribeToken(context: Context, { id, email }: AccountRow): Promise<string> {
  const key = await siteKey(context, 'unsubscribe-key', newToken);
  return `${id}.${createHmac('sha256', key).update(`${id} ${email}`).digest('base64url')}`;
}

export async function unsubscribe(context: Context, token: string): Promise<void> {
  const [id = ''] = token.split('.');
  const account = await accountBy(context.store.db, 'id', id);
  if (!account?.email || tokenHash(await unsubscribeToken(context, account)) !== tokenHash(token)) {
    throw new Refusal(
      'forbidden',
      'This link is cut short, or its address is no longer in use. Choose your mail on your account page.',
    );
  }
  await context.store.write(async (tx) => {
    await amendPreferences(tx, id, (saved) =>
      Object.fromEntries(Object.entries(saved).map(([kind, ways]) => [kind, { ...ways, email: false }])),
    );
    await deleteQueuedMail(tx.db, id);
  });
}
