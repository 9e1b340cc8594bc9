import type { relayRoutes } from '../../protocol/api/relay.ts';
import { actOnRelay } from '../../service/relay/desk/actions.ts';
import { importPosts, previewImport } from '../../service/relay/desk/importing.ts';
import { describeRelay } from '../../service/relay/desk/picture.ts';
import { readLetters } from '../../service/relay/outbox/letters.ts';
import { readForumPost, readRendered } from '../../service/relay/outbox/notices.ts';
import { claimSeat, describeLink } from '../../service/relay/seats/links.ts';
import { done, type Handlers } from '../requests/handler.ts';

export const relayHandlers: Handlers<keyof typeof relayRoutes> = {
  'GET /games/:game/relay': ({ context, account, params, visit }) =>
    describeRelay(context, account, params.game, (path) => visit.url(path)),
  'POST /games/:game/relay': ({ context, account, params, body }) =>
    done(actOnRelay(context, account, params.game, body.do, body.key)),
  'POST /games/:game/relay/posts': ({ context, account, params, body }) =>
    importPosts(context, account, params.game, body.sources),
  'POST /games/:game/relay/preview': ({ context, account, params, body }) =>
    previewImport(context, account, params.game, body.sources),
  'GET /games/:game/relay/posts/:number': ({ context, account, params, query }) =>
    readForumPost(context, { account, ...query }, params.game, params.number),
  'GET /games/:game/relay/notices': ({ context, account, params, query }) =>
    readRendered(context, { account, invitation: query.invitation }, params.game, query),
  'GET /games/:game/relay/letters': ({ context, account, params, query }) =>
    readLetters(context, account, params.game, query.format),

  'GET /seats/:token': ({ context, account, params }) => describeLink(context, account, params.token),
  'POST /seats/:token': async ({ context, account, params, body, visit }) => {
    // A link that will be refused makes no guest account.
    const { name } = await describeLink(context, account, params.token);
    return claimSeat(context, await visit.accountOrGuest(name), params.token, body.entropy);
  },
};
