import { existsSync } from 'node:fs';
import { mkdir, realpath, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Refusal } from '../../protocol/refusal.ts';
import { migrate } from '../migrations/index.ts';
import type { Access } from '../sqlite-connection.ts';
import type { Report, Store } from '../transaction.ts';

/** An SQLite file, or a PostgreSQL database. */
export type Location = { file: string } | { url: string };

/** Whoever can read the file can read the roles. */
async function createPrivately(file: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  if (!existsSync(file)) await writeFile(file, '', { flag: 'a', mode: 0o600 });
}

function cannotOpen(location: Location, fault: unknown): Refusal {
  const { message, code } = fault as NodeJS.ErrnoException;
  const cause = message || code;
  if ('file' in location) {
    return new Refusal(
      'unavailable',
      `Cannot open ${location.file}: ${cause}. Check the path, and that you may write there.`,
    );
  }
  const fix = /certificate/i.test(message)
    ? "Every sslmode but disable and no-verify checks the certificate: add sslrootcert=FILE to the URL, with its issuer's certificate."
    : 'Check its URL, and that it is running.';
  return new Refusal('unavailable', `Cannot open the PostgreSQL database: ${cause}. ${fix}`);
}

/** Opens the database as it is, without upgrading it. `access` matters only to SQLite. */
export async function connectStore(location: Location, report: Report, access: Access = 'write'): Promise<Store> {
  try {
    if ('url' in location) return await (await import('../postgres.ts')).PostgresStore.open(location.url, report);
    if (access === 'write') await createPrivately(location.file);
    return new (await import('../sqlite.ts')).SqliteStore(location.file, report, access);
  } catch (fault) {
    throw cannotOpen(location, fault);
  }
}

async function lockBeside(file: string): Promise<(() => void) | null> {
  await createPrivately(file);
  const lock = `${await realpath(file)}.lock`;
  await createPrivately(lock);
  return (await import('../sqlite-connection.ts')).lockFile(lock);
}

/** Runs `work` as the one process in charge of an SQLite database: two servers would not hear of each other's writes. */
export async function withSoleUse<Result>(location: Location, work: () => Promise<Result>): Promise<Result> {
  if ('url' in location) return work();
  const release = await lockBeside(location.file).catch((fault) => Promise.reject(cannotOpen(location, fault)));
  if (release) return work().finally(release);
  throw new Refusal(
    'conflict',
    `Another Deathpost server is using ${location.file}. Stop it, or choose another --data. Only PostgreSQL can be shared.`,
  );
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
