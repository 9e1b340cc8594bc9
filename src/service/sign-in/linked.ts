import type { Checked } from '../../protocol/api/index.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { accountBy } from '../../store/accounts.ts';
import { deleteIdentities, identitiesOf } from '../../store/identities.ts';
import { type Context, isoTime } from '../context.ts';
import { confirmedUntil, withPassword } from '../profile/account-care.ts';
import type { Session } from '../sessions.ts';

export async function listSignIns(
  context: Context,
  session: Session,
): Promise<Checked<'GET /account/sign-ins', 'response'>> {
  const { db } = context.store;
  const { id } = session.account;
  const password = Boolean((await accountBy(db, 'id', id))?.password);
  const until = password ? null : await confirmedUntil(context, session);
  return { password, linked: await identitiesOf(db, id), confirmedUntil: until === null ? null : isoTime(until) };
}

export function unlink(context: Context, session: Session, provider: string, password: string): Promise<void> {
  const { id } = session.account;
  return withPassword(context, session, password, async ({ db }) => {
    await deleteIdentities(db, id, provider);
    const offered = context.settings.providers.map((each): string => each.id);
    const hasAnother = (await identitiesOf(db, id)).some((identity) => offered.includes(identity.provider));
    if (hasAnother || (await accountBy(db, 'id', id))?.password) return;
    throw new Refusal('conflict', 'This is your only way to sign in. Set a password first.');
  });
}
