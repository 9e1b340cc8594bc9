// Makes test/databases/NAME.db and NAME.json, which every later version must open.
import { join } from 'node:path';
import { createServer, createServerModuleRunner } from 'vite';
import { root } from './ready.js';

const [name] = process.argv.slice(2);
if (!name) throw new Error('Name the format, as in "node scripts/freeze-database.js v1".');
const vite = await createServer({ root, configFile: false, server: { middlewareMode: true, ws: false, watch: null } });
const runner = createServerModuleRunner(vite.environments.ssr, { hmr: false });
await (await runner.import(join(root, 'test/databases/freeze.ts'))).freeze(name);
await vite.close();
