import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { Refusal } from '../../protocol/refusal.ts';
import { listTables, readTable, type Table, writeRows } from '../catalogue.ts';
import type { Db, Flavour } from '../database.ts';
import { appliedMigrations, migrate } from '../migrations/index.ts';
import type { Access } from '../sqlite-connection.ts';
import type { Store, Tx } from '../transaction.ts';
import { connectStore, type Location } from './store.ts';

/** The number of rows in each table. */
export type Inventory = Record<string, number>;

/** A server writes to these by merely starting, so they do not make a database one that is in use. */
const START_UP_TABLES = ['links', 'site', 'pulse', 'outages'];

async function withStore<Result>(
  location: Location,
  work: (store: Store) => Promise<Result>,
  access?: Access,
): Promise<Result> {
  const faults: unknown[] = [];
  const store = await connectStore(location, (fault) => faults.push(fault), access);
  const result = await work(store).finally(() => store.close());
  if (faults.length > 0)
    throw new Refusal('unavailable', 'A database failed during the copy. Check it, and try again.');
  return result;
}

async function withScratchFile<Result>(work: (file: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'deathpost-'));
  return work(join(folder, 'backup.db')).finally(() => rm(folder, { recursive: true, force: true }));
}

async function isDeathposts(db: Db, flavour: Flavour): Promise<boolean> {
  const names = (await listTables(db, flavour)).map(({ name }) => name);
  return ['migrations', 'accounts', 'site'].every((name) => names.includes(name));
}

/** The migrations that a database has had. Refuses one that is not Deathpost's, or is a newer version's. */
export async function versionOf(db: Db, flavour: Flavour): Promise<string[]> {
  if (await isDeathposts(db, flavour)) return appliedMigrations(db);
  throw new Refusal('not-found', 'This database holds nothing of Deathpost. Check --data or --database-url.');
}

async function dataTables({ db, flavour }: Tx): Promise<Table[]> {
  return (await listTables(db, flavour)).filter(({ name }) => name !== 'migrations');
}

async function copy(from: Db, flavour: Flavour, to: Tx): Promise<Inventory> {
  const inventory: Inventory = {};
  for (const table of await dataTables(to)) {
    let count = 0;
    for await (const rows of readTable(from, flavour, table)) {
      await writeRows(to.db, table, rows);
      count += rows.length;
    }
    inventory[table.name] = count;
  }
  return inventory;
}

function copyToFile(source: Store, file: string): Promise<Inventory> {
  return source.snapshot(async (db) => {
    const version = await versionOf(db, source.flavour);
    return withStore({ file }, (backup) =>
      backup.write(async (tx) => {
        await migrate(tx, version);
        return copy(db, source.flavour, tx);
      }),
    );
  });
}

/**
 * Copies one moment of a database, of either kind and at its own version, into an SQLite file, which lasts
 * until `keep` resolves. Servers go on writing meanwhile.
 */
export function backUp(source: Location, keep: (file: string) => Promise<void>): Promise<Inventory> {
  return withScratchFile(async (file) => {
    const inventory = await withStore(source, (store) => copyToFile(store, file), 'read');
    await keep(file);
    return inventory;
  });
}

async function isSoundBackup(file: string): Promise<boolean> {
  return withStore({ file }, async ({ db }) => {
    const { rows } = await sql<{ quick_check: string }>`pragma quick_check`.execute(db);
    return rows[0]?.quick_check === 'ok' && isDeathposts(db, 'sqlite');
  }).catch(() => false);
}

async function prepareEmpty(tx: Tx): Promise<void> {
  await migrate(tx);
  for (const { name } of await dataTables(tx)) {
    if (START_UP_TABLES.includes(name)) await sql`delete from ${sql.id(name)}`.execute(tx.db);
    else if ((await sql`select 1 from ${sql.id(name)} limit 1`.execute(tx.db)).rows.length > 0) {
      throw new Refusal('conflict', 'That database holds data, so nothing was changed. Restore into an empty one.');
    }
  }
}

/** Fills an empty database from a backup of this version or an earlier one, which `fetch` puts in the file given. */
export function restore(target: Location, fetch: (file: string) => Promise<void>): Promise<Inventory> {
  return withScratchFile(async (file) => {
    await fetch(file);
    if (!(await isSoundBackup(file))) {
      throw new Refusal('invalid', 'This is not a whole Deathpost backup. Give a file made by "deathpost backup".');
    }
    return withStore({ file }, async (backup) => {
      await backup.write((tx) => migrate(tx));
      return withStore(target, (store) =>
        store.write(async (tx) => {
          await prepareEmpty(tx);
          return copy(backup.db, 'sqlite', tx);
        }),
      );
    });
  });
}
