import type { Db } from './database.ts';
import type { BridgeTables } from './tables/bridges.ts';

export type CourierRow = BridgeTables['couriers'];
export type CarriedGameRow = BridgeTables['carriedGames'];

export function courierBy(db: Db, column: 'id' | 'hash' | 'label', value: string): Promise<CourierRow | undefined> {
  return db.selectFrom('couriers').selectAll().where(column, '=', value).executeTakeFirst();
}

export function allCouriers(db: Db): Promise<CourierRow[]> {
  return db.selectFrom('couriers').selectAll().orderBy('created').orderBy('label').execute();
}

export async function insertCourier(db: Db, row: CourierRow): Promise<void> {
  await db.insertInto('couriers').values(row).execute();
}

export async function updateCourier(db: Db, id: string, change: Partial<CourierRow>): Promise<void> {
  await db.updateTable('couriers').set(change).where('id', '=', id).execute();
}

export function carriedGames(db: Db, courier: string): Promise<CarriedGameRow[]> {
  return db.selectFrom('carriedGames').selectAll().where('courier', '=', courier).orderBy('since').execute();
}

export function carriedGame(db: Db, game: string): Promise<CarriedGameRow | undefined> {
  return db.selectFrom('carriedGames').selectAll().where('game', '=', game).executeTakeFirst();
}

export async function insertCarriedGame(db: Db, row: CarriedGameRow): Promise<void> {
  await db.insertInto('carriedGames').values(row).execute();
}

export async function updateCarriedGame(db: Db, game: string, change: Partial<CarriedGameRow>): Promise<void> {
  await db.updateTable('carriedGames').set(change).where('game', '=', game).execute();
}

export async function deleteCarriedGame(db: Db, game: string): Promise<void> {
  await db.deleteFrom('carriedGames').where('game', '=', game).execute();
}
