import { sql } from 'kysely';
import { afterEach, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { hasPgBouncer, startPgBouncer } from '../../test/support/pgbouncer.ts';
import { createPostgresDatabase, hasPostgres } from '../../test/support/postgres.ts';
import { setSiteValue, siteValue } from './accounts.ts';
import { connectStore, openStore } from './lifecycle/store.ts';

const open = (url: string) => openStore({ url }, () => {});

describe.skipIf(!hasPostgres)('PostgreSQL as operators have it', () => {
  let database: Awaited<ReturnType<typeof createPostgresDatabase>>;
  beforeEach(async () => {
    database = await createPostgresDatabase();
  });
  afterEach(() => database.drop());

  it.skipIf(!hasPgBouncer)('works behind a stock PgBouncer, with every connection busy, and over TLS', async () => {
    const bouncer = await startPgBouncer(database.url);
    onTestFinished(bouncer.close);
    const store = await open(bouncer.url);
    const heard: unknown[] = [];
    store.bus.subscribe(
      'news',
      (message) => heard.push(message),
      () => {},
    );
    const writes = Array.from({ length: 30 }, () =>
      store.write(async (tx) => {
        tx.publish('news', null);
        return (await sql`show idle_in_transaction_session_timeout`.execute(tx.db)).rows;
      }),
    );
    await Promise.all(writes.map(() => siteValue(store.db, 'registration')));
    expect(await Promise.all(writes)).toEqual(Array(30).fill([{ idle_in_transaction_session_timeout: '30s' }]));
    await expect.poll(() => heard, { timeout: 30_000 }).toHaveLength(30);
    await store.close();

    await expect(open(`${bouncer.url}?sslmode=require`)).rejects.toThrow(/self-signed certificate.*sslrootcert/);
    for (const query of [`sslmode=verify-full&sslrootcert=${bouncer.cert}`, 'sslmode=no-verify']) {
      await (await open(`${bouncer.url}?${query}`)).close();
    }
  });

  it('tells a role that may not create tables what to grant, and lets it use tables that are there', async () => {
    const owner = await connectStore(database, () => {});
    const run = (statement: string) => sql.raw(statement).execute(owner.db);
    const role = database.name;
    await run(`create role ${role} login password 'secret'; revoke create on schema public from public`);
    const url = Object.assign(new URL(database.url), { username: role, password: 'secret' }).href;
    try {
      await expect(open(url)).rejects.toMatchObject({
        code: 'unavailable',
        message: expect.stringContaining('grant it CREATE'),
      });
      await (await open(database.url)).close();
      await run(`grant all on all tables in schema public to ${role}`);
      const store = await open(url);
      await store.write((tx) => setSiteValue(tx.db, 'registration', 'invitation'));
      await store.close();
      expect(await siteValue(owner.db, 'registration')).toBe('invitation');
    } finally {
      await run(`drop owned by ${role}; drop role ${role}`);
      await owner.close();
    }
  });
});
