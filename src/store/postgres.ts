import type { QueryResult } from 'kysely';
import pg from 'pg';
import { Refusal } from '../protocol/refusal.ts';
import { Bus } from './bus.ts';
import type { Db } from './database.ts';
import { queryBuilder } from './dialect.ts';
import { outage } from './outage.ts';
import { broadcast, Listener } from './postgres-bus.ts';
import { type Report, type Store, Tx } from './transaction.ts';

const DISK_FULL = '53100';
/** No privilege, and no schema that the role may use. */
const NOT_ALLOWED = ['42501', '3F000'];
/** A node that hangs must not keep a game locked. Not a startup parameter, which PgBouncer would refuse. */
const IDLE_LIMIT = "set local idle_in_transaction_session_timeout = '30s'";
/** With the listener's, as many connections as a stock PgBouncer serves at once. */
const CONNECTIONS = { readers: 9, writers: 10 };
/** Votes come in rushes, and a new connection costs as much as dozens of them. */
const KEPT_IDLE_MS = 240_000;
/** Classes of SQLSTATE: connection, read-only standby, idle too long, deadlock, no database, resources, shutdown, I/O. */
const OUT_OF_REACH = /^(08|25006|25P03|28|3D|40|53|55000|57|58)/;

function explained(fault: unknown): unknown {
  if (!(fault instanceof pg.DatabaseError)) return outage('away', fault);
  if (fault.code === DISK_FULL) return outage('full', fault);
  if (NOT_ALLOWED.includes(fault.code ?? '')) {
    const fix = 'Make the role the owner of the database, or grant it CREATE on the schema and the use of its tables.';
    const message = `The server's PostgreSQL role may not create or use its tables (${fault.message}). ${fix}`;
    return Object.assign(new Refusal('unavailable', message), { cause: fault });
  }
  return OUT_OF_REACH.test(fault.code ?? '') ? outage('away', fault) : fault;
}

const builders = new WeakMap<pg.PoolClient, Db>();
const statementNames = new Map<string, string>();

/** A named statement is planned once on each connection. One with `*` would break when another node adds a column. */
function nameOf(sql: string): string | undefined {
  if (!statementNames.has(sql) && !sql.includes('*')) statementNames.set(sql, `deathpost ${statementNames.size}`);
  return statementNames.get(sql);
}

async function execute(
  on: pg.Pool | pg.PoolClient,
  sql: string,
  values?: unknown[],
  isFrequent = false,
): Promise<QueryResult<unknown>> {
  const query = { text: sql, values, name: isFrequent ? nameOf(sql) : undefined };
  const { command, rows, rowCount } = await on.query(query).catch((fault) => Promise.reject(explained(fault)));
  if (sql === 'commit' && command === 'ROLLBACK') throw new Error('A transaction went on after a failed statement.');
  return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
}

/** Statements that are given without waiting for one another's answers leave in one packet. */
function pipelined(client: pg.PoolClient): Db {
  const { stream } = (client as pg.PoolClient & Pick<pg.Client, 'connection'>).connection;
  return queryBuilder('postgres', (...query) => {
    if (!stream.writableCorked) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    return execute(client, ...query);
  });
}

function connection(url: string): pg.ClientConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  return {
    connectionString: url,
    application_name: 'deathpost',
    types,
    keepAlive: true,
    pipeline: true,
    connectionTimeoutMillis: 10_000,
    query_timeout: 120_000,
  };
}

export class PostgresStore implements Store {
  readonly flavour = 'postgres';
  readonly db: Db;
  readonly bus: Bus;
  readonly #report: Report;
  /** Two pools, so that writes which queue for one game's lock never starve the reads. */
  readonly #readers: pg.Pool;
  readonly #writers: pg.Pool;
  readonly #listener: Listener;
  readonly #writes = new Set<Promise<unknown>>();

  static async open(url: string, report: Report): Promise<PostgresStore> {
    const store = new PostgresStore(connection(url), report);
    await store.#listener.connect();
    return store;
  }

  private constructor(config: pg.ClientConfig, report: Report) {
    this.#report = report;
    this.bus = new Bus(report);
    this.#readers = this.#pool({ ...config, max: CONNECTIONS.readers });
    this.#writers = this.#pool({ ...config, max: CONNECTIONS.writers });
    this.#listener = new Listener(config, this.bus, report);
    this.db = queryBuilder('postgres', (...query) => execute(this.#readers, ...query));
  }

  write<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result> {
    const write = this.#transact(this.#writers, 'begin isolation level read committed', work);
    this.#writes.add(write);
    return write.finally(() => this.#writes.delete(write));
  }

  snapshot<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    return this.#transact(this.#readers, 'begin isolation level repeatable read read only', ({ db }) => work(db));
  }

  async close(): Promise<void> {
    // A pool that is ending strands those who still wait for a connection.
    while (this.#writes.size > 0) await Promise.allSettled(this.#writes);
    if (this.#writers.ending) return;
    await Promise.all([this.#writers.end(), this.#readers.end(), this.#listener.close()]);
  }

  #pool(config: pg.PoolConfig): pg.Pool {
    // A connection that breaks tells its next query, or the pool if it is idle. Unheard, the event would end the process.
    return new pg.Pool({ ...config, idleTimeoutMillis: KEPT_IDLE_MS })
      .on('connect', (client) => client.on('error', () => {}))
      .on('error', this.#report);
  }

  async #transact<Result>(pool: pg.Pool, begin: string, work: (tx: Tx) => Promise<Result>): Promise<Result> {
    const client = await pool.connect().catch((fault) => Promise.reject(explained(fault)));
    const db = builders.get(client) ?? pipelined(client);
    builders.set(client, db);
    const tx = new Tx(db, this.flavour);
    try {
      await client.query(`${begin}; ${IDLE_LIMIT}`).catch((fault) => Promise.reject(explained(fault)));
      const result = await work(tx);
      await Promise.all([broadcast(db, tx.published), execute(client, 'commit')]);
      client.release();
      tx.ended('commit', this.#report);
      return result;
    } catch (fault) {
      tx.ended('rollback', this.#report);
      await client.query('rollback').then(
        () => client.release(),
        () => client.release(true),
      );
      throw fault;
    }
  }
}
