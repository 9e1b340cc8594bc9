import type { Db } from './database.ts';
import { prepared } from './prepared.ts';
import type { GameTables } from './tables/games.ts';

/** A statement is kept for each number of rows up to this. */
const MOST_ROWS = 32;

/** For the tables that every post adds to. `columns` must name them all. */
export function preparedInsert<Table extends 'journal' | 'posts'>(
  table: Table,
  columns: Record<keyof GameTables[Table], true>,
): (db: Db, rows: readonly GameTables[Table][]) => Promise<void> {
  const names = Object.keys(columns) as (keyof GameTables[Table] & string)[];
  const statementFor = (length: number) =>
    prepared((db, values: unknown[]) => {
      const rowAt = (_: unknown, row: number) =>
        Object.fromEntries(names.map((name, column) => [name, values[row * names.length + column]]));
      return db.insertInto(table).values(Array.from({ length }, rowAt) as never);
    });
  const statements = Array.from({ length: MOST_ROWS }, (_, index) => statementFor(index + 1));
  return async (db, rows) => {
    const inserts: unknown[] = [];
    for (let start = 0; start < rows.length; start += MOST_ROWS) {
      const some = rows.slice(start, start + MOST_ROWS);
      const values: unknown[] = [];
      for (const row of some) for (const name of names) values.push(row[name]);
      inserts.push(statements[some.length - 1]?.(db, values));
    }
    await Promise.all(inserts);
  };
}
