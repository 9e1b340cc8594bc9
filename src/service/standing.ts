import type { Account } from '../protocol/api/accounts.ts';
import { whyNotHost } from '../protocol/api/standing.ts';
import { Refusal } from '../protocol/refusal.ts';
import type { Db } from '../store/database.ts';
import { clearEndedSuspensions, hasEndedSuspensions } from '../store/moderation.ts';
import type { Context } from './context.ts';
import { hostsAllowed } from './site.ts';

/** For whatever puts a person's words or pictures before others, or takes them into a new game. */
export function refuseSuspended({ suspension }: Account): void {
  if (!suspension) return;
  throw new Refusal(
    'forbidden',
    'Your account is suspended. Until that ends you can read, send orders, write to your hosts, and post a vote with nothing else in it.',
  );
}

export async function requireMayHost(db: Db, account: Account): Promise<void> {
  const why = whyNotHost(account, await hostsAllowed(db));
  if (why) throw new Refusal('forbidden', why);
}

export async function endSuspensions({ store, clock }: Context): Promise<void> {
  if (await hasEndedSuspensions(store.db, clock.now())) {
    await store.write((tx) => clearEndedSuspensions(tx.db, clock.now()));
  }
}
