import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { Refusal } from '../protocol/refusal.ts';
import { counted } from '../protocol/wording.ts';
import { type DatabaseFlags, locationOf, withDatabaseFlags } from './server-flags.ts';
import { printJson } from './shared/io.ts';

async function load(file: string, destination: string): Promise<void> {
  try {
    await pipeline(file === '-' ? process.stdin : createReadStream(file), createWriteStream(destination));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Refusal(
      'invalid',
      `Cannot copy ${file} (${code}). Check the path, and that the temporary folder has room.`,
    );
  }
}

async function restoreBackup(file: string, flags: DatabaseFlags & { json?: boolean }): Promise<void> {
  const location = locationOf(flags);
  const { restore } = await import('../store/lifecycle/backup.ts');
  const { withSoleUse } = await import('../store/lifecycle/store.ts');
  const rows = await withSoleUse(location, () => restore(location, (destination) => load(file, destination)));
  if (flags.json) printJson({ rows });
  else console.log(`Restored ${counted(rows.accounts ?? 0, 'account')} and ${counted(rows.games ?? 0, 'game')}.`);
}

export function addRestore(program: Command): void {
  withDatabaseFlags(program.command('restore'))
    .description('fill an empty database, SQLite or PostgreSQL, from a backup')
    .argument('<file>', 'the backup, or - for standard input')
    .option('--json', 'print the number of rows in each table as JSON')
    .action(restoreBackup);
}
