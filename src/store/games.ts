import type { Stage } from '../protocol/api/games.ts';
import type { Db } from './database.ts';
import { preparedInsert } from './inserting.ts';
import { addLeftovers } from './leftovers.ts';
import { ONE, prepared } from './prepared.ts';
import type { GameTables } from './tables/games.ts';

export type GameRow = GameTables['games'];
export type InfoRow = GameTables['sheets'];
export type JournalRow = GameTables['journal'];
type CheckpointRow = GameTables['checkpoints'];
export type Listing = Pick<InfoRow, 'game' | 'sheet'>;

const TABLES_BY_GAME = [
  'sheets',
  'memberships',
  'checkpoints',
  'unindexed',
  'bookmarks',
  'notes',
  'imageUses',
  'forumPosts',
  'threadParts',
] as const;

const selectStamp = prepared((db, { id }: { id: string }) =>
  db.selectFrom('games').select(['stamp', 'due']).where('id', '=', id).limit(ONE),
);

export async function gameStamp(db: Db, id: string): Promise<Pick<GameRow, 'stamp' | 'due'> | undefined> {
  return (await selectStamp(db, { id }))[0];
}

const selectWithInfo = prepared((db, { id }: { id: string }) =>
  db
    .selectFrom('games')
    .innerJoin('sheets', 'sheets.game', 'games.id')
    .select(['id', 'stamp', 'due', 'counters', 'game', 'kind', 'stage', 'visibility', 'created', 'seed', 'sheet'])
    .where('id', '=', id)
    .limit(ONE),
);

export async function gameWithInfo(db: Db, id: string): Promise<(GameRow & InfoRow) | undefined> {
  return (await selectWithInfo(db, { id }))[0];
}

export async function insertGame(db: Db, game: GameRow, sheet: InfoRow): Promise<void> {
  await db.insertInto('games').values(game).execute();
  await db.insertInto('sheets').values(sheet).execute();
}

export async function updateGame(db: Db, id: string, change: Partial<GameRow>): Promise<void> {
  await db.updateTable('games').set(change).where('id', '=', id).execute();
}

export const restampGame = prepared((db, { id, stamp, counters }: Omit<GameRow, 'due'>) =>
  db.updateTable('games').set({ stamp, counters }).where('id', '=', id),
);

export async function updateInfo(db: Db, game: string, change: Partial<InfoRow>): Promise<void> {
  await db.updateTable('sheets').set(change).where('game', '=', game).execute();
}

/** Its journal, posts and index may be too much for one write, and are left over for later. */
export async function deleteGame(db: Db, id: string): Promise<void> {
  for (const table of TABLES_BY_GAME) await db.deleteFrom(table).where('game', '=', id).execute();
  await db.deleteFrom('games').where('id', '=', id).execute();
  await addLeftovers(db, id, 0);
}

/** The longest overdue first. */
export async function dueGames(db: Db, now: number, most: number): Promise<string[]> {
  const rows = await db.selectFrom('games').select('id').where('due', '<=', now).orderBy('due').limit(most).execute();
  return rows.map(({ id }) => id);
}

/** Leaves alone a game that waits for nothing. */
export async function makeDue(db: Db, id: string, now: number): Promise<void> {
  await db.updateTable('games').set({ due: now }).where('id', '=', id).where('due', '>', now).execute();
}

export async function makeAllDue(db: Db, now: number): Promise<void> {
  await db.updateTable('games').set({ due: now }).where('due', '>', now).execute();
}

export async function addMemberships(db: Db, game: string, accounts: readonly string[]): Promise<void> {
  if (accounts.length === 0) return;
  const rows = accounts.map((account) => ({ game, account }));
  await db.insertInto('memberships').values(rows).execute();
}

export async function removeMemberships(db: Db, game: string, accounts: readonly string[]): Promise<void> {
  if (accounts.length === 0) return;
  await db.deleteFrom('memberships').where('game', '=', game).where('account', 'in', accounts).execute();
}

/** Newest first. */
export function gamesOf(db: Db, account: string, stages: readonly Stage[], most: number): Promise<Listing[]> {
  return db
    .selectFrom('memberships')
    .innerJoin('sheets', 'sheets.game', 'memberships.game')
    .select(['sheets.game', 'sheet'])
    .where('account', '=', account)
    .where('stage', 'in', stages)
    .orderBy('created', 'desc')
    .limit(most)
    .execute();
}

/** Newest first. */
export function publicGames(db: Db, stage: Stage, most: number): Promise<Listing[]> {
  const query = db.selectFrom('sheets').select(['game', 'sheet']).where('visibility', '=', 'public');
  return query.where('stage', '=', stage).orderBy('created', 'desc').limit(most).execute();
}

export async function gamesAt(db: Db, stages: readonly Stage[]): Promise<string[]> {
  return (await db.selectFrom('sheets').select('game').where('stage', 'in', stages).execute()).map(({ game }) => game);
}

export async function practiceGames(db: Db, createdBy = Number.MAX_SAFE_INTEGER): Promise<string[]> {
  const query = db.selectFrom('sheets').select('game').where('kind', '=', 'practice');
  return (await query.where('created', '<=', createdBy).execute()).map(({ game }) => game);
}

export const appendToJournal = preparedInsert('journal', { game: true, number: true, cursor: true, entry: true });

/** The last entry up to which there are no more public notices than `cursor`. It is sought from the journal's end. */
async function entryAt(db: Db, game: string, cursor: number): Promise<number> {
  const query = db.selectFrom('journal').select('number').where('game', '=', game).where('cursor', '<=', cursor);
  return (await query.orderBy('number', 'desc').limit(1).executeTakeFirst())?.number ?? 0;
}

const selectEntries = prepared((db, { game, last, most }: { game: string; last: number; most: number }) =>
  db
    .selectFrom('journal')
    .select(['game', 'number', 'cursor', 'entry'])
    .where('game', '=', game)
    .where('number', '>', last)
    .orderBy('number')
    .limit(most),
);

/** In order: the entries that lie past a place in the journal, or in the public notices. */
export async function journalAfter(
  db: Db,
  game: string,
  by: 'number' | 'cursor',
  after: number,
  most = 2 ** 31 - 1,
): Promise<JournalRow[]> {
  const last = by === 'number' ? after : await entryAt(db, game, after);
  return selectEntries(db, { game, last, most });
}

export function checkpointOf(db: Db, game: string): Promise<CheckpointRow | undefined> {
  return db.selectFrom('checkpoints').selectAll().where('game', '=', game).executeTakeFirst();
}

export async function setCheckpoint(db: Db, row: CheckpointRow): Promise<void> {
  await db
    .insertInto('checkpoints')
    .values(row)
    .onConflict((conflict) => conflict.column('game').doUpdateSet(row))
    .execute();
}
