import { sql } from 'kysely';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { createDatabase, onEachDatabase, type TestDatabase } from '../../../test/support/database.ts';
import { setSiteValue, siteValue } from '../accounts.ts';
import { listTables } from '../catalogue.ts';
import { connectStore, openStore } from '../lifecycle/store.ts';
import type { Store } from '../transaction.ts';
import { appliedMigrations, migrate } from './index.ts';

onEachDatabase('migrations', (flavour) => {
  let database: TestDatabase;
  let old: Store;

  beforeEach(async () => {
    database = await createDatabase(flavour);
    old = await connectStore(database.location, console.error);
    await old.write(async (tx) => {
      await migrate(tx, ['accounts']);
      await setSiteValue(tx.db, 'registration', 'invitation');
    });
  });
  afterEach(async () => {
    await old.close();
    await database.drop();
  });

  it('bring an older database up to date, keeping its rows', async () => {
    const store = await openStore(database.location, console.error);
    expect(await appliedMigrations(store.db)).toContain('notifications');
    expect(await siteValue(store.db, 'registration')).toBe('invitation');
    await store.close();
  });

  it('leave nothing half done when one fails', async () => {
    await old.write(({ db }) => sql`create table outbox (obstacle text)`.execute(db));
    const before = await listTables(old.db, flavour);
    await expect(openStore(database.location, console.error)).rejects.toThrow('outbox');
    expect(await listTables(old.db, flavour)).toEqual(before);
    expect(await appliedMigrations(old.db)).toEqual(['accounts']);
  });

  if (flavour === 'sqlite') return;

  it('run once when several nodes start together', async () => {
    const nodes = await Promise.all([1, 2, 3].map(() => openStore(database.location, console.error)));
    await Promise.all(nodes.map((node) => node.close()));
    expect(await appliedMigrations(old.db)).toContain('notifications');
  });
});
