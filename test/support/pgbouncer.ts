import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeCertificate } from './certificate.ts';

const PROGRAM = '/usr/sbin/pgbouncer';

/** Under CI a missing program fails the test. */
export const hasPgBouncer = existsSync(PROGRAM) || process.env.CI === 'true';

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** PgBouncer on loopback before a test's database, with its stock pooling. It offers TLS with the certificate `cert`. */
export async function startPgBouncer(databaseUrl: string) {
  const database = new URL(databaseUrl);
  const folder = await mkdtemp(join(tmpdir(), 'deathpost-'));
  const port = await freePort();
  const { cert, key } = makeCertificate(folder);
  const [users, settings] = [join(folder, 'users'), join(folder, 'pgbouncer.ini')];
  await writeFile(users, `"${database.username}" "${decodeURIComponent(database.password)}"\n`);
  await writeFile(
    settings,
    `[databases]
* = host=${database.hostname} port=${database.port || 5432}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = ${users}
client_tls_sslmode = allow
client_tls_cert_file = ${cert}
client_tls_key_file = ${key}
`,
  );
  // It will not run as root.
  await Promise.all([chmod(folder, 0o755), chmod(key, 0o644)]);
  const child = spawn(PROGRAM, [...(process.getuid?.() === 0 ? ['-u', 'nobody'] : []), settings]);
  let log = '';
  await new Promise((ready, fail) => {
    child.on('error', fail).on('exit', () => fail(new Error(log)));
    child.stderr.on('data', (text) => {
      log += text;
      if (log.includes('process up')) ready(null);
    });
  });
  return {
    url: Object.assign(database, { host: `127.0.0.1:${port}` }).href,
    cert,
    async close() {
      child.kill('SIGKILL');
      await once(child, 'exit');
      await rm(folder, { recursive: true });
    },
  };
}
