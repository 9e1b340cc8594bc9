import { randomBytes } from 'node:crypto';
import pg from 'pg';

const clusterUrl = process.env.DEATHPOST_TEST_DATABASE_URL;

/** For `describe.skipIf(!hasPostgres)`. */
export const hasPostgres = Boolean(clusterUrl);

/** Runs a statement on the cluster, from outside any test's database. */
async function onCluster(sql: string): Promise<void> {
  const client = new pg.Client(clusterUrl);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

export async function createPostgresDatabase(): Promise<{ url: string; name: string; drop(): Promise<void> }> {
  if (!clusterUrl) throw new Error('Set DEATHPOST_TEST_DATABASE_URL, or skip this test unless hasPostgres.');
  const name = `deathpost_${randomBytes(6).toString('hex')}`;
  await onCluster(`create database ${name}`);
  const url = Object.assign(new URL(clusterUrl), { pathname: name }).href;
  return { url, name, drop: () => onCluster(`drop database ${name} with (force)`) };
}

/** Cuts every connection to a test's database and refuses new ones, for as long as `meanwhile` runs. */
export async function duringOutage(url: string, meanwhile: () => unknown): Promise<void> {
  const name = new URL(url).pathname.slice(1);
  await onCluster(`alter database ${name} allow_connections false`);
  try {
    await onCluster(`select pg_terminate_backend(pid, 20000) from pg_stat_activity where datname = '${name}'`);
    await meanwhile();
  } finally {
    await onCluster(`alter database ${name} allow_connections true`);
  }
}
