// Installs the package as a stranger would, from a tarball and from a git URL, and tries all that it offers.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { root } from './ready.js';

const SCENARIO = {
  rules: 'classic',
  players: { Lou: 'mafia', Ann: 'citizen', Cal: 'citizen', Eve: 'citizen', Gus: 'citizen' },
  phases: [[{ by: 'Lou', pm: 'Kill: Ann' }]],
};

const LOG = 'Ann: [b]Vote: Cal[/b]\nCal: Why me?\nEve: **Vote: Cal**\n';

const PROGRAM = `
import { countVotes, type Outcome, readThread, resolveScenario } from 'deathpost';
const outcomes: Outcome[] = resolveScenario(${JSON.stringify(SCENARIO)}).outcomes;
const players = ['Ann', 'Cal', 'Eve'].map((name) => ({ name }));
const { posts } = readThread(${JSON.stringify(LOG)});
const eliminated: string | null = countVotes({ players, posts }, { rules: 'open' }).eliminated;
// @ts-expect-error The types are real, not any.
outcomes[0]?.nonsense;
console.log(outcomes[0]?.dead[0], eliminated);
`;

/** @type {(cwd: string, program: string, args: string[], input?: string) => string} */
const run = (cwd, program, args, input) => execFileSync(program, args, { cwd, input, encoding: 'utf8' });

/** @param {string} folder */
function pack(folder) {
  /** @type {[{ filename: string, size: number, files: { path: string }[] }]} */
  const [{ filename, size, files }] = JSON.parse(run(root, 'npm', ['pack', '--json', '--pack-destination', folder]));
  const needed = /^(package\.json|README\.md|LICENSE|dist\/web\/.+|dist\/.+(?<!\.test)\.(js|d\.ts))$/;
  assert.deepEqual(
    files.filter(({ path }) => !needed.test(path)),
    [],
  );
  console.log(`The tarball holds ${files.length} files in ${Math.round(size / 1000)} kB.`);
  return join(folder, filename);
}

/** @param {string} project */
function tryCommands(project) {
  /** @type {(args: string[], input?: string) => any} */
  const ask = (args, input) => JSON.parse(run(project, commandIn(project), [...args, '--json'], input));
  assert.deepEqual(ask(['resolve', '-'], JSON.stringify(SCENARIO)).outcomes[0].dead, ['Ann']);
  assert.equal(ask(['count', '-'], LOG).eliminated, 'Cal');
  const { wins } = ask(['balance', '--rules', 'classic', '--players', '9', '--games', '200']);
  assert.equal(wins.town + wins.mafia + wins.draw, 200);
  assert.equal(ask(['verify', join(root, 'test/archives/classic-v1.json')]).verified, true);
}

/** @param {string} project */
function tryLibrary(project) {
  writeFileSync(join(project, 'use.mts'), PROGRAM);
  run(project, join(root, 'node_modules/.bin/tsc'), ['--strict', '--module', 'nodenext', 'use.mts']);
  assert.equal(run(project, process.execPath, ['use.mjs']).trim(), 'Ann Cal');
}

/** @param {string} project */
async function tryServer(project) {
  const server = spawn(commandIn(project), ['serve', '--port', '0'], {
    cwd: project,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  try {
    let origin;
    for await (const line of createInterface(server.stdout)) {
      origin = /http:\/\/[\w.]+:\d+/.exec(line)?.[0];
      if (origin) break;
    }
    assert.equal((await fetch(`${origin}/healthz`)).status, 200);
    const page = await (await fetch(`${origin}/`, { headers: { accept: 'text/html' } })).text();
    const script = await fetch(`${origin}${/type="module"[^>]* src="([^"]+)"/.exec(page)?.[1]}`);
    assert.match(script.headers.get('content-type') ?? '', /javascript/);
    assert.equal((await fetch(`${origin}/api/v1/openapi.json`)).status, 200);
  } finally {
    server.kill('SIGTERM');
  }
  assert.deepEqual(await exited, [0, null]);
}

/** @param {string} project */
function commandIn(project) {
  return join(project, 'node_modules/.bin/deathpost');
}

const folder = mkdtempSync(join(tmpdir(), 'deathpost-install-'));
try {
  const sources = { tarball: pack(folder), git: `git+${pathToFileURL(root)}` };
  for (const [name, source] of Object.entries(sources)) {
    const project = join(folder, name);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{"private": true}');
    run(project, 'npm', ['install', '--no-audit', '--no-fund', source]);
    tryCommands(project);
    tryLibrary(project);
    await tryServer(project);
    console.log(`Installed from ${name}: serve, count, resolve, balance, verify and the library work.`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
