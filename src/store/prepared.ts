import { type Compilable, type CompiledQuery, sql } from 'kysely';
import type { Db, Flavour } from './database.ts';
import { runnerOf } from './dialect.ts';

/** As a query's limit. Written into the SQL, it lets SQLite's driver take a quicker way. */
export const ONE = sql.lit(1);

/** Stands for a value while a query is built. */
class Blank {
  constructor(readonly name: string) {}
}

/**
 * For the queries of every request and every post, where building one costs more than running it. `build` is called
 * once, with blanks for the values, so it may name them but neither test nor spread them.
 */
export function prepared<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Values) => Promise<Row[]> {
  const blanks = new Proxy({} as Values, { get: (_, name: string) => new Blank(name) });
  const queries: Partial<Record<Flavour, CompiledQuery>> = {};
  return async (db, values) => {
    const { flavour, run } = runnerOf(db);
    queries[flavour] ??= build(db, blanks).compile();
    const { sql: text, parameters } = queries[flavour];
    const filled = parameters.map((parameter) =>
      parameter instanceof Blank ? values[parameter.name as keyof Values] : parameter,
    );
    return (await run(text, filled, true)).rows as Row[];
  };
}
