import { insertRows, recipients } from '../../store/notifications.ts';
import type { Tx } from '../../store/transaction.ts';
import type { Context } from '../context.ts';
import { newId } from '../tokens.ts';

/** A word from the site, and not from a game. It is shown in the app whatever the account has chosen, and only there. */
export async function tell(
  { clock }: Context,
  { db }: Tx,
  accounts: readonly string[],
  text: string,
  path: string,
): Promise<void> {
  if (accounts.length === 0) return;
  const told = { kind: 'host', game: '', text, path, time: clock.now(), listed: 1, read: 0 } as const;
  const rows = (await recipients(db, accounts)).map(({ id }) => ({ ...told, id: newId(), account: id }));
  await insertRows(db, 'notifications', rows);
}
