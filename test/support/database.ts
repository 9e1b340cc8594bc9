import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe } from 'vitest';
import type { Flavour } from '../../src/store/database.ts';
import type { Location } from '../../src/store/lifecycle/store.ts';
import { createPostgresDatabase, hasPostgres } from './postgres.ts';

export type TestDatabase = { location: Location; drop(): Promise<void> };

export async function createDatabase(flavour: Flavour): Promise<TestDatabase> {
  if (flavour === 'postgres') {
    const { url, drop } = await createPostgresDatabase();
    return { location: { url }, drop };
  }
  const folder = await mkdtemp(join(tmpdir(), 'deathpost-'));
  return { location: { file: join(folder, 'deathpost.db') }, drop: () => rm(folder, { recursive: true, force: true }) };
}

/** Declares a suite once for each database. */
export function onEachDatabase(title: string, suite: (flavour: Flavour) => void): void {
  describe(`${title}, on SQLite`, () => suite('sqlite'));
  describe.skipIf(!hasPostgres)(`${title}, on PostgreSQL`, () => suite('postgres'));
}
