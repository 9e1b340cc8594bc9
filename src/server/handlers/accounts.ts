import type { accountRoutes } from '../../protocol/api/accounts.ts';
import { becomeAdmin, register, signIn } from '../../service/accounts.ts';
import { announceRecoveryLink } from '../../service/games/writing/recovery.ts';
import { type Link, linkState, makeLink } from '../../service/links.ts';
import { nameKey } from '../../service/names.ts';
import {
  changePassword,
  deleteAccount,
  recover,
  recoveryLink,
  signOutEverywhere,
} from '../../service/profile/account-care.ts';
import { changeEmail, confirmEmail, requestRecovery } from '../../service/profile/email.ts';
import { listTokens, makeToken, revokeToken, signOut } from '../../service/sessions.ts';
import { describeSite, setRegistration } from '../../service/site.ts';
import { unsubscribe } from '../../service/unsubscribe.ts';
import { done, type Handlers } from '../requests/handler.ts';
import type { Visit } from '../requests/visit.ts';

function handedOver(visit: Visit, { path, expires }: Link): { url: string; expires: string } {
  return { url: visit.url(path), expires };
}

export const accountHandlers: Handlers<keyof typeof accountRoutes> = {
  'GET /session': async ({ context, account }) => ({ account, site: await describeSite(context) }),

  'POST /session': async ({ context, session, body, visit }) => {
    await visit.limit('signInsPerMinute');
    // With the address in the count, nobody can lock a rival out before a deadline by guessing at their password.
    await visit.limit('passwordTriesPerMinute', `${visit.address} ${nameKey(body.name)}`);
    const signedIn = await signIn(context, body);
    if (session?.byCookie) await signOut(context, session);
    return visit.remember(signedIn);
  },

  'DELETE /session': async ({ context, session, visit }) => {
    if (session) await signOut(context, session);
    return visit.forget();
  },

  'DELETE /account/sessions': async ({ context, account, visit }) => {
    await signOutEverywhere(context, account);
    return visit.forget();
  },

  'POST /accounts': async ({ context, account, body, visit }) => {
    await visit.limit('newAccountsPerHour');
    return visit.remember(await register(context, account, body));
  },

  'PUT /account/password': async ({ context, session, body, visit }) => {
    await visit.limit('passwordTriesPerMinute', session.account.id);
    return done(changePassword(context, session, body.current, body.password));
  },

  'PUT /account/email': async ({ context, account, session, body, visit }) => {
    await visit.limit('passwordTriesPerMinute', account.id);
    if (body.email) await visit.limit('newAddressesPerHour', account.id);
    return changeEmail(context, session, body.password, body.email);
  },
  'POST /email/confirmation': ({ context, body }) => done(confirmEmail(context, body.token)),
  'POST /email/unsubscription': ({ context, body }) => done(unsubscribe(context, body.token)),
  'GET /links/:token': ({ context, params }) => linkState(context, params.token),
  'POST /account/admin': ({ context, account, body }) => becomeAdmin(context, account, body.token),

  'POST /account/deletion': async ({ context, session, body, visit }) => {
    await visit.limit('passwordTriesPerMinute', session.account.id);
    await deleteAccount(context, session, body.password);
    return visit.forget();
  },

  'GET /account/tokens': ({ context, account }) => listTokens(context, account),
  'POST /account/tokens': ({ context, account, body }) => makeToken(context, account, body.label),
  'DELETE /account/tokens/:token': ({ context, account, params }) => done(revokeToken(context, account, params.token)),

  'POST /recovery/requests': async ({ context, body, visit }) => {
    await visit.limit('signInsPerMinute');
    await visit.limit('recoveryMailsPerHour', nameKey(body.name));
    return done(requestRecovery(context, body.name));
  },

  'POST /recovery': async ({ context, body, visit }) => {
    await visit.limit('signInsPerMinute');
    return visit.remember(await recover(context, body.token, body.password));
  },

  'POST /admin/recovery-links': async ({ context, body, visit }) => {
    await announceRecoveryLink(context, body.name);
    const link = await recoveryLink(context, body.name);
    return { ...handedOver(visit, link), name: link.name };
  },
  'POST /admin/invitations': async ({ context, visit }) => handedOver(visit, await makeLink(context, 'invitation')),
  'PUT /admin/site': ({ context, body }) => setRegistration(context, body.registration),
};
