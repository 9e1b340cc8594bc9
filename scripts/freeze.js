// Makes the frozen files of a format version, which every later version must open.
import { join } from 'node:path';
import { createServer, createServerModuleRunner } from 'vite';
import { root } from './ready.js';

const [folder, name] = process.argv.slice(2);
if (!name || (folder !== 'databases' && folder !== 'archives')) {
  throw new Error('Say what to freeze, as in "node scripts/freeze.js databases v2" or "archives v2".');
}
const vite = await createServer({ root, configFile: false, server: { middlewareMode: true, ws: false, watch: null } });
const runner = createServerModuleRunner(vite.environments.ssr, { hmr: false });
const script = folder === 'databases' ? 'test/databases/freeze.ts' : 'test/verification/freeze.ts';
await (await runner.import(join(root, script))).freeze(name);
await vite.close();
