import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { Refusal } from '../protocol/refusal.ts';
import { counted } from '../protocol/wording.ts';
import { type DatabaseFlags, existingLocation, withDatabaseFlags } from './server-flags.ts';
import { printJson } from './shared/io.ts';

/** The file appears whole or not at all. */
async function save(source: string, file: string): Promise<void> {
  const partial = `${file}.partial`;
  try {
    await pipeline(createReadStream(source), createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal(
      'invalid',
      `Cannot write ${file} (${code}). Check that its folder exists, is yours and has room.`,
    );
  }
}

async function backup(file: string, flags: DatabaseFlags & { json?: boolean }): Promise<void> {
  if (file === '-' && flags.json) {
    throw new Refusal(
      'invalid',
      'Standard output can hold the backup or the JSON, not both. Name a file, or drop --json.',
    );
  }
  const location = existingLocation(flags);
  const { backUp } = await import('../store/lifecycle/backup.ts');
  if (file === '-') {
    await backUp(location, (made) => pipeline(createReadStream(made), process.stdout));
    return;
  }
  if (existsSync(file)) throw new Refusal('conflict', `${file} is there already. Name a new file for the backup.`);
  const rows = await backUp(location, (made) => save(made, file));
  if (flags.json) printJson({ file, rows });
  else
    console.log(`Saved ${counted(rows.accounts ?? 0, 'account')} and ${counted(rows.games ?? 0, 'game')} to ${file}.`);
}

export function addBackup(program: Command): void {
  withDatabaseFlags(program.command('backup'))
    .description('copy the database to one file, even while servers run')
    .argument('<file>', 'a new file, or - for standard output')
    .option('--json', 'print the number of rows in each table as JSON')
    .action(backup);
}
