import type { Db } from './database.ts';
import type { RelayTables } from './tables/relay.ts';

export type ThreadPartRow = RelayTables['threadParts'];

export async function threadPart(db: Db, game: string, id: string): Promise<string | undefined> {
  const query = db.selectFrom('threadParts').select('posts').where('game', '=', game).where('id', '=', id);
  return (await query.executeTakeFirst())?.posts;
}

export function heardInParts(db: Db, game: string): Promise<Pick<ThreadPartRow, 'id' | 'heard'>[]> {
  return db.selectFrom('threadParts').select(['id', 'heard']).where('game', '=', game).execute();
}

export async function insertThreadPart(db: Db, row: ThreadPartRow): Promise<void> {
  await db.insertInto('threadParts').values(row).execute();
}

export async function dropThreadParts(db: Db, game: string, ids: readonly string[]): Promise<void> {
  if (ids.length > 0) await db.deleteFrom('threadParts').where('game', '=', game).where('id', 'in', ids).execute();
}

/** The JSON of up to `count` posts of a copy that 1.0.0 stored. */
export async function forumPostsFrom(db: Db, game: string, place: number, count: number): Promise<string[]> {
  const query = db.selectFrom('forumPosts').select('post').where('game', '=', game).where('place', '>=', place);
  return (await query.orderBy('place').limit(count).execute()).map(({ post }) => post);
}

export async function dropForumPosts(db: Db, game: string): Promise<void> {
  await db.deleteFrom('forumPosts').where('game', '=', game).execute();
}
