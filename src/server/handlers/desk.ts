import type { deskRoutes } from '../../protocol/api/desk.ts';
import { actAsHost, reviewResult } from '../../service/games/hosting/desk.ts';
import { withRolesRead } from '../../service/games/lobby/long-setups.ts';
import type { Handlers } from '../requests/handler.ts';

export const deskHandlers: Handlers<keyof typeof deskRoutes> = {
  'POST /games/:game/desk': async ({ context, account, params, body }) => {
    const asked = body.do;
    const act = asked.action === 'edit' && asked.setup ? { ...asked, setup: await withRolesRead(asked.setup) } : asked;
    return actAsHost(context, account, params.game, { ...body, do: act });
  },
  'GET /games/:game/review': ({ context, account, params }) => reviewResult(context, account, params.game),
};
