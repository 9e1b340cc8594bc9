import type { Db } from './database.ts';
import type { ImageTables } from './tables/images.ts';

export type ImageRow = ImageTables['images'];
export type ImageUse = ImageTables['imageUses'];
export type PostKey = Omit<ImageUse, 'image'>;

const PART = 24_000;

export async function insertImage(db: Db, row: ImageRow, base64: string): Promise<void> {
  await db.insertInto('images').values(row).execute();
  const parts = Array.from({ length: Math.ceil(base64.length / PART) }, (_, number) => ({
    image: row.id,
    number,
    data: base64.slice(number * PART, (number + 1) * PART),
  }));
  await db.insertInto('imageParts').values(parts).execute();
}

export function imageById(db: Db, id: string): Promise<ImageRow | undefined> {
  return db.selectFrom('images').selectAll().where('id', '=', id).executeTakeFirst();
}

/** In base64. It is empty for an image that has just been deleted. */
export async function imageData(db: Db, id: string): Promise<string> {
  const parts = await db.selectFrom('imageParts').select('data').where('image', '=', id).orderBy('number').execute();
  return parts.map(({ data }) => data).join('');
}

export async function deleteImages(db: Db, images: readonly { id: string }[]): Promise<void> {
  for (const { id } of images) {
    await db.deleteFrom('images').where('id', '=', id).execute();
    await db.deleteFrom('imageParts').where('image', '=', id).execute();
  }
}

export async function bytesUploadedSince(db: Db, account: string, since: number): Promise<number> {
  const query = db.selectFrom('images').select(({ fn }) => fn.sum('bytes').as('bytes'));
  const row = await query.where('account', '=', account).where('created', '>', since).executeTakeFirst();
  return Number(row?.bytes ?? 0);
}

export function usesOf(db: Db, image: string): Promise<ImageUse[]> {
  return db.selectFrom('imageUses').selectAll().where('image', '=', image).execute();
}

export function usesIn(
  db: Db,
  { game, feed, number }: { game: string; feed: string; number: number },
): Promise<ImageUse[]> {
  const query = db.selectFrom('imageUses').selectAll();
  return query
    .where((row) => row.and({ game, feed, post: number }))
    .orderBy('image')
    .execute();
}

/** Of these ids, only an account's own uploads to this game are tied to the post. */
export async function addUses(db: Db, post: PostKey, account: string, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  const query = db.selectFrom('images').select('id').where('id', 'in', ids);
  const own = await query.where((row) => row.and({ account, game: post.game })).execute();
  if (own.length === 0) return;
  await db
    .insertInto('imageUses')
    .values(own.map(({ id }) => ({ ...post, image: id })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

const unused = (db: Db) =>
  db
    .selectFrom('images')
    .select('id')
    .where('game', 'is not', null)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('imageUses').select('image').whereRef('image', '=', 'images.id'))),
    );

/** Deletes a post's images, but for those that it keeps and those that their uploader shows in another post. */
export async function removeImagesOf(db: Db, post: PostKey, kept: readonly string[] = []): Promise<void> {
  const dropped = await db
    .deleteFrom('imageUses')
    .where((row) => row.and(post))
    .$if(kept.length > 0, (query) => query.where('image', 'not in', kept))
    .returning('image')
    .execute();
  const ids = dropped.map(({ image }) => image);
  if (ids.length > 0) await deleteImages(db, await unused(db).where('id', 'in', ids).execute());
}

/** Uploads that no post shows: those from before a time, and those whose game is gone. */
export function abandonedImages(db: Db, before: number, most: number): Promise<{ id: string }[]> {
  const games = db.selectFrom('games').select('id');
  return unused(db)
    .where((row) => row('created', '<', before).or('game', 'not in', games))
    .limit(most)
    .execute();
}

/** Those that these feeds show, oldest first. */
export function imagesIn(db: Db, game: string, feeds: readonly string[], most: number): Promise<ImageRow[]> {
  const shown = db.selectFrom('imageUses').select('image').where('game', '=', game).where('feed', 'in', feeds);
  return db
    .selectFrom('images')
    .selectAll()
    .where('id', 'in', shown)
    .orderBy('created')
    .orderBy('id')
    .limit(most)
    .execute();
}

export async function avatarsOf(db: Db, accounts: readonly string[]): Promise<Pick<ImageRow, 'id' | 'account'>[]> {
  if (accounts.length === 0) return [];
  const query = db.selectFrom('images').select(['id', 'account']);
  return query.where('account', 'in', accounts).where('game', 'is', null).execute();
}

export async function avatarOf(db: Db, account: string): Promise<string | null> {
  return (await avatarsOf(db, [account]))[0]?.id ?? null;
}

export async function removeAvatar(db: Db, account: string): Promise<void> {
  await deleteImages(db, await avatarsOf(db, [account]));
}
