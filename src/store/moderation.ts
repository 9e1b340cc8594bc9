import { THREAD } from '../protocol/feeds.ts';
import type { AccountRow } from './accounts.ts';
import type { Db } from './database.ts';
import type { Listing } from './games.ts';
import type { CommunityTables } from './tables/community.ts';
import type { Tx } from './transaction.ts';

export type ReportRow = CommunityTables['reports'];
export type LogRow = CommunityTables['moderationLog'];

/** A second report of the same thing by the same person only changes the note, and keeps the first evidence. */
export async function saveReport(db: Db, row: ReportRow): Promise<void> {
  await db
    .insertInto('reports')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ note: row.note }))
    .execute();
}

export function findReport(db: Db, id: string): Promise<ReportRow | undefined> {
  return db.selectFrom('reports').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function deleteReport(db: Db, id: string): Promise<void> {
  await db.deleteFrom('reports').where('id', '=', id).execute();
}

export function reportsBy(db: Db, reporter: string): Promise<Omit<ReportRow, 'text'>[]> {
  const query = db
    .selectFrom('reports')
    .select(['id', 'type', 'time', 'reporter', 'game', 'feed', 'post', 'account', 'note']);
  return query.where('reporter', '=', reporter).execute();
}

/** Oldest first, leaving out the private messages of the games `withheld`. */
export async function openReports(
  db: Db,
  withheld: readonly string[],
  most: number,
): Promise<{ rows: ReportRow[]; total: number }> {
  const shown = db
    .selectFrom('reports')
    .where((row) =>
      row.or([row('feed', 'is', null), row('feed', '=', THREAD), row('game', 'not in', ['', ...withheld])]),
    );
  const { total } = await shown.select(({ fn }) => fn.countAll().as('total')).executeTakeFirstOrThrow();
  return { rows: await shown.selectAll().orderBy('time').orderBy('id').limit(most).execute(), total: Number(total) };
}

export function reportsShowing(db: Db, image: string): Promise<ReportRow[]> {
  const query = db
    .selectFrom('imageUses')
    .innerJoin('reports', (join) =>
      join
        .onRef('reports.game', '=', 'imageUses.game')
        .onRef('reports.feed', '=', 'imageUses.feed')
        .onRef('reports.post', '=', 'imageUses.post'),
    );
  return query.selectAll('reports').where('image', '=', image).execute();
}

export async function isReported(db: Db, game: string): Promise<boolean> {
  return !!(await db.selectFrom('reports').select('id').where('game', '=', game).limit(1).executeTakeFirst());
}

export async function appendToLog(tx: Tx, row: Omit<LogRow, 'place'>): Promise<void> {
  await tx.lock('moderation log');
  const last = await tx.db.selectFrom('moderationLog').select('place').orderBy('place', 'desc').limit(1).execute();
  await tx.db
    .insertInto('moderationLog')
    .values({ ...row, place: (last[0]?.place ?? 0) + 1 })
    .execute();
}

export function logEntry(db: Db, id: string): Promise<LogRow | undefined> {
  return db.selectFrom('moderationLog').selectAll().where('id', '=', id).executeTakeFirst();
}

/** Newest first, leaving out what is private to the games `withheld`. */
export function logBefore(db: Db, place: number, withheld: readonly string[], most: number): Promise<LogRow[]> {
  return db
    .selectFrom('moderationLog')
    .selectAll()
    .where('place', '<', place)
    .where((row) => row.or([row('privateTo', 'is', null), row('privateTo', 'not in', ['', ...withheld])]))
    .orderBy('place', 'desc')
    .limit(most)
    .execute();
}

export function moderators(db: Db): Promise<AccountRow[]> {
  const query = db.selectFrom('accounts').selectAll();
  return query.where((row) => row.or([row('admin', '=', 1), row('moderator', '=', 1)])).execute();
}

/** Moderators and approved hosts first, so that no wave of bans crowds them out. */
export function accountsWithMeasures(db: Db, most: number): Promise<AccountRow[]> {
  return db
    .selectFrom('accounts')
    .selectAll()
    .where('nameKey', 'is not', null)
    .where((row) =>
      row.or([row('moderator', '=', 1), row('hosting', 'is not', null), row('suspendedFor', 'is not', null)]),
    )
    .orderBy((row) => row('suspendedFor', 'is not', null))
    .orderBy('nameKey')
    .limit(most)
    .execute();
}

export async function hasEndedSuspensions(db: Db, now: number): Promise<boolean> {
  const query = db.selectFrom('accounts').select('id').where('suspendedUntil', '<=', now);
  return !!(await query.limit(1).executeTakeFirst());
}

export async function clearEndedSuspensions(db: Db, now: number): Promise<void> {
  const query = db.updateTable('accounts').set({ suspendedFor: null, suspendedUntil: null });
  await query.where('suspendedUntil', '<=', now).execute();
}

export async function setHidden(db: Db, game: string, hidden: boolean): Promise<void> {
  await db.deleteFrom('hiddenGames').where('game', '=', game).execute();
  if (hidden) await db.insertInto('hiddenGames').values({ game }).execute();
}

/** Newest first. */
export function hiddenGames(db: Db, most: number): Promise<Listing[]> {
  const query = db.selectFrom('hiddenGames').innerJoin('sheets', 'sheets.game', 'hiddenGames.game');
  return query.select(['sheets.game', 'sheet']).orderBy('created', 'desc').limit(most).execute();
}
