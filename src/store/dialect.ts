import {
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Db, Flavour } from './database.ts';

/** `isFrequent` marks a statement that is worth the database's keeping. */
export type Execute = (
  sql: string,
  values: unknown[],
  isFrequent?: boolean,
) => QueryResult<unknown> | Promise<QueryResult<unknown>>;

type Runner = { flavour: Flavour; run: Execute };

const runners = new WeakMap<Db, Runner>();

const parts = {
  sqlite: { Adapter: SqliteAdapter, Compiler: SqliteQueryCompiler, Introspector: SqliteIntrospector },
  postgres: { Adapter: PostgresAdapter, Compiler: PostgresQueryCompiler, Introspector: PostgresIntrospector },
};

/** libsql aborts the process on a boolean and cuts text at NUL, which PostgreSQL rejects. */
function bindable(value: unknown): unknown {
  if (typeof value === 'string') return value.includes('\0') ? value.replaceAll('\0', '\uFFFD') : value;
  if (typeof value === 'boolean') return Number(value);
  if (value === null || typeof value === 'number' || typeof value === 'bigint') return value;
  throw new TypeError(`A column cannot hold a value of type ${typeof value}.`);
}

/** Kysely only builds queries here. Connections and transactions are the store's. */
class Passthrough extends DummyDriver {
  readonly #connection: DatabaseConnection;

  constructor(execute: Execute) {
    super();
    this.#connection = {
      executeQuery: async <Row>({ sql, parameters }: { sql: string; parameters: readonly unknown[] }) =>
        (await execute(sql, [...parameters])) as QueryResult<Row>,
      streamQuery: () => {
        throw new Error('Read in pages; the store does not stream.');
      },
    };
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    return this.#connection;
  }

  override async beginTransaction(): Promise<void> {
    throw new Error('Transactions begin with store.write or store.snapshot.');
  }
}

export function queryBuilder(flavour: Flavour, execute: Execute): Db {
  const { Adapter, Compiler, Introspector } = parts[flavour];
  const run: Execute = (sql, values, isFrequent) => execute(sql, values.map(bindable), isFrequent);
  const db: Db = new Kysely({
    dialect: {
      createAdapter: () => new Adapter(),
      createDriver: () => new Passthrough(run),
      createIntrospector: (db) => new Introspector(db),
      createQueryCompiler: () => new Compiler(),
    },
  });
  runners.set(db, { flavour, run });
  return db;
}

/** How to run SQL that has been compiled already. */
export function runnerOf(db: Db): Runner {
  const runner = runners.get(db);
  if (!runner) throw new TypeError("A prepared query needs the store's own query builder.");
  return runner;
}
