import type { Account } from '../protocol/api/accounts.ts';
import { Refusal } from '../protocol/refusal.ts';
import { type AccountRow, accountBy, deleteExpiredLinks } from '../store/accounts.ts';
import type { Topic } from '../store/bus.ts';
import { deleteExpiredAttempts } from '../store/identities.ts';
import {
  deleteExpiredSessions,
  deleteSession,
  extendSession,
  insertSession,
  type SessionRow,
  type ShownAccountRow,
  sessionHolder,
  sessionsOf,
} from '../store/sessions.ts';
import type { Tx } from '../store/transaction.ts';
import { type Context, DAY, isoTime } from './context.ts';
import { newId, newToken, tokenHash } from './tokens.ts';

const IDLE_LIFETIME = 90 * DAY;

/** Who is calling, and by which session or API token. */
export type Session = { id: string; account: Account; byCookie: boolean };
/** `token` is known only at this moment. */
export type SignIn = { account: Account; token: string };
type ApiToken = { id: string; label: string; created: string };

const revocationOf = (session: string): Topic<null> => `session ${session}`;

export function accountOf(row: ShownAccountRow): Account {
  const { id, name, email, pronouns, timeZone, hosting, suspendedFor: reason, suspendedUntil: until } = row;
  return {
    id,
    name,
    admin: row.admin === 1,
    guest: row.nameKey === null,
    email,
    ...(row.emailUnconfirmed && { emailUnconfirmed: true }),
    ...(pronouns && { pronouns }),
    ...(timeZone && { timeZone }),
    ...(row.moderator && { moderator: true }),
    ...(hosting && { hosting }),
    ...(reason && { suspension: { until: until ? isoTime(until) : null, reason } }),
  };
}

export async function findSession({ store, clock, log }: Context, token: string): Promise<Session | null> {
  const holder = await sessionHolder(store.db, tokenHash(token));
  if (!holder) return null;
  const left = (holder.expires ?? Number.POSITIVE_INFINITY) - clock.now();
  if (left <= 0) return null;
  if (left < IDLE_LIFETIME - DAY) {
    // Reading must go on working when the disk is full.
    await store
      .write((tx) => extendSession(tx.db, holder.session, clock.now() + IDLE_LIFETIME))
      .catch((fault) => log.fault('session not extended', fault));
  }
  return { id: holder.session, account: accountOf(holder), byCookie: holder.expires !== null };
}

/** Every way of signing in ends here. */
export async function openSession({ clock, settings }: Context, tx: Tx, row: AccountRow): Promise<SignIn> {
  await tx.lock(`account ${row.id}`);
  const latest = await accountBy(tx.db, 'id', row.id);
  if (latest?.suspendedFor && latest.suspendedUntil === null) {
    throw new Refusal('forbidden', `A moderator has banned this account. Reason: ${latest.suspendedFor}`);
  }
  const cookies = (await sessionsOf(tx.db, row.id)).filter(({ label }) => label === null);
  for (const { id } of cookies.toReversed().slice(settings.limits.sessionsPerAccount - 1)) await revoke(tx, id);
  const token = newToken();
  const created = clock.now();
  const expires = created + IDLE_LIFETIME;
  await insertSession(tx.db, { id: newId(), account: row.id, hash: tokenHash(token), label: null, created, expires });
  return { account: accountOf(row), token };
}

async function revoke(tx: Tx, session: string): Promise<void> {
  await deleteSession(tx.db, session);
  tx.publish(revocationOf(session), null);
}

/** Revokes an account's sessions and API tokens, but for one. */
export async function revokeAll(tx: Tx, account: string, spared?: string): Promise<void> {
  for (const { id } of await sessionsOf(tx.db, account)) if (id !== spared) await revoke(tx, id);
}

export async function signOut({ store }: Context, session: Session): Promise<void> {
  await store.write((tx) => revoke(tx, session.id));
}

/** For streams: `end` is called when the session is revoked on any node, or may have been. Returns how to stop watching. */
export function watchSession({ bus }: Context, session: Session, end: () => void): () => void {
  return bus.subscribe(revocationOf(session.id), end, end);
}

function apiTokens(sessions: SessionRow[]): ApiToken[] {
  return sessions.flatMap(({ id, label, created }) => (label === null ? [] : { id, label, created: isoTime(created) }));
}

export async function listTokens({ store }: Context, account: Account): Promise<ApiToken[]> {
  return apiTokens(await sessionsOf(store.db, account.id));
}

export function makeToken(context: Context, account: Account, label: string): Promise<ApiToken & { token: string }> {
  const most = context.settings.limits.tokensPerAccount;
  return context.store.write(async (tx) => {
    await tx.lock(`account ${account.id}`);
    if (apiTokens(await sessionsOf(tx.db, account.id)).length >= most) {
      throw new Refusal('too-many', `An account can have ${most} API tokens. Revoke one first.`);
    }
    const [id, token, created] = [newId(), newToken(), context.clock.now()];
    await insertSession(tx.db, { id, account: account.id, hash: tokenHash(token), label, created, expires: null });
    return { id, label, created: isoTime(created), token };
  });
}

export function revokeToken({ store }: Context, account: Account, id: string): Promise<void> {
  return store.write(async (tx) => {
    if (!apiTokens(await sessionsOf(tx.db, account.id)).some((token) => token.id === id)) {
      throw new Refusal('not-found', 'You have no API token with that id. It may be revoked already.');
    }
    await revoke(tx, id);
  });
}

export function sweepSessions({ store, clock }: Context): Promise<void> {
  return store.write(async (tx) => {
    for (const id of await deleteExpiredSessions(tx.db, clock.now())) tx.publish(revocationOf(id), null);
    await deleteExpiredLinks(tx.db, clock.now());
    await deleteExpiredAttempts(tx.db, clock.now());
  });
}
