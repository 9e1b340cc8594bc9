import type { deskRoutes } from '../../protocol/api/desk.ts';
import { actAsHost, reviewResult } from '../../service/games/hosting/desk.ts';
import { done, type Handlers } from '../requests/handler.ts';

export const deskHandlers: Handlers<keyof typeof deskRoutes> = {
  'POST /games/:game/desk': ({ context, account, params, body }) =>
    done(actAsHost(context, account, params.game, body)),
  'GET /games/:game/review': ({ context, account, params }) => reviewResult(context, account, params.game),
};
