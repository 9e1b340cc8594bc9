import type { imageRoutes } from '../../protocol/api/images.ts';
import { avatarsIn, clearAvatar, ownAvatar, readAvatar, setAvatar } from '../../service/images/avatars.ts';
import { readImage, uploadImage } from '../../service/images/post-images.ts';
import { done, type Handlers } from '../requests/handler.ts';

export const imageHandlers: Handlers<keyof typeof imageRoutes> = {
  'POST /games/:game/images': ({ context, account, params, body }) =>
    uploadImage(context, account, params.game, body.data),
  // Like the posts around it, it is kept in no cache, where it would outlast a sign-out.
  'GET /games/:game/images/:image': ({ context, account, params, query }) =>
    readImage(context, { account, ...query }, params.game, params.image),
  'GET /games/:game/avatars': ({ context, account, params, query }) =>
    avatarsIn(context, { account, ...query }, params.game),
  'GET /avatars/:image': async ({ context, params, reply }) => {
    const file = await readAvatar(context, params.image);
    reply.header('cache-control', 'private, max-age=604800, immutable');
    return file;
  },
  'GET /account/avatar': async ({ context, account }) => ({ avatar: await ownAvatar(context, account) }),
  'PUT /account/avatar': async ({ context, account, body }) => ({
    avatar: await setAvatar(context, account, body.data),
  }),
  'DELETE /account/avatar': ({ context, account }) => done(clearAvatar(context, account)),
};
