import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { startPostgres } from './postgres.js';
import { getReady, root } from './ready.js';

const NO_POSTGRES =
  'PostgreSQL was not found. Install it (apt install postgresql), or set DEATHPOST_TEST_DATABASE_URL to a server where the tests may create databases.';

getReady();
const postgres = process.env.DEATHPOST_TEST_DATABASE_URL ? null : await startPostgres();
const databaseUrl = process.env.DEATHPOST_TEST_DATABASE_URL || postgres?.url;
if (!databaseUrl && process.env.CI === 'true') {
  console.error(NO_POSTGRES);
  process.exit(1);
}

const vitest = spawn(
  process.execPath,
  [join(root, 'node_modules/vitest/vitest.mjs'), 'run', ...process.argv.slice(2)],
  {
    cwd: root,
    stdio: 'inherit',
    env: { ...process.env, DEATHPOST_TEST_DATABASE_URL: databaseUrl },
  },
);
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) process.on(signal, () => vitest.kill(signal));
const [status] = await once(vitest, 'exit');
postgres?.stop();
if (!databaseUrl) console.error(`SKIPPED every test on PostgreSQL, and those of several nodes. ${NO_POSTGRES}`);
process.exitCode = status ?? 1;
