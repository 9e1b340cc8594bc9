#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { Refusal } from '../protocol/refusal.ts';
import { printable } from '../protocol/wording.ts';
import { addBackup } from './backup.ts';
import { addBalance } from './balance/command.ts';
import { addBridge } from './bridge.ts';
import { addCount } from './count/command.ts';
import { addHealth } from './health.ts';
import { addRecover } from './recover.ts';
import { addResolve } from './resolve.ts';
import { addRestore } from './restore.ts';
import { addServe } from './serve.ts';
import { addVerify } from './verify.ts';

const BAD_INPUT = 2;

const { version, description } = createRequire(import.meta.url)('../../package.json');
const program = new Command('deathpost').description(description).version(version).exitOverride();
addServe(program);
addBridge(program);
addResolve(program);
addCount(program);
addBalance(program);
addVerify(program);
addBackup(program);
addRestore(program);
addRecover(program);
addHealth(program);

// A reader such as `head` may stop listening before we stop printing.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (error instanceof Refusal) {
    // It may quote a name, a file or a forum's words.
    console.error(printable(error.message));
    process.exitCode = BAD_INPUT;
  } else {
    throw error;
  }
}
