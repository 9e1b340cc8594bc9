import type { QueryResult } from 'kysely';
import Libsql from 'libsql';
import { outage } from './outage.ts';

const BUSY_TIMEOUT_MS = 5000;
const CACHED_STATEMENTS = 500;
const ONE_ROW = /^select .* limit 1$/;
const OUT_OF_REACH = /^SQLITE_(BUSY|IOERR|CANTOPEN|READONLY|NOMEM|CORRUPT|NOTADB)/;

type Prepared = { statement: Libsql.Statement; givesRows: boolean; givesOne: boolean };

function explained(fault: unknown): unknown {
  const { code = '' } = fault as { code?: string };
  if (code === 'SQLITE_FULL') return outage('full', fault);
  return OUT_OF_REACH.test(code) ? outage('away', fault) : fault;
}

/** Under half the cost of `all`. The driver adds a field of its own to the row. */
function firstRow(statement: Libsql.Statement, values: unknown[]): unknown[] {
  const found = statement.get(values) as { _metadata: unknown } | undefined;
  if (!found) return [];
  const { _metadata, ...row } = found;
  return [row];
}

/** The only code that touches the SQLite driver. */
export class SqliteConnection {
  readonly #database: Libsql.Database;
  readonly #prepared = new Map<string, Prepared>();

  constructor(file: string, access: 'read' | 'write') {
    this.#database = new Libsql(file);
    this.#database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
    this.#database.exec(
      access === 'read'
        ? 'pragma query_only = on'
        : 'pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on; pragma temp_store = memory',
    );
    // A busy commit touches hundreds of pages: by default they overflow the cache, and every fourth merges the log.
    if (access === 'write') this.#database.exec('pragma cache_size = -32000; pragma wal_autocheckpoint = 8000');
  }

  get inTransaction(): boolean {
    return this.#database.inTransaction;
  }

  execute(sql: string, values: unknown[] = []): QueryResult<unknown> {
    try {
      const { statement, givesRows, givesOne } = this.#prepare(sql);
      if (givesOne) return { rows: firstRow(statement, values) };
      if (givesRows) return { rows: statement.all(values) };
      return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
    } catch (fault) {
      throw explained(fault);
    }
  }

  close(): void {
    this.#prepared.clear();
    this.#database.close();
  }

  #prepare(sql: string): Prepared {
    const cached = this.#prepared.get(sql);
    if (cached) return cached;
    const statement = this.#database.prepare(sql);
    const prepared = { statement, givesRows: statement.columns().length > 0, givesOne: ONE_ROW.test(sql) };
    if (this.#prepared.size >= CACHED_STATEMENTS) this.#prepared.clear();
    this.#prepared.set(sql, prepared);
    return prepared;
  }
}
