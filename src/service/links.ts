import type { LinkState } from '../protocol/api/accounts.ts';
import { accountBy, findLink, hasAdmin, insertLink, type LinkRow } from '../store/accounts.ts';
import { type Context, DAY, isoTime } from './context.ts';
import { newToken, tokenHash } from './tokens.ts';

/** `path` is a page of the app, with the one-use token in it. */
export type Link = { path: string; expires: string };

const PURPOSES = {
  'first-admin': { page: '/register?invitation=', lifetime: 7 * DAY },
  invitation: { page: '/register?invitation=', lifetime: 14 * DAY },
  recovery: { page: '/recover?token=', lifetime: DAY },
  confirmation: { page: '/confirm-email?token=', lifetime: 7 * DAY },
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

export async function linkState({ store, clock }: Context, token: string): Promise<LinkState> {
  const link = await findLink(store.db, tokenHash(token), clock.now());
  const account = link?.account ? await accountBy(store.db, 'id', link.account) : undefined;
  return { purpose: link?.purpose ?? null, name: account?.name ?? null };
}

/** The link that makes the admin, for as long as there is none. */
export async function firstAdminLink(context: Context): Promise<Link | null> {
  return (await hasAdmin(context.store.db)) ? null : makeLink(context, 'first-admin');
}
