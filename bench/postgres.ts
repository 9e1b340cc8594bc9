import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import pg from 'pg';
import { startPostgres } from '../scripts/postgres.js';
import { tidyUp } from './processes.ts';

const MS_PER_TICK = 10;

export type Cluster = {
  /** Gives the URL of a new, empty database. */
  createDatabase(name: string): Promise<string>;
  /** What all of its processes have used. Known only on Linux. */
  cpuMs(): number;
};

function ticksOf(pid: number | string): number {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /, '').split(' ');
    // User and system time: its own, and that of its children who have ended.
    return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0);
  } catch {
    return 0;
  }
}

function cpuMsOf(pid: number): number {
  const list = `/proc/${pid}/task/${pid}/children`;
  if (!existsSync(list)) return Number.NaN;
  const processes = [pid, ...(readFileSync(list, 'utf8').match(/\d+/g) ?? [])];
  return MS_PER_TICK * processes.reduce<number>((sum, each) => sum + ticksOf(each), 0);
}

/** Runs `work` beside a throwaway PostgreSQL that syncs every commit. */
export async function withCluster<Result>(work: (cluster: Cluster) => Promise<Result>): Promise<Result> {
  const postgres = await startPostgres({ syncs: true });
  assert(postgres, 'This measure needs PostgreSQL. Install it, or put its initdb on the PATH.');
  process.once('exit', postgres.stop);
  const client = new pg.Client(postgres.url);
  try {
    await client.connect();
    for (const setting of ['fsync', 'synchronous_commit']) {
      assert.equal((await client.query(`show ${setting}`)).rows[0][setting], 'on');
    }
    return await work({
      async createDatabase(name) {
        await client.query(`create database ${name}`);
        return new URL(name, postgres.url).href;
      },
      cpuMs: () => cpuMsOf(postgres.pid),
    });
  } finally {
    await client.end();
    await tidyUp();
    process.off('exit', postgres.stop);
    postgres.stop();
  }
}
