import { statSync } from 'node:fs';
import { sql } from 'kysely';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { createDatabase, onEachDatabase, type TestDatabase } from '../../test/support/database.ts';
import type { Topic } from './bus.ts';
import type { Db } from './database.ts';
import { openStore } from './lifecycle/store.ts';
import type { Store } from './transaction.ts';

const NEWS: Topic<string> = 'news';

const put = (db: Db, id: number, text = '') => sql`insert into jottings values (${id}, ${text})`.execute(db);
const rowsOf = async (db: Db) =>
  (await sql<{ id: number; text: string }>`select * from jottings order by id`.execute(db)).rows;
const idsOf = async (db: Db) => (await rowsOf(db)).map(({ id }) => id);
const upTo = (length: number) => Array.from({ length }, (_, index) => index);

onEachDatabase('the store', (flavour) => {
  let database: TestDatabase;
  let store: Store;
  let faults: unknown[];
  const open = () => openStore(database.location, (fault) => faults.push(fault));

  beforeEach(async () => {
    faults = [];
    database = await createDatabase(flavour);
    store = await open();
    await store.write(({ db }) => sql`create table jottings (id bigint primary key, text text)`.execute(db));
  });
  afterEach(async () => {
    await store.close();
    await database.drop();
  });

  it('keeps what it acknowledged through a restart, with times as numbers', async () => {
    await store.write(({ db }) => put(db, 1_900_000_000_000, 'kept'));
    await store.close();
    store = await open();
    expect(await rowsOf(store.db)).toEqual([{ id: 1_900_000_000_000, text: 'kept' }]);
  });

  it('shows a write to nobody before its commit', async () => {
    await store.write(async ({ db }) => {
      await put(db, 1);
      expect([await idsOf(db), await idsOf(store.db)]).toEqual([[1], []]);
    });
    expect(await idsOf(store.db)).toEqual([1]);
  });

  it('undoes all of a failed write and nothing of those that arrived with it', async () => {
    const heard: string[] = [];
    const ends: string[] = [];
    store.bus.subscribe(
      NEWS,
      (message) => heard.push(message),
      () => {},
    );
    const outcomes = await Promise.allSettled(
      upTo(4).map((id) =>
        store.write(async (tx) => {
          await put(tx.db, id);
          tx.publish(NEWS, `${id}`);
          tx.afterCommit(() => ends.push(`${id} kept`));
          tx.afterRollback(() => ends.push(`${id} undone`));
          if (id === 1) throw new Error('Refused');
          if (id === 2) await put(tx.db, id);
        }),
      ),
    );
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'rejected', 'fulfilled']);
    expect(await idsOf(store.db)).toEqual([0, 3]);
    expect(ends.toSorted()).toEqual(['0 kept', '1 undone', '2 undone', '3 kept']);
    await expect.poll(() => heard.toSorted(), { timeout: 20_000 }).toEqual(['0', '3']);
  });

  it('numbers 200 simultaneous appends without a gap or a clash, under a lock', async () => {
    const append = () =>
      store.write(async (tx) => {
        await tx.lock('jottings');
        await put(tx.db, (await idsOf(tx.db)).length);
      });
    await Promise.all(upTo(200).map(append));
    expect(await idsOf(store.db)).toEqual(upTo(200));
  });

  it('holds a snapshot still while others write', async () => {
    await store.write(({ db }) => put(db, 1));
    await store.snapshot(async (db) => {
      const before = await idsOf(db);
      await store.write((tx) => put(tx.db, 2));
      expect([before, await idsOf(db), await idsOf(store.db)]).toEqual([[1], [1], [1, 2]]);
    });
  });

  it('marks NUL and half characters, and keeps the text around them', async () => {
    await store.write(({ db }) => put(db, 1, "a\0b\ud83dc\udc00d 😀 '; drop table jottings; --"));
    expect((await rowsOf(store.db))[0]?.text).toBe("a\uFFFDb\uFFFDc\uFFFDd 😀 '; drop table jottings; --");
  });

  it('lets no faulty listener or hook undo a write or silence the others', async () => {
    const heard: string[] = [];
    const fail = () => {
      throw new Error('Broken');
    };
    store.bus.subscribe(NEWS, fail, fail);
    store.bus.subscribe(NEWS, (message) => heard.push(message), fail);
    await store.write(async (tx) => {
      tx.afterCommit(fail);
      tx.publish(NEWS, 'hello');
    });
    await expect.poll(() => heard, { timeout: 20_000 }).toEqual(['hello']);
    expect(faults).toHaveLength(2);
  });

  it('finishes the writes under way before it closes, and refuses later ones', async () => {
    const writes = upTo(30).map((id) => store.write(({ db }) => put(db, id)));
    await store.close();
    await Promise.all(writes);
    await expect(store.write(({ db }) => put(db, 99))).rejects.toMatchObject({ code: 'unavailable' });
    store = await open();
    expect(await idsOf(store.db)).toEqual(upTo(30));
  });

  it('refuses a database that a newer version wrote', async () => {
    await store.write(({ db }) => db.insertInto('migrations').values({ name: 'time travel' }).execute());
    await expect(open()).rejects.toThrow('newer version of Deathpost');
  });

  if (flavour === 'postgres') return;

  it('commits writes that arrive together as one', async () => {
    const visible = await Promise.all(
      upTo(20).map((id) => store.write(({ db }) => put(db, id).then(() => idsOf(store.db)))),
    );
    expect(visible.flat()).toEqual([]);
    expect(await idsOf(store.db)).toEqual(upTo(20));
  });

  it('waits for the disk at each commit, in a file that only its owner reads', async () => {
    const { rows } = await store.write(({ db }) => sql`pragma synchronous`.execute(db));
    expect(rows).toEqual([{ synchronous: 2 }]);
    const { file } = database.location as { file: string };
    for (const part of [file, `${file}-wal`]) expect(statSync(part).mode & 0o777).toBe(0o600);
  });

  it('says when the disk is full, acknowledges only what it kept, and goes on when there is room', async () => {
    const setRoom = (pages: number) =>
      store.write(({ db }) => sql`pragma max_page_count = ${sql.lit(pages)}`.execute(db));
    await setRoom(1);
    const texts = ['short', 'long'.repeat(100_000), 'short'];
    const outcomes = await Promise.allSettled(texts.map((text, id) => store.write(({ db }) => put(db, id, text))));
    expect(outcomes[1]).toMatchObject({ reason: { code: 'unavailable', message: expect.stringMatching('is full') } });
    const acknowledged = upTo(3).filter((id) => outcomes[id]?.status === 'fulfilled');
    expect(await idsOf(store.db)).toEqual(acknowledged);
    await setRoom(1e6);
    await store.write(({ db }) => put(db, 9, texts[1]));
    expect(await idsOf(store.db)).toEqual([...acknowledged, 9]);
  });
});
