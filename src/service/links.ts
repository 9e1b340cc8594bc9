import { hasAdmin, insertLink, type LinkRow } from '../store/accounts.ts';
import { type Context, DAY, isoTime } from './context.ts';
import { newToken, tokenHash } from './tokens.ts';

/** `path` is a page of the app, with the one-use token in it. */
export type Link = { path: string; expires: string };

const PURPOSES = {
  'first-admin': { page: '/register?invitation=', lifetime: 7 * DAY },
  invitation: { page: '/register?invitation=', lifetime: 14 * DAY },
  recovery: { page: '/recover?token=', lifetime: DAY },
};

export async function makeLink(
  context: Pick<Context, 'store' | 'clock'>,
  purpose: LinkRow['purpose'],
  account?: string,
): Promise<Link> {
  const { page, lifetime } = PURPOSES[purpose];
  const token = newToken();
  const expires = context.clock.now() + lifetime;
  const row = { hash: tokenHash(token), purpose, account: account ?? null, expires };
  await context.store.write((tx) => insertLink(tx.db, row));
  return { path: page + token, expires: isoTime(expires) };
}

/** The link that makes the admin, for as long as there is none. */
export async function firstAdminLink(context: Context): Promise<Link | null> {
  return (await hasAdmin(context.store.db)) ? null : makeLink(context, 'first-admin');
}
