import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Question, Usage } from './probe.ts';

const SETTLING_MS = 100;
const IDLE_CPU_MS = 10;

const children = new Set<ChildProcess>();
const folders: string[] = [];

export type ServerProcess = {
  url: string;
  ask(question: Question): Promise<Usage>;
  /** Waits until it has finished whatever it put off, which would otherwise slow the next to be measured. */
  settle(): Promise<void>;
  kill(): Promise<void>;
};

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'deathpost-bench-'));
  folders.push(folder);
  return folder;
}

async function kill(child: ChildProcess): Promise<void> {
  if (child.kill('SIGKILL')) await once(child, 'exit');
}

/** The script must print its `url` in a first line of JSON. */
export async function startProcess(
  script: URL,
  args: string[],
  nodeFlags: string[] = [],
  env: Record<string, string> = {},
): Promise<ServerProcess> {
  // DEATHPOST_DATABASE_URL would point the benchmark at someone's real games.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('DEATHPOST_'));
  const child = fork(script, args, {
    execArgv: [...nodeFlags, '--expose-gc', '--import', new URL('probe.js', import.meta.url).href],
    env: { ...Object.fromEntries(inherited), NODE_ENV: 'production', ...env },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  children.add(child);
  const death = once(child, 'exit').then(() => {
    children.delete(child);
    throw new Error(`${script.pathname} has stopped.`);
  });
  const [line] = await Promise.race([once(createInterface(child.stdout as NodeJS.ReadableStream), 'line'), death]);

  async function ask(question: Question): Promise<Usage> {
    child.send(question);
    return (await Promise.race([once(child, 'message'), death]))[0];
  }

  async function settle(): Promise<void> {
    const before = await ask('usage');
    await sleep(SETTLING_MS);
    if ((await ask('usage')).cpuMs - before.cpuMs > IDLE_CPU_MS) await settle();
  }

  return { url: JSON.parse(line).url, ask, settle, kill: () => kill(child) };
}

function removeFolders(): void {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

export async function tidyUp(): Promise<void> {
  await Promise.all([...children].map(kill));
  removeFolders();
}

process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
  removeFolders();
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
