import type { Account } from '../../protocol/api/accounts.ts';
import { imageAddress } from '../../protocol/images.ts';
import { Refusal } from '../../protocol/refusal.ts';
import {
  abandonedImages,
  bytesUploadedSince,
  deleteImages,
  imageById,
  imageData,
  insertImage,
  usesOf,
} from '../../store/images.ts';
import { type Context, DAY } from '../context.ts';
import { accessTo, feedsOf, type Viewer } from '../games/state/access.ts';
import { visitGame } from '../games/state/loading.ts';
import { isReportedTo } from '../moderation/discretion.ts';
import { refuseSuspended } from '../standing.ts';
import { newId } from '../tokens.ts';
import { createPause } from '../workers/slices.ts';
import { reencode, type Shape } from './encoding.ts';

const IN_A_POST: Shape = {
  size: { width: 1600, height: 2400, fit: 'inside', withoutEnlargement: true },
  animated: true,
};
const QUOTA_DAYS = 30;
/** Long enough for a draft that is left over a weekend. */
const UNUSED_DAYS = 7;
const SWEPT_AT_ONCE = 10;

export function requireMayUpload(account: Account): void {
  refuseSuspended(account);
  if (account.guest) throw new Refusal('forbidden', 'A guest cannot upload images. Register first.');
}

export async function requireUploader(context: Context, account: Account, id: string): Promise<void> {
  const { game, member } = await visitGame(context, id, { account });
  requireMayUpload(account);
  if (feedsOf(game, member).some(({ writable }) => writable)) return;
  throw new Refusal('forbidden', 'You cannot write anywhere in this game, so you cannot upload an image to it.');
}

/** For a caller who has passed `requireUploader`. */
export async function uploadImage(
  { store, clock, settings }: Context,
  { id: account }: Account,
  game: string,
  data: string,
): Promise<{ id: string; address: string }> {
  const { base64, ...size } = await reencode(data, IN_A_POST);
  const row = { id: newId(), account, game, created: clock.now(), ...size };
  await store.write(async (tx) => {
    await tx.lock(`images ${account}`);
    const most = settings.limits.imageBytesPerAccount;
    if ((await bytesUploadedSince(tx.db, account, row.created - QUOTA_DAYS * DAY)) + row.bytes > most) {
      const limit = `An account can upload ${(most / 1024 / 1024).toLocaleString('en')} MB of images in ${QUOTA_DAYS} days`;
      throw new Refusal('too-many', `${limit}, and this would pass that. Post a link to it instead.`);
    }
    await insertImage(tx.db, row, base64);
  });
  return { id: row.id, address: imageAddress(row) };
}

export async function fileOf({ store }: Context, id: string | null): Promise<Buffer> {
  const data = id && (await imageData(store.db, id));
  if (!data) throw new Refusal('not-found', 'There is no such image.');
  return Buffer.from(data, 'base64');
}

/** An image that the viewer may not see answers as one that does not exist. */
export async function readImage(context: Context, viewer: Viewer, gameId: string, id: string): Promise<Buffer> {
  if (await isReportedTo(context.store.db, viewer.account, gameId, id)) return fileOf(context, id);
  const { game, member } = await visitGame(context, gameId, viewer);
  const [image, uses] = await Promise.all([imageById(context.store.db, id), usesOf(context.store.db, id)]);
  const isShown = uses.some(({ feed, post }) => {
    const access = accessTo(game, member, feed);
    return access && post > access.sealed && post <= access.last;
  });
  const maySee = image?.game === gameId && (isShown || image.account === viewer.account?.id);
  return fileOf(context, maySee ? id : null);
}

export async function sweepImages({ store, clock }: Context, stopping: AbortSignal): Promise<void> {
  const pause = createPause();
  for (let swept = SWEPT_AT_ONCE; swept === SWEPT_AT_ONCE && !stopping.aborted; await pause()) {
    swept = await store.write(async ({ db }) => {
      const images = await abandonedImages(db, clock.now() - UNUSED_DAYS * DAY, SWEPT_AT_ONCE);
      await deleteImages(db, images);
      return images.length;
    });
  }
}
