import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { notify } from '../../src/service/notify.ts';
import { setSiteValue } from '../../src/store/accounts.ts';
import type { Flavour } from '../../src/store/database.ts';
import { backUp, restore } from '../../src/store/lifecycle/backup.ts';
import { connectStore, type Location, openStore } from '../../src/store/lifecycle/store.ts';
import { appliedMigrations, migrate } from '../../src/store/migrations/index.ts';
import type { Client } from '../support/client.ts';
import { deathpost, flagsFor } from '../support/command.ts';
import { createDatabase, onEachDatabase } from '../support/database.ts';
import { DOT } from '../support/images.ts';
import { hasPostgres } from '../support/postgres.ts';
import { type Person, startTestServer, type TestServer } from '../support/server.ts';

/** Every row of every table that Kysely finds, in an order that both databases share. */
async function contentsOf(location: Location) {
  const store = await openStore(location, console.error);
  const contents: Record<string, string[]> = {};
  for (const { name } of await store.db.introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.id(name)}`.execute(store.db);
    contents[name] = rows.map((row) => JSON.stringify(row)).toSorted();
  }
  await store.close();
  return contents;
}

onEachDatabase('a backup', (flavour) => {
  let folder: string;
  let file: string;
  let server: TestServer;
  let ann: Person;
  const leftovers: (() => unknown)[] = [];

  beforeEach(async () => {
    folder = mkdtempSync(join(tmpdir(), 'deathpost-'));
    file = join(folder, 'backup.db');
    server = await startTestServer({ flavour });
    ann = await server.registerAdmin('Ann 😀');
  });
  afterEach(async () => {
    await server.close();
    for (const tidy of leftovers.splice(0).toReversed()) await tidy();
    rmSync(folder, { recursive: true });
  });

  async function empty(kind: Flavour) {
    const { location, drop } = await createDatabase(kind);
    leftovers.push(drop);
    return location;
  }

  const save = (from: Location) => backUp(from, (made) => copyFile(made, file));
  const load = (into: Location) => restore(into, (destination) => copyFile(file, destination));

  it.for(['sqlite', 'postgres'] as const)(
    'restores every row into %s, where the game goes on',
    async (kind, { skip }) => {
      skip(kind === 'postgres' && !hasPostgres);
      const { id } = await ann.call('POST /practice', { body: { rules: 'deathmatch', entropy: '0123456789abcdef' } });
      const game = { params: { game: id } };
      const thread = { params: { game: id, feed: 'thread' } };
      const words = Array.from({ length: 600 }, (_, number) => `word${number}`).join(' ');
      const post = (by: Client, key: string) =>
        by.call('POST /games/:game/feeds/:feed/posts', { ...thread, body: { text: words, phase: 1, key } });
      await post(ann, 'before the backup');
      const image = await ann.call('POST /games/:game/images', { ...game, body: { data: DOT } });
      await ann.call('POST /games/:game/feeds/:feed/posts', {
        ...thread,
        body: { text: image.address, phase: 1, key: image.id },
      });
      await ann.call('PUT /games/:game/notes/:seat', { params: { game: id, seat: '1' }, body: { text: 'Shifty' } });
      await server.tick();
      await server.service.store.write(async (tx) => {
        const news = { accounts: [ann.account.id], kind: 'phase', game: { id: 'g', title: '' }, path: '/' } as const;
        for (let time = 0; time < 1001; time++) await notify(tx, { ...news, text: `${time}`, time });
      });
      const target = await empty(kind);
      const premature = await startTestServer({ database: target });
      await premature.tick().then(premature.close);
      const saved = await deathpost(['backup', file, '--json', ...flagsFor(server.database)]);
      expect(JSON.parse(saved.output.toString()).rows).toMatchObject({ games: 1, notes: 1, notifications: 1001 });
      expect(statSync(file).mode & 0o777).toBe(0o600);
      expect(await deathpost(['restore', file, ...flagsFor(target)])).toMatchObject({ status: 0, errors: '' });
      expect(await contentsOf(target)).toEqual(await contentsOf(server.database));

      const heir = await startTestServer({ database: target, clock: server.clock });
      leftovers.push(heir.close);
      expect(await ann.at(heir.url).call('GET /games/:game', game)).toEqual(await ann.call('GET /games/:game', game));
      expect((await post(ann.at(heir.url), 'after the restore')).post.text).toBe(words);
    },
  );

  it('holds one moment of a server that goes on writing', async () => {
    let busy = true;
    let acknowledged = 1;
    const crowd = async (door: number) => {
      for (let count = 0; busy; count++, acknowledged++) await server.register(`Player ${door}x${count}`);
    };
    const crowds = [1, 2, 3].map(crowd);
    await expect.poll(() => acknowledged, { timeout: 20_000 }).toBeGreaterThan(10);
    const before = acknowledged;
    const { output } = await deathpost(['backup', '-', ...flagsFor(server.database)]);
    busy = false;
    await Promise.all(crowds);
    const restored = await deathpost(['restore', '-', '--json', '--data', folder], { input: output });
    const { accounts, sessions } = JSON.parse(restored.output.toString()).rows;
    expect(accounts).toBeGreaterThanOrEqual(before);
    expect(sessions).toBe(accounts);
  });

  it('of an older database leaves that as it was, and is upgraded as it is restored', async () => {
    const [source, target] = [await empty(flavour), await empty(flavour)];
    const old = await connectStore(source, console.error);
    leftovers.push(() => old.close());
    await old.write((tx) => migrate(tx, ['accounts']).then(() => setSiteValue(tx.db, 'registration', 'invitation')));
    await save(source);
    expect(await appliedMigrations(old.db)).toEqual(['accounts']);
    expect(await load(target)).toMatchObject({ site: 1, notifications: 0 });
  });

  it('overwrites nothing, and a damaged one restores nothing', async () => {
    await save(server.database);
    const whole = readFileSync(file);
    const refusal = (message: string) => ({ status: 2, errors: expect.stringContaining(message) });
    expect(await deathpost(['backup', file, ...flagsFor(server.database)])).toMatchObject(refusal('is there already'));
    expect(await deathpost(['backup', '-', '--data', folder])).toMatchObject(refusal('There is no database'));
    expect(readdirSync(folder)).toEqual(['backup.db']);

    const before = await contentsOf(server.database);
    await expect(load(server.database)).rejects.toThrow('holds data, so nothing was changed');
    expect(await contentsOf(server.database)).toEqual(before);

    const target = await empty(flavour);
    for (const damaged of [whole.subarray(0, whole.length / 2), 'A shopping list', '']) {
      writeFileSync(file, damaged);
      await expect(load(target)).rejects.toThrow('not a whole Deathpost backup');
    }
    writeFileSync(file, whole);
    expect(await load(target)).toMatchObject({ accounts: 1 });
  });
});
