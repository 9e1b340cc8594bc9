import type { Account } from '../../protocol/api/accounts.ts';
import type { Checked } from '../../protocol/api/index.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { accountBy } from '../../store/accounts.ts';
import {
  deleteAttempt,
  deleteIdentities,
  findAttempt,
  findIdentity,
  insertIdentity,
  saveAttempt,
} from '../../store/identities.ts';
import type { Tx } from '../../store/transaction.ts';
import { openAccount, refuseUninvited } from '../accounts.ts';
import { type Context, MINUTE } from '../context.ts';
import { withPassword } from '../profile/account-care.ts';
import { openSession, type Session, type SignIn } from '../sessions.ts';
import type { Provider } from '../settings.ts';
import { tokenHash } from '../tokens.ts';
import { addressAt, type Challenge, type Identity, identityFrom, newChallenge, providerOf } from './providers.ts';

const LIFETIME = 30 * MINUTE;

/** `browser` is a random value in the caller's cookie, so that an attempt can be finished only where it was begun. */
export type Caller = { browser: string; session: Session | null; provider: string };
type Returned = Checked<'POST /sign-ins/:provider/return', 'response'> & { signIn?: SignIn };

type Attempt = {
  challenge: Challenge;
  next: string;
  invitation?: string;
  /** The session whose account is to be linked. */
  linkFor?: string;
  /** Once the provider has vouched for someone who has no account here. */
  identity?: Identity;
};

const hashOf = ({ browser, provider }: Caller, state: string): string => tokenHash(`${browser} ${provider} ${state}`);

function lapsed(): Refusal {
  return new Refusal('invalid', 'This sign-in has been used, has expired, or began in another browser. Start again.');
}

function keep({ clock }: Context, tx: Tx, caller: Caller, attempt: Attempt): Promise<void> {
  const hash = hashOf(caller, attempt.challenge.state);
  return saveAttempt(tx.db, { hash, attempt: JSON.stringify(attempt), expires: clock.now() + LIFETIME });
}

async function attemptOf({ store, clock }: Context, caller: Caller, state: string): Promise<Attempt> {
  const row = await findAttempt(store.db, hashOf(caller, state), clock.now());
  if (!row) throw lapsed();
  return JSON.parse(row.attempt);
}

async function useUp(tx: Tx, caller: Caller, { challenge }: Attempt): Promise<void> {
  if (!(await deleteAttempt(tx.db, hashOf(caller, challenge.state)))) throw lapsed();
}

/** Gives the address to send the browser to. Linking adds a way in, so a session alone is not enough for it. */
export async function beginSignIn(
  context: Context,
  caller: Caller,
  { next, invitation, link }: Checked<'POST /sign-ins/:provider', 'body'>,
  returnUrl: string,
): Promise<string> {
  const { session } = caller;
  const challenge = newChallenge(returnUrl);
  const url = await addressAt(providerOf(context, caller.provider), challenge);
  const store = (tx: Tx): Promise<void> =>
    keep(context, tx, caller, { challenge, next, invitation, linkFor: link && session?.id });
  if (!link) await context.store.write(store);
  else if (session) await withPassword(context, session, link.password, store);
  else throw new Refusal('signed-out', 'Sign in first.');
  return url;
}

async function link(tx: Tx, { id, name }: Provider, identity: Identity, account: string): Promise<void> {
  await tx.lock('registration');
  if (((await findIdentity(tx.db, id, identity.subject))?.account ?? account) !== account) {
    throw new Refusal('conflict', `That ${name} account signs in to another account here. Unlink it there first.`);
  }
  await deleteIdentities(tx.db, account, id);
  await insertIdentity(tx.db, { provider: id, ...identity, account });
}

/** An identity opens only the account that it was linked to: a matching name or address counts for nothing. */
export async function finishSignIn(context: Context, caller: Caller, query: string): Promise<Returned> {
  const provider = providerOf(context, caller.provider);
  const attempt = await attemptOf(context, caller, new URLSearchParams(query).get('state') ?? '');
  const { linkFor, next } = attempt;
  const { session } = caller;
  if (linkFor && linkFor !== session?.id) throw lapsed();
  const identity = attempt.identity ?? (await identityFrom(provider, attempt.challenge, query));
  const { name } = identity;
  return context.store.write(async (tx) => {
    await useUp(tx, caller, attempt);
    if (linkFor && session) {
      await link(tx, provider, identity, session.account.id);
      return { outcome: 'linked', next, name };
    }
    const known = await findIdentity(tx.db, provider.id, identity.subject);
    const row = known && (await accountBy(tx.db, 'id', known.account));
    if (row) return { outcome: 'signed-in', next, name, signIn: await openSession(context, tx, row) };
    await refuseUninvited(tx.db, attempt.invitation, context.clock.now());
    await keep(context, tx, caller, { ...attempt, identity });
    return { outcome: 'needs-name', next, name };
  });
}

/** A refused name uses nothing up, so another can be tried. */
export async function registerIdentity(context: Context, caller: Caller, state: string, name: string): Promise<SignIn> {
  const provider = providerOf(context, caller.provider);
  const attempt = await attemptOf(context, caller, state);
  const { identity, invitation } = attempt;
  if (!identity) throw lapsed();
  const guest: Account | null = caller.session?.account ?? null;
  return openAccount(context, guest, { name, password: null, invitation }, async (tx, account) => {
    await useUp(tx, caller, attempt);
    await link(tx, provider, identity, account);
  });
}
