import { sql } from 'kysely';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { createPostgresDatabase, duringOutage, hasPostgres } from '../../test/support/postgres.ts';
import { setSiteValue, siteValue } from './accounts.ts';
import type { Topic } from './bus.ts';
import { openStore } from './lifecycle/store.ts';
import type { Store } from './transaction.ts';

const NEWS: Topic<string> = 'news';
const PATIENTLY = { timeout: 30_000 };

function listen({ bus }: Store): string[] {
  const heard: string[] = [];
  bus.subscribe(
    NEWS,
    (message) => heard.push(message),
    () => heard.push('(gap)'),
  );
  return heard;
}

const say = (store: Store, message: string) => store.write(async (tx) => tx.publish(NEWS, message));

describe.skipIf(!hasPostgres)('two nodes on one PostgreSQL', () => {
  let database: Awaited<ReturnType<typeof createPostgresDatabase>>;
  let one: Store;
  let other: Store;

  beforeEach(async () => {
    database = await createPostgresDatabase();
    one = await openStore(database, () => {});
    other = await openStore(database, () => {});
  });
  afterEach(async () => {
    await Promise.all([one.close(), other.close()]);
    await database.drop();
  });

  it('share a lock, and hear each other in the order of commits', async () => {
    const ears = [listen(one), listen(other)];
    const count = (store: Store) =>
      store.write(async (tx) => {
        await tx.lock('counter');
        const next = `${Number((await siteValue(tx.db, 'registration')) ?? 0) + 1}`;
        await setSiteValue(tx.db, 'registration', next);
        tx.publish(NEWS, next);
      });
    const numbers = Array.from({ length: 60 }, (_, index) => `${index + 1}`);
    await Promise.all(numbers.map((_, index) => count(index % 2 ? one : other)));
    await expect.poll(() => ears, PATIENTLY).toEqual([numbers, numbers]);
  });

  it('pass messages far longer than NOTIFY carries, unmixed', async () => {
    const heard = listen(other);
    const messages = ['a'.repeat(100_000), '😀\0'.repeat(20_000)];
    await Promise.all(messages.map((message) => say(one, message)));
    await expect.poll(() => heard.toSorted(), PATIENTLY).toEqual(messages);
  });

  it('refuse clearly while the database is away, then say what was missed and go on', async () => {
    const heard = listen(other);
    await duringOutage(database.url, async () => {
      await expect(say(one, 'lost')).rejects.toMatchObject({ code: 'unavailable' });
      await expect(siteValue(other.db, 'registration')).rejects.toMatchObject({ code: 'unavailable' });
    });
    await expect.poll(() => heard, PATIENTLY).toEqual(['(gap)']);
    await say(one, 'back');
    await expect.poll(() => heard, PATIENTLY).toEqual(['(gap)', 'back']);
  });

  it('do not acknowledge a write whose connection was cut before the commit', async () => {
    const write = one.write(async ({ db }) => {
      await setSiteValue(db, 'registration', 'invitation');
      await duringOutage(database.url, () => {});
    });
    await expect(write).rejects.toMatchObject({ code: 'unavailable' });
    expect(await siteValue(other.db, 'registration')).toBeUndefined();
  });

  it('do not acknowledge a write that hid a failed statement', async () => {
    const write = one.write(({ db }) => sql`select 1 / 0`.execute(db).catch(() => {}));
    await expect(write).rejects.toThrow('failed statement');
  });
});
