import { readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { connectStore } from '../../src/store/lifecycle/store.ts';
import { Client } from '../support/client.ts';
import { deathpost, flagsFor, serve } from '../support/command.ts';
import { createDatabase } from '../support/database.ts';
import { PASSWORD } from '../support/server.ts';

async function newFile() {
  const { location, drop } = await createDatabase('sqlite');
  onTestFinished(drop);
  return location as { file: string };
}

it('keeps an SQLite file to one server, which backup and recover do not disturb, until that server dies', async () => {
  const location = await newFile();
  const flags = flagsFor(location);
  const first = await serve(flags);
  onTestFinished(() => void first.process.kill('SIGKILL'));
  await new Client(first.url).call('POST /accounts', { body: { name: 'Ann', password: PASSWORD } });
  for (const command of [
    ['serve', '--port=0'],
    ['restore', '-'],
  ]) {
    const refused = await deathpost([...command, ...flags]);
    expect(refused.errors).toContain('Another Deathpost server is using');
    expect(refused.status).not.toBe(0);
  }

  const unmerged = readFileSync(location.file);
  expect((await deathpost(['backup', '-', ...flags])).output.includes('Ann')).toBe(true);
  const { url } = JSON.parse(String((await deathpost(['recover', 'Ann', '--json', ...flags])).output));
  expect(readFileSync(location.file).equals(unmerged)).toBe(true);

  first.process.kill('SIGKILL');
  await first.ended;
  expect((await deathpost(['backup', '-', ...flags])).output.includes('Ann')).toBe(true);
  const second = await serve(flags);
  onTestFinished(() => void second.process.kill('SIGKILL'));
  const body = { token: url.split('=')[1], password: PASSWORD };
  expect((await new Client(second.url).call('POST /recovery', { body })).name).toBe('Ann');
}, 120_000);

it('writes with a full sync, and not at all when opened for reading', async () => {
  const location = await newFile();
  const writer = await connectStore(location, console.error);
  const { rows } = await writer.write((tx) => sql`pragma fullfsync`.execute(tx.db));
  expect(rows).toEqual([{ fullfsync: 1 }]);
  const reader = await connectStore(location, console.error, 'read');
  const write = reader.write((tx) => sql`create table t (a)`.execute(tx.db));
  await expect(write).rejects.toMatchObject({ cause: { code: 'SQLITE_READONLY' } });
  await Promise.all([reader.close(), writer.close()]);
});
