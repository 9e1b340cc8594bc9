import { setImmediate as nextTurn } from 'node:timers/promises';
import { Bus } from './bus.ts';
import type { Db } from './database.ts';
import { queryBuilder } from './dialect.ts';
import { outage } from './outage.ts';
import { type Access, SqliteConnection } from './sqlite-connection.ts';
import { type Report, type Store, Tx } from './transaction.ts';

/** Bounds how long the first write of a group waits for the last. */
const LARGEST_GROUP = 512;

type Write = { tx: Tx; run(): Promise<void>; resolve(): void; reject(fault: unknown): void };
type Reader = { connection: SqliteConnection; db: Db };

/** Writes that arrive together share one commit, and so one wait for the disk. Each has its own savepoint. */
export class SqliteStore implements Store {
  readonly flavour = 'sqlite';
  readonly db: Db;
  readonly bus: Bus;
  readonly #file: string;
  readonly #access: Access;
  readonly #report: Report;
  readonly #writer: SqliteConnection;
  readonly #writerDb: Db;
  readonly #readers: SqliteConnection[] = [];
  readonly #idleReaders: Reader[] = [];
  readonly #waiting: Write[] = [];
  #draining: Promise<void> | null = null;
  #closed = false;

  constructor(file: string, report: Report, access: Access) {
    this.#file = file;
    this.#access = access;
    this.#report = report;
    this.bus = new Bus(report);
    this.#writer = new SqliteConnection(file, access);
    this.#writerDb = queryBuilder('sqlite', (sql, values) => {
      // A full disk can end the transaction, after which a statement would commit by itself.
      if (this.#closed || !this.#writer.inTransaction) throw outage('away', new Error('The transaction has ended.'));
      return this.#writer.execute(sql, values);
    });
    this.db = this.#openReader().db;
  }

  write<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#refuseIfClosed();
      const tx = new Tx(this.#writerDb, this.flavour);
      let result: Result;
      const run = async (): Promise<void> => {
        result = await work(tx);
      };
      this.#waiting.push({ tx, run, resolve: () => resolve(result), reject });
      this.#draining ??= this.#drain();
    });
  }

  async snapshot<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    this.#refuseIfClosed();
    const reader = this.#idleReaders.pop() ?? this.#openReader();
    reader.connection.execute('begin');
    try {
      return await work(reader.db);
    } finally {
      if (!this.#closed && reader.connection.inTransaction) reader.connection.execute('rollback');
      this.#idleReaders.push(reader);
    }
  }

  async close(): Promise<void> {
    while (this.#draining) await this.#draining;
    if (this.#closed) return;
    this.#closed = true;
    for (const reader of this.#readers) reader.close();
    if (this.#access === 'write') this.#mergeLog();
    this.#writer.close();
  }

  /** The driver leaves the log unmerged until its statements are collected. Merged, the file is whole by itself. */
  #mergeLog(): void {
    try {
      this.#writer.execute('pragma busy_timeout = 0');
      this.#writer.execute('pragma wal_checkpoint(truncate)');
    } catch (fault) {
      this.#report(fault);
    }
  }

  #refuseIfClosed(): void {
    if (this.#closed) throw outage('away', new Error('The store is closed.'));
  }

  #openReader(): Reader {
    const connection = new SqliteConnection(this.#file, 'read');
    this.#readers.push(connection);
    const db = queryBuilder('sqlite', (sql, values) => {
      this.#refuseIfClosed();
      return connection.execute(sql, values);
    });
    return { connection, db };
  }

  async #drain(): Promise<void> {
    do {
      await nextTurn();
      await this.#commitGroup(this.#waiting.splice(0, LARGEST_GROUP));
    } while (this.#waiting.length > 0);
    this.#draining = null;
  }

  async #commitGroup(group: Write[]): Promise<void> {
    const refused = new Map<Write, unknown>();
    try {
      this.#writer.execute('begin immediate');
      for (const write of group) await this.#attempt(write, refused);
      this.#writer.execute('commit');
    } catch (fault) {
      this.#abandon(group, refused, fault);
      return;
    }
    // A refusal waits for the commit too, since it may rest on an earlier write of its group.
    for (const write of group) {
      if (refused.has(write)) write.reject(refused.get(write));
      else this.#acknowledge(write);
    }
  }

  async #attempt(write: Write, refused: Map<Write, unknown>): Promise<void> {
    this.#writer.execute('savepoint write');
    try {
      await write.run();
    } catch (fault) {
      if (!this.#writer.inTransaction) throw fault;
      this.#writer.execute('rollback to write');
      refused.set(write, fault);
      write.tx.ended('rollback', this.#report);
    }
    if (!this.#writer.inTransaction) throw outage('away', new Error('The transaction has ended.'));
    this.#writer.execute('release write');
  }

  #acknowledge({ tx, resolve }: Write): void {
    tx.ended('commit', this.#report);
    this.bus.deliver(tx.published);
    resolve();
  }

  #abandon(group: Write[], refused: Map<Write, unknown>, fault: unknown): void {
    try {
      if (this.#writer.inTransaction) this.#writer.execute('rollback');
    } catch (second) {
      this.#report(second);
    }
    for (const write of group.toReversed()) {
      if (!refused.has(write)) write.tx.ended('rollback', this.#report);
      write.reject(fault);
    }
  }
}
