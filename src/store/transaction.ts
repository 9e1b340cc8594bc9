import { sql } from 'kysely';
import type { Bus, Envelope, Topic } from './bus.ts';
import type { Db, Flavour } from './database.ts';
import { prepared } from './prepared.ts';

export type Store = {
  readonly flavour: Flavour;
  /** For reading only. It sees what has been committed. */
  readonly db: Db;
  readonly bus: Bus;
  /**
   * Runs `work` in a transaction, and resolves once that is on disk. On SQLite writes take turns, so `work` must
   * wait for nothing but `tx.db`: not the network, a password hash or another write.
   */
  write<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result>;
  /** Several reads that all see the same moment. */
  snapshot<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
};

/** Told of faults that no caller is waiting for, and of the cause behind an `unavailable` refusal. */
export type Report = (fault: unknown) => void;

const takeLock = prepared((db, { name }: { name: string }) =>
  db.selectNoFrom(sql`pg_advisory_xact_lock(hashtextextended(${name}, 0))`.as('locked')),
);

export class Tx {
  readonly db: Db;
  readonly flavour: Flavour;
  readonly published: Envelope[] = [];
  readonly #hooks = { commit: [] as (() => void)[], rollback: [] as (() => void)[] };

  constructor(db: Db, flavour: Flavour) {
    this.db = db;
    this.flavour = flavour;
  }

  /** Waits until no other transaction, on any node, holds this name, and holds it to the end of this one. */
  async lock(name: string): Promise<void> {
    if (this.flavour === 'sqlite') return;
    await takeLock(this.db, { name });
  }

  publish<Message>(topic: Topic<Message>, message: NoInfer<Message>): void {
    this.published.push([topic, message]);
  }

  afterCommit(hook: () => void): void {
    this.#hooks.commit.push(hook);
  }

  /** On SQLite the next write may run before this one commits, so a cache is changed at once and dropped here. */
  afterRollback(hook: () => void): void {
    this.#hooks.rollback.push(hook);
  }

  /** Called by the store, once. */
  ended(outcome: 'commit' | 'rollback', report: Report): void {
    for (const hook of this.#hooks[outcome]) {
      try {
        hook();
      } catch (fault) {
        report(fault);
      }
    }
  }
}
