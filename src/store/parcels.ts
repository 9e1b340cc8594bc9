import type { Db } from './database.ts';
import type { BridgeTables } from './tables/bridges.ts';

export type ParcelRow = BridgeTables['parcels'];

export async function appendParcel(db: Db, row: Omit<ParcelRow, 'place' | 'tried'>): Promise<void> {
  const { last } = await db
    .selectFrom('parcels')
    .select(({ fn }) => fn.max('place').as('last'))
    .where('courier', '=', row.courier)
    .executeTakeFirstOrThrow();
  await db
    .insertInto('parcels')
    .values({ ...row, place: (last ?? 0) + 1, tried: null })
    .execute();
}

/** The first of each lane of each game, oldest first. */
export function nextParcels(db: Db, courier: string): Promise<ParcelRow[]> {
  const firsts = db
    .selectFrom('parcels')
    .select(({ fn }) => ['game as firstGame', 'lane as firstLane', fn.min('place').as('firstPlace')])
    .where('courier', '=', courier)
    .groupBy(['game', 'lane']);
  return db
    .selectFrom('parcels')
    .innerJoin(firsts.as('firsts'), (join) =>
      join.onRef('game', '=', 'firstGame').onRef('lane', '=', 'firstLane').onRef('place', '=', 'firstPlace'),
    )
    .selectAll('parcels')
    .where('courier', '=', courier)
    .orderBy('place')
    .execute();
}

export function parcelOf(db: Db, courier: string, id: string): Promise<ParcelRow | undefined> {
  return db.selectFrom('parcels').selectAll().where('courier', '=', courier).where('id', '=', id).executeTakeFirst();
}

export function publicParcels(
  db: Db,
  courier: string,
  game: string,
): Promise<Pick<ParcelRow, 'id' | 'type' | 'tried'>[]> {
  const query = db.selectFrom('parcels').select(['id', 'type', 'tried']).where('courier', '=', courier);
  return query.where('game', '=', game).where('lane', '=', 'public').execute();
}

export async function setTried(db: Db, id: string, tried: number | null): Promise<void> {
  await db.updateTable('parcels').set({ tried }).where('id', '=', id).execute();
}

export async function deleteParcel(db: Db, id: string): Promise<void> {
  await db.deleteFrom('parcels').where('id', '=', id).execute();
}
