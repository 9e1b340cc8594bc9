import type { postRoutes } from '../../protocol/api/posts.ts';
import { setBookmark } from '../../service/games/posts/notes.ts';
import { readPosts } from '../../service/games/posts/paging.ts';
import { readPostCounts } from '../../service/games/posts/post-counts.ts';
import { findSent, previewPost, submitPost } from '../../service/games/writing/posting.ts';
import { done, type Handlers } from '../requests/handler.ts';
import { streamGame } from './game-stream.ts';

export const postHandlers: Handlers<keyof typeof postRoutes> = {
  'GET /games/:game/feeds/:feed/posts': ({ context, account, params, query }) =>
    readPosts(context, { account, invitation: query.invitation }, params, query),
  'POST /games/:game/feeds/:feed/posts': async ({
    context,
    account,
    params,
    body: { text, phase, key },
    visit,
    arrival,
  }) => {
    await visit.limit('postsPerMinute', account.id);
    return submitPost(context, account, params.game, { feed: params.feed, text, phase }, key, arrival);
  },
  'GET /games/:game/post-counts': ({ context, account, params, query }) =>
    readPostCounts(context, { account, ...query }, params.game),
  'GET /games/:game/sent': async ({ context, account, params, query }) => ({
    posted: await findSent(context, account, params.game, query.key),
  }),
  'POST /games/:game/feeds/:feed/preview': ({ context, account, params: { game, feed }, body: { text } }) =>
    previewPost(context, account, game, { feed, text }),
  'PUT /games/:game/feeds/:feed/bookmark': ({ context, account, params: { game, feed }, body }) =>
    done(setBookmark(context, account, { game, feed }, body.read)),
  'GET /games/:game/events': streamGame,
};
