import { register, signIn } from '../../service/accounts.ts';
import { describeSite } from '../../service/site.ts';
import type { Handlers } from '../handler.ts';

export const accountHandlers: Handlers<'GET /session' | 'POST /session' | 'POST /accounts'> = {
  'GET /session': async ({ context, account }) => ({ account, site: await describeSite(context) }),
  'POST /session': async ({ context, body, visit }) => visit.remember(await signIn(context, body)),
  'POST /accounts': async ({ context, account, body, visit }) => visit.remember(await register(context, account, body)),
};
