import type { Db } from './database.ts';
import type { RelayTables } from './tables/relay.ts';

export type ForumPostRow = RelayTables['forumPosts'];

const ROWS_AT_ONCE = 200;

/** In order: all of a game's posts, or those with one number. */
export function forumPostsOf(db: Db, game: string, number?: number): Promise<ForumPostRow[]> {
  const query = db.selectFrom('forumPosts').selectAll().where('game', '=', game).orderBy('place');
  return (number === undefined ? query : query.where('number', '=', number)).execute();
}

export async function putForumPosts(db: Db, rows: readonly ForumPostRow[]): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    await db
      .insertInto('forumPosts')
      .values(rows.slice(start, start + ROWS_AT_ONCE))
      .onConflict((conflict) =>
        conflict
          .columns(['game', 'place'])
          .doUpdateSet(({ ref }) => ({ number: ref('excluded.number'), post: ref('excluded.post') })),
      )
      .execute();
  }
}

export async function dropForumPosts(db: Db, game: string, from: number): Promise<void> {
  await db.deleteFrom('forumPosts').where('game', '=', game).where('place', '>=', from).execute();
}
