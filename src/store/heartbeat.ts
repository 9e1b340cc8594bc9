import type { Db } from './database.ts';
import type { GameTables } from './tables/games.ts';

export type Outage = GameTables['outages'];

export async function lastHeartbeat(db: Db): Promise<number | undefined> {
  return (await db.selectFrom('pulse').select('time').executeTakeFirst())?.time;
}

export async function setHeartbeat(db: Db, time: number): Promise<void> {
  await db
    .insertInto('pulse')
    .values({ id: 1, time })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ time }))
    .execute();
}

export async function insertOutage(db: Db, outage: Outage): Promise<void> {
  await db
    .insertInto('outages')
    .values(outage)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function outagesAfter(db: Db, time: number): Promise<Outage[]> {
  return db.selectFrom('outages').selectAll().where('ended', '>', time).orderBy('ended').execute();
}

export async function deleteOutagesAfter(db: Db, time: number): Promise<void> {
  await db.deleteFrom('outages').where('ended', '>', time).execute();
}
