import type { Db } from './database.ts';
import type { GameTables } from './tables/games.ts';

type Bookmark = GameTables['bookmarks'];
type Note = GameTables['notes'];

export function bookmarksOf(db: Db, game: string, account: string): Promise<Bookmark[]> {
  return db.selectFrom('bookmarks').selectAll().where('game', '=', game).where('account', '=', account).execute();
}

export async function saveBookmark(db: Db, row: Bookmark): Promise<void> {
  await db
    .insertInto('bookmarks')
    .values(row)
    .onConflict((conflict) => conflict.columns(['game', 'account', 'feed']).doUpdateSet({ read: row.read }))
    .execute();
}

export function notesOf(db: Db, game: string, account: string): Promise<Note[]> {
  return db.selectFrom('notes').selectAll().where('game', '=', game).where('account', '=', account).execute();
}

export async function saveNote(db: Db, row: Note): Promise<void> {
  await db
    .insertInto('notes')
    .values(row)
    .onConflict((conflict) => conflict.columns(['game', 'account', 'seat']).doUpdateSet({ text: row.text }))
    .execute();
}

export async function deleteNotesOf(db: Db, account: string): Promise<void> {
  await db.deleteFrom('bookmarks').where('account', '=', account).execute();
  await db.deleteFrom('notes').where('account', '=', account).execute();
}
