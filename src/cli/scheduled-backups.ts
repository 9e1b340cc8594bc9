import { execFile } from 'node:child_process';
import { access, constants, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Command } from 'commander';
import { Refusal } from '../protocol/refusal.ts';
import { HOUR, MINUTE } from '../service/context.ts';
import { type DatabaseFlags, setting } from './server-flags.ts';
import { wholeNumber } from './shared/io.ts';

const LOOK_EVERY = 5 * MINUTE;
const FILE_NAME = /^deathpost-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z\.db$/;

export type BackupFlags = { backupDir?: string; backupHours: number; backupKeep: number };
type Schedule = Required<BackupFlags>;

export function withBackupFlags(command: Command): Command {
  return command
    .addOption(setting('--backup-dir <dir>', 'keep scheduled backups in this folder'))
    .addOption(setting('--backup-hours <number>', 'the time between them').default(24).argParser(wholeNumber(1, 8760)))
    .addOption(setting('--backup-keep <number>', 'how many to keep').default(14).argParser(wholeNumber(1, 10_000)));
}

/** Newest first. A file of any other name is never touched. */
async function backupsIn(folder: string): Promise<{ name: string; time: number }[]> {
  const names = (await readdir(folder)).filter((name) => FILE_NAME.test(name));
  return names
    .map((name) => ({ name, time: Date.parse(name.replace(FILE_NAME, '$1:$2:$3Z')) }))
    .sort((one, other) => other.time - one.time);
}

export async function lastBackupIn(folder: string): Promise<number> {
  return (await backupsIn(folder))[0]?.time ?? 0;
}

/** The folder is the only record, so a restart neither repeats a backup nor skips one. Old ones go only once a new one is whole. */
export async function backUpIfDue(
  { backupDir, backupHours, backupKeep }: Schedule,
  now: number,
  backUp: (file: string) => Promise<unknown>,
): Promise<void> {
  // Those dated ahead, by a clock that was wrong, must not put off the next for years.
  const past = (await backupsIn(backupDir)).filter(({ time }) => time <= now);
  if (past[0] && now - past[0].time < backupHours * HOUR) return;
  await backUp(join(backupDir, `deathpost-${new Date(now).toISOString().replace(/:|\.\d+/g, '')}.db`));
  for (const { name } of past.slice(backupKeep - 1)) await rm(join(backupDir, name), { force: true });
}

export async function prepareBackupFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
  } catch (fault) {
    const { code } = fault as NodeJS.ErrnoException;
    throw new Refusal('invalid', `Cannot keep backups in ${folder} (${code}). Check --backup-dir, and who owns it.`);
  }
}

/** In a process of its own, so that no copy slows the server. What it returns stops the schedule, once a backup under way is whole. */
export function scheduleBackups(
  flags: Schedule & DatabaseFlags,
  report: (fault: unknown) => void,
): () => Promise<void> {
  const command = fileURLToPath(new URL('./main.js', import.meta.url));
  const env = { ...process.env, DEATHPOST_DATA: flags.data, DEATHPOST_DATABASE_URL: flags.databaseUrl ?? '' };
  const backUp = (file: string): Promise<unknown> =>
    promisify(execFile)(process.execPath, [command, 'backup', '--', file], { env });
  let running: Promise<void> | undefined;
  function look(): void {
    running ??= backUpIfDue(flags, Date.now(), backUp)
      .catch(report)
      .finally(() => {
        running = undefined;
      });
  }
  look();
  const timer = setInterval(look, LOOK_EVERY);
  return async () => {
    clearInterval(timer);
    await running;
  };
}
