// The balance tool's speed targets, by the clock on the wall. Exits with status 1 if one is missed.
/// <reference lib="dom" />
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const COMMAND = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const BOOKS = ['classic', 'deathmatch'];
const RUNS = 3;

/**
 * Prints the median of some runs, each of which gives its own time in milliseconds.
 * @param {string} measure
 * @param {number} limit
 * @param {() => number | Promise<number>} run
 */
async function report(measure, limit, run) {
  const times = [];
  while (times.length < RUNS) times.push(await run());
  const median = times.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? Number.POSITIVE_INFINITY;
  const verdict = median < limit ? 'met' : 'MISSED';
  console.log(
    `${measure.padEnd(52)} ${(median / 1000).toFixed(2).padStart(6)} s   under ${limit / 1000} s: ${verdict}`,
  );
  if (median >= limit) process.exitCode = 1;
}

/**
 * The whole command, from its launch to its last line.
 * @param {string} rules
 * @param {string} bots
 * @param {number} wanted
 */
function timeCommand(rules, bots, wanted) {
  const flags = `--rules ${rules} --players 13 --bots ${bots} --games ${wanted} --threads 2 --json`.split(' ');
  const start = performance.now();
  const { games } = JSON.parse(execFileSync(process.execPath, [COMMAND, 'balance', ...flags], { encoding: 'utf8' }));
  if (games !== wanted) throw new Error(`Only ${games} games were played.`);
  return performance.now() - start;
}

/**
 * From the start of navigation, in a new window with nothing cached, until a win rate is on the page.
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @param {string} rules
 * @returns {Promise<number>}
 */
async function timeEditor(browser, url, rules) {
  const page = await browser.newPage();
  await page.goto(`${url}/balance?rules=${rules}&players=13`, { waitUntil: 'commit' });
  const shown = await page.waitForFunction(
    () => document.querySelector('.balance-figure')?.textContent.includes('%') && performance.now(),
  );
  return shown
    .jsonValue()
    .then(Number)
    .finally(() => page.close());
}

async function measureEditor() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('Chromium was not found. Install it, or set CHROMIUM to its path.');
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  const data = mkdtempSync(join(tmpdir(), 'deathpost-bench-'));
  // An empty environment, as DEATHPOST_DATABASE_URL would point the server at someone's real games.
  const server = spawn(process.execPath, [COMMAND, 'serve', '--json', '--port=0', '--data', data], {
    env: {},
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const stopped = once(server, 'exit');
  try {
    const [line] = await Promise.race([once(createInterface(server.stdout), 'line'), stopped]);
    const { url } = JSON.parse(line);
    for (const rules of [...BOOKS, 'standard']) {
      await report(`The editor's first estimate, ${rules}`, 1000, () => timeEditor(browser, url, rules));
    }
  } finally {
    server.kill();
    await Promise.all([browser.close(), stopped]);
    rmSync(data, { recursive: true });
  }
}

const load = loadavg()[0]?.toFixed(1);
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, load ${load}; median of ${RUNS} runs`);
for (const rules of BOOKS)
  await report(`10,000 random games of 13, ${rules}, 2 threads`, 2500, () => timeCommand(rules, 'random', 10_000));
await report('1,000 human games of 13, standard, 2 threads', 3000, () => timeCommand('standard', 'human', 1000));
await measureEditor();
