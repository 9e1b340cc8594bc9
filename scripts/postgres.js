import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

/**
 * Starts a throwaway PostgreSQL on loopback, if one is installed.
 * @param {{ syncs?: boolean }} options No test cuts this machine's power, so only a benchmark need wait for the disk.
 * @returns {Promise<{ url: string, pid: number, stop(): void } | null>}
 */
export async function startPostgres({ syncs = false } = {}) {
  const programs = findPrograms();
  if (!programs) return null;
  const folder = mkdtempSync(join(tmpdir(), 'deathpost-postgres-'));
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  /** @type {(program: string, ...args: string[]) => void} */
  const run = (program, ...args) => {
    execFileSync(join(programs, program), ['-D', join(folder, 'data'), ...args], { ...owner, cwd: folder });
  };
  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=200 -c fsync=${syncs ? 'on' : 'off'}`;
  run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  run('pg_ctl', '--options', settings, '--log', join(folder, 'log'), '--wait', 'start');
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    pid: Number.parseInt(readFileSync(join(folder, 'data', 'postmaster.pid'), 'utf8'), 10),
    stop() {
      run('pg_ctl', '--mode=immediate', 'stop');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

function findPrograms() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const debian = versions.map((version) => join(DEBIAN_VERSIONS, version, 'bin'));
  return [...(process.env.PATH ?? '').split(delimiter), ...debian].find((folder) => existsSync(join(folder, 'initdb')));
}

/** @param {string} flag */
function idOfNobody(flag) {
  return Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}
