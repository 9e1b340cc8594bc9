import { setTimeout } from 'node:timers/promises';
import type { Command } from 'commander';
import { hostSetting, localUrl, portSetting } from './server-flags.ts';
import { printJson, wholeNumber } from './shared/io.ts';

const PATIENCE_MS = 5000;
const BETWEEN_TRIES_MS = 500;

type Flags = { host: string; port: number; wait: number; json?: boolean };

/** Null if it is well. */
async function troubleAt(url: string): Promise<string | null> {
  try {
    const { ok, status } = await fetch(`${url}/healthz`, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return ok ? null : `The server at ${url} answers ${status}. Check its database and its log.`;
  } catch {
    return `No server answers at ${url}. Check that it runs, and --host and --port.`;
  }
}

async function health({ host, port, wait, json }: Flags): Promise<void> {
  const url = localUrl(host, port);
  const end = performance.now() + wait * 1000;
  let trouble = await troubleAt(url);
  while (trouble && performance.now() < end) {
    await setTimeout(BETWEEN_TRIES_MS);
    trouble = await troubleAt(url);
  }
  if (json) printJson({ url, ready: trouble === null });
  else console.log(trouble ?? `The server at ${url} is ready.`);
  if (trouble) process.exitCode = 1;
}

export function addHealth(program: Command): void {
  program
    .command('health')
    .description('ask the server on this machine whether it is ready; exit with 1 if not')
    .addOption(hostSetting())
    .addOption(portSetting())
    .option('--wait <seconds>', 'go on asking for this long', wholeNumber(0, 3600), 0)
    .option('--json', 'print the answer as JSON')
    .action(health);
}
