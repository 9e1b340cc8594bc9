import type { bridgeRoutes } from '../../protocol/api/bridge.ts';
import type { courierRoutes } from '../../protocol/api/couriers.ts';
import { beginRun, carrierOf, issueTokenAsAdmin, listCouriers, revokeCourier } from '../../service/bridge/couriers.ts';
import { claimDesk, describeBridge, readUnlockedLetters, setPace, urlOfPost } from '../../service/bridge/desk/desk.ts';
import { recordTrouble } from '../../service/bridge/desk/watch.ts';
import { answerCommand, completeCommand } from '../../service/bridge/inbox/asking.ts';
import { bringLetters } from '../../service/bridge/inbox/letters.ts';
import { bringPosts } from '../../service/bridge/inbox/posts.ts';
import { catchUp } from '../../service/bridge/inbox/turns.ts';
import { recordOutcome } from '../../service/bridge/outbox/outcomes.ts';
import { describeWork, listConversations } from '../../service/bridge/outbox/work.ts';
import { done, type Handlers } from '../requests/handler.ts';

export const bridgeHandlers: Handlers<keyof typeof bridgeRoutes | keyof typeof courierRoutes> = {
  'GET /games/:game/bridge': ({ context, account, params }) => describeBridge(context, account, params.game),
  'PUT /games/:game/bridge/pace': ({ context, account, params, body }) =>
    done(setPace(context, account, params.game, body.pace)),
  'GET /games/:game/bridge/posts/:number': ({ context, account, params, query }) =>
    urlOfPost(context, { account, ...query }, params.game, params.number),
  'POST /games/:game/bridge/desk': ({ context, account, params, body }) =>
    done(claimDesk(context, account, params.game, body)),
  'POST /games/:game/bridge/letters': ({ context, account, params, body }) =>
    readUnlockedLetters(context, { account, invitation: body.invitation }, params.game, body.key),

  'GET /admin/couriers': ({ context }) => listCouriers(context),
  'POST /admin/couriers': ({ context, body }) => issueTokenAsAdmin(context, body.label),
  'DELETE /admin/couriers/:courier': ({ context, params }) => done(revokeCourier(context, params.courier)),

  'POST /courier/runs': ({ context, courier, body }) => beginRun(context, courier, body),
  'GET /courier/work': ({ context, courier, query }) => describeWork(context, courier, query.run),
  'GET /courier/conversations': ({ context, courier }) => listConversations(context, courier),
  'POST /courier/inbox': ({ context, courier, body }) => done(bringLetters(context, carrierOf(context, courier), body)),
  'POST /courier/games/:game/posts': ({ context, courier, params, body }) =>
    done(bringPosts(context, carrierOf(context, courier), params.game, body)),
  'POST /courier/trouble': ({ context, courier, body }) => done(recordTrouble(context, courier, body)),
  'POST /courier/parcels/:parcel': ({ context, courier, params, body }) =>
    done(recordOutcome(context, courier, params.parcel, body).then((game) => (game ? catchUp(context, game) : null))),
  'POST /courier/commands': ({ context, courier, body }) => answerCommand(context, carrierOf(context, courier), body),
  'POST /courier/choices': ({ context, courier, body }) => completeCommand(context, carrierOf(context, courier), body),
};
