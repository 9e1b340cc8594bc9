import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Refusal } from '../../protocol/refusal.ts';
import { migrate } from '../migrations/index.ts';
import type { Report, Store } from '../transaction.ts';

/** An SQLite file, or a PostgreSQL database. */
export type Location = { file: string } | { url: string };

async function connect(location: Location, report: Report): Promise<Store> {
  if ('url' in location) return (await import('../postgres.ts')).PostgresStore.open(location.url, report);
  // Whoever can read the file can read the roles.
  await mkdir(dirname(location.file), { recursive: true, mode: 0o700 });
  if (!existsSync(location.file)) await writeFile(location.file, '', { flag: 'a', mode: 0o600 });
  return new (await import('../sqlite.ts')).SqliteStore(location.file, report);
}

/** Opens the database as it is, without upgrading it. */
export async function connectStore(location: Location, report: Report): Promise<Store> {
  try {
    return await connect(location, report);
  } catch (fault) {
    const { message, code } = fault as NodeJS.ErrnoException;
    const [what, mend] =
      'url' in location
        ? ['the PostgreSQL database', 'Check its URL, and that it is running.']
        : [location.file, 'Check the path, and that you may write there.'];
    throw new Refusal('unavailable', `Cannot open ${what}: ${message || code}. ${mend}`);
  }
}

export async function openStore(location: Location, report: Report): Promise<Store> {
  const store = await connectStore(location, report);
  try {
    await store.write((tx) => migrate(tx));
    return store;
  } catch (fault) {
    await store.close();
    throw fault;
  }
}
