// Plain JavaScript with no dependencies, since it runs before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const BUILD_STAMP = join(root, 'dist', '.built');

/** Installs and builds whatever is missing or out of date. */
export function getReady() {
  if (!isInstalled()) run('Installing dependencies', 'npm ci --include=dev --ignore-scripts --no-audit --no-fund');
  if (isBuilt()) return;
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  run('Building', 'npm run --silent build');
  writeFileSync(BUILD_STAMP, '');
}

export function isInstalled(folder = '.') {
  const { packages } = readJson(join(folder, 'package-lock.json'));
  const { dependencies, devDependencies } = packages[''];
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const manifest = join(folder, 'node_modules', name, 'package.json');
    return existsSync(join(root, manifest)) && readJson(manifest).version === packages[`node_modules/${name}`].version;
  });
}

function isBuilt() {
  if (!existsSync(BUILD_STAMP)) return false;
  const sources = ['src', 'web'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  const built = statSync(BUILD_STAMP).mtimeMs;
  return ['package-lock.json', ...sources].every((file) => statSync(join(root, file)).mtimeMs <= built);
}

/** @param {string} file */
function readJson(file) {
  return JSON.parse(readFileSync(join(root, file), 'utf8'));
}

/**
 * Prints to standard error, which leaves the output of `npm pack --json` clean.
 * @param {string} doing
 * @param {string} command
 */
export function run(doing, command) {
  console.error(`${doing}…`);
  try {
    execSync(command, { cwd: root, stdio: ['ignore', 2, 2], env: { ...process.env, npm_config_dry_run: 'false' } });
  } catch {
    console.error(`${doing} failed. The cause is above; "${command}" runs this step alone.`);
    process.exit(1);
  }
}
