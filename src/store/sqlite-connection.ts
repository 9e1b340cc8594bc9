import { pathToFileURL } from 'node:url';
import type { QueryResult } from 'kysely';
import Libsql from 'libsql';
import { outage } from './outage.ts';

const BUSY_TIMEOUT_MS = 5000;
const CACHED_STATEMENTS = 500;
const ONE_ROW = /^select .* limit 1$/;
const OUT_OF_REACH = /^SQLITE_(BUSY|IOERR|CANTOPEN|READONLY|NOMEM|CORRUPT|NOTADB)/;

/** `visit` writes beside a running server, and leaves it to the server to merge the log. */
export type Access = 'read' | 'visit' | 'write';

// On macOS only `fullfsync` makes a commit wait for the disk itself.
const WRITING = [
  'journal_mode = wal',
  'synchronous = full',
  'fullfsync = on',
  'foreign_keys = on',
  'temp_store = memory',
];
const PRAGMAS: Record<Access, string[]> = {
  read: [],
  // Before SQLite 3.51.3, two connections that merge the log can corrupt the file (the WAL-reset bug).
  visit: [...WRITING, 'wal_autocheckpoint = 0'],
  // A busy commit touches hundreds of pages: by default they overflow the cache, and every fourth merges the log.
  write: [...WRITING, 'cache_size = -32000', 'wal_autocheckpoint = 8000'],
};

type Prepared = { statement: Libsql.Statement; columns: string[]; givesOne: boolean };

function explained(fault: unknown): unknown {
  const { code = '' } = fault as { code?: string };
  if (code === 'SQLITE_FULL') return outage('full', fault);
  return OUT_OF_REACH.test(code) ? outage('away', fault) : fault;
}

/** The driver takes twice as long to name the cells itself. */
function rowOf(columns: readonly string[], cells: readonly unknown[]): object {
  const row: Record<string, unknown> = {};
  columns.forEach((name, place) => {
    row[name] = cells[place];
  });
  return row;
}

/** Takes SQLite's own lock on a file, which ends with the process. Gives how to release it, or null if it is taken. */
export function lockFile(file: string): (() => void) | null {
  const database = new Libsql(file);
  try {
    database.exec('pragma journal_mode = off; begin exclusive');
    return () => database.close();
  } catch (fault) {
    database.close();
    if ((fault as { code?: string }).code === 'SQLITE_BUSY') return null;
    throw fault;
  }
}

/** No other file touches the SQLite driver. */
export class SqliteConnection {
  readonly #database: Libsql.Database;
  readonly #prepared = new Map<string, Prepared>();

  constructor(file: string, access: Access) {
    this.#database = new Libsql(access === 'read' ? `${pathToFileURL(file).href}?mode=ro` : file);
    for (const pragma of [`busy_timeout = ${BUSY_TIMEOUT_MS}`, ...PRAGMAS[access]])
      this.#database.exec(`pragma ${pragma}`);
  }

  get inTransaction(): boolean {
    return this.#database.inTransaction;
  }

  execute(sql: string, values: unknown[] = []): QueryResult<unknown> {
    try {
      const { statement, columns, givesOne } = this.#prepare(sql);
      if (columns.length === 0) return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
      const found = givesOne ? [statement.get(values)].filter(Boolean) : statement.all(values);
      return { rows: found.map((cells) => rowOf(columns, cells as unknown[])) };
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
    const columns = statement.columns().map(({ name }) => name);
    if (columns.length > 0) statement.raw();
    const prepared = { statement, columns, givesOne: ONE_ROW.test(sql) };
    if (this.#prepared.size >= CACHED_STATEMENTS) this.#prepared.clear();
    this.#prepared.set(sql, prepared);
    return prepared;
  }
}
