import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buffer, text } from 'node:stream/consumers';
import type { Location } from '../../src/store/lifecycle/store.ts';

const MAIN = join(import.meta.dirname, '../../dist/cli/main.js');

type Surroundings = { env?: Record<string, string>; input?: Buffer | string };
export type Ending = { status: number | null; errors: string };
export type ServerProcess = { url: string; adminLink: string | null; process: ChildProcess; ended: Promise<Ending> };

export function launch(args: string[], { env, input }: Surroundings) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('DEATHPOST_'));
  const child = spawn(process.execPath, [MAIN, ...args], { env: { ...Object.fromEntries(inherited), ...env } });
  child.stdin.end(input);
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]).then(([[status], errors]) => ({
    status,
    errors,
  }));
  return { child, ended };
}

/** Runs the built command to its end. */
export async function deathpost(args: string[], around: Surroundings = {}): Promise<Ending & { output: Buffer }> {
  const { child, ended } = launch(args, around);
  return { output: await buffer(child.stdout), ...(await ended) };
}

/** Starts the built `deathpost serve` on a free port, and waits until it is ready. The caller ends it. */
export async function serve(args: string[], around: Surroundings = {}): Promise<ServerProcess> {
  const { child, ended } = launch(['serve', '--port=0', '--json', ...args], around);
  for await (const line of createInterface(child.stdout)) return { ...JSON.parse(line), process: child, ended };
  throw new Error(`The server did not start: ${(await ended).errors}`);
}

export function flagsFor(database: Location): string[] {
  return 'url' in database ? ['--database-url', database.url] : ['--data', join(database.file, '..')];
}
