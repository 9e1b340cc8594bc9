import type { peopleRoutes } from '../../protocol/api/people.ts';
import { readProfile, saveProfile } from '../../service/profile/profiles.ts';
import { signOut } from '../../service/sessions.ts';
import { beginSignIn, type Caller, finishSignIn, registerIdentity } from '../../service/sign-in/attempts.ts';
import { listSignIns, unlink } from '../../service/sign-in/linked.ts';
import { readPages, savePages } from '../../service/site.ts';
import { done, type Handlers } from '../requests/handler.ts';
import type { Visit } from '../requests/visit.ts';

function callerOf(visit: Visit, provider: string): Caller {
  return { browser: visit.browser(), session: visit.session, provider };
}

export const peopleHandlers: Handlers<keyof typeof peopleRoutes> = {
  'GET /profiles/:name': async ({ context, account, params, visit }) => {
    await visit.limit('profilesPerMinute', account?.id);
    return readProfile(context, account, params.name);
  },
  'PUT /account/profile': ({ context, account, body }) => saveProfile(context, account, body),

  'GET /site/pages': ({ context }) => readPages(context),
  'PUT /admin/pages': ({ context, body }) => done(savePages(context, body)),

  'POST /sign-ins/:provider': async ({ context, account, params: { provider }, body, visit }) => {
    await visit.limit('signInsPerMinute');
    if (body.link) await visit.limit('passwordTriesPerMinute', account?.id);
    return { url: await beginSignIn(context, callerOf(visit, provider), body, visit.url(`/sign-in/${provider}`)) };
  },

  'POST /sign-ins/:provider/return': async ({ context, session, params, body, visit }) => {
    await visit.limit('signInsPerMinute');
    const returned = await finishSignIn(context, callerOf(visit, params.provider), body.query);
    if (returned.signIn) {
      if (session?.byCookie) await signOut(context, session);
      visit.remember(returned.signIn);
    }
    return returned;
  },

  'POST /sign-ins/:provider/account': async ({ context, params, body, visit }) => {
    await visit.limit('newAccountsPerHour');
    return visit.remember(await registerIdentity(context, callerOf(visit, params.provider), body.state, body.name));
  },

  'GET /account/sign-ins': ({ context, session }) => listSignIns(context, session),

  'POST /account/sign-ins/:provider/removal': async ({ context, session, params, body, visit }) => {
    await visit.limit('passwordTriesPerMinute', session.account.id);
    return done(unlink(context, session, params.provider, body.password));
  },
};
