import type { Stage } from '../protocol/api/games.ts';
import type { Db } from './database.ts';

export async function countAccounts(db: Db): Promise<number> {
  const query = db.selectFrom('accounts').select(({ fn }) => fn.countAll().as('count'));
  return Number((await query.where('nameKey', 'is not', null).executeTakeFirstOrThrow()).count);
}

/** Leaves out practice games and imports. */
export async function countGames(db: Db): Promise<Partial<Record<Stage, number>>> {
  const query = db.selectFrom('sheets').select(({ fn }) => ['stage' as const, fn.countAll().as('count')]);
  const rows = await query.where('kind', 'not in', ['practice', 'imported']).groupBy('stage').execute();
  return Object.fromEntries(rows.map(({ stage, count }) => [stage, Number(count)]));
}

export async function earliestDue(db: Db): Promise<number | null> {
  const query = db.selectFrom('games').select('due').where('due', 'is not', null);
  return (await query.orderBy('due').limit(1).executeTakeFirst())?.due ?? null;
}
