import type { Db } from './database.ts';
import type { BridgeTables } from './tables/bridges.ts';

export type MessageRow = BridgeTables['carriedMessages'];
type Key = Pick<MessageRow, 'courier' | 'id'>;
type NewMessage = Key & Pick<MessageRow, 'game' | 'time'> & Partial<MessageRow>;

const BLANKS = { number: 0, digest: null, declared: null, url: null, waiting: null };

/** False if it has been brought before. */
export async function insertMessage(db: Db, row: NewMessage): Promise<boolean> {
  const query = db.insertInto('carriedMessages').values({ ...BLANKS, ...row });
  return (
    (
      await query
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .execute()
    ).length > 0
  );
}

export async function updateMessage(db: Db, { courier, id }: Key, change: Partial<MessageRow>): Promise<void> {
  await db.updateTable('carriedMessages').set(change).where('courier', '=', courier).where('id', '=', id).execute();
}

export async function messagesAmong(db: Db, courier: string, ids: readonly string[]): Promise<MessageRow[]> {
  if (ids.length === 0) return [];
  return db.selectFrom('carriedMessages').selectAll().where('courier', '=', courier).where('id', 'in', ids).execute();
}

/** In the order of their turns. */
export function waitingMessages(db: Db, game: string, most: number): Promise<MessageRow[]> {
  const query = db.selectFrom('carriedMessages').selectAll().where('game', '=', game).where('waiting', 'is not', null);
  return query.orderBy('time').orderBy('number').orderBy('id').limit(most).execute();
}

/** The time of the latest that waits: among all, or among posts alone. */
export async function lastWaiting(db: Db, game: string, postsOnly: boolean): Promise<number | null> {
  const all = db.selectFrom('carriedMessages').select('time').where('game', '=', game).where('waiting', 'is not', null);
  const query = postsOnly ? all.where('digest', 'is not', null) : all;
  return (await query.orderBy('time', 'desc').limit(1).executeTakeFirst())?.time ?? null;
}

/** Those up to the number `last`, from the number `first` or from `after` a time. */
export function declaringPosts(
  db: Db,
  game: string,
  { first, after, last }: Record<'first' | 'after' | 'last', number>,
): Promise<MessageRow[]> {
  const query = db.selectFrom('carriedMessages').selectAll().where('game', '=', game).where('declared', 'is not', null);
  return query
    .where((eb) => eb.or([eb('number', '>=', first), eb('time', '>', after)]))
    .where('number', '<=', last)
    .execute();
}

export async function forgetDeclared(db: Db, game: string): Promise<void> {
  await db.updateTable('carriedMessages').set({ declared: null }).where('game', '=', game).execute();
}

export async function urlsOfPosts(db: Db, game: string, numbers: readonly number[]): Promise<Map<number, string>> {
  if (numbers.length === 0) return new Map();
  const query = db.selectFrom('carriedMessages').select(['number', 'url']).where('game', '=', game);
  const rows = await query.where('number', 'in', numbers).execute();
  return new Map(rows.flatMap(({ number, url }) => (url ? [[number, url]] : [])));
}
