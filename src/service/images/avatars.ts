import type { Account } from '../../protocol/api/accounts.ts';
import { avatarOf, avatarsOf, imageById, insertImage, removeAvatar } from '../../store/images.ts';
import type { Context } from '../context.ts';
import type { Viewer } from '../games/state/access.ts';
import { nameInGame } from '../games/state/game.ts';
import { visitGame } from '../games/state/loading.ts';
import { newId } from '../tokens.ts';
import { reencode, type Shape } from './encoding.ts';
import { fileOf } from './post-images.ts';

const AVATAR: Shape = { size: { width: 192, height: 192, fit: 'cover' }, animated: false };

export function ownAvatar({ store }: Context, account: Account): Promise<string | null> {
  return avatarOf(store.db, account.id);
}

export async function setAvatar({ store, clock }: Context, { id: account }: Account, data: string): Promise<string> {
  const { base64, ...size } = await reencode(data, AVATAR);
  const id = newId();
  await store.write(async (tx) => {
    await tx.lock(`images ${account}`);
    await removeAvatar(tx.db, account);
    await insertImage(tx.db, { id, account, game: null, created: clock.now(), ...size }, base64);
  });
  return id;
}

export function clearAvatar({ store }: Context, account: Account): Promise<void> {
  return store.write((tx) => removeAvatar(tx.db, account.id));
}

export async function readAvatar(context: Context, id: string): Promise<Buffer> {
  return fileOf(context, (await imageById(context.store.db, id))?.game === null ? id : null);
}

/** An anonymous game has none, for even a missing avatar would tell who plays. */
export async function avatarsIn(
  context: Context,
  viewer: Viewer,
  id: string,
): Promise<{ name: string; avatar: string }[]> {
  const { game } = await visitGame(context, id, viewer);
  if (game.info.hosting.anonymous) return [];
  const members = game.info.members.filter((member) => nameInGame(game, member) === member.name);
  const avatars = await avatarsOf(
    context.store.db,
    members.map(({ account }) => account),
  );
  return members.flatMap(({ name, account }) =>
    avatars.filter((avatar) => avatar.account === account).map((avatar) => ({ name, avatar: avatar.id })),
  );
}
