import type { Command } from 'commander';
import type { Link } from '../service/links.ts';
import type { Location } from '../store/lifecycle/store.ts';
import {
  type DatabaseFlags,
  existingLocation,
  portSetting,
  publicUrlSetting,
  withDatabaseFlags,
} from './server-flags.ts';
import { printJson, readText } from './shared/io.ts';

type Flags = DatabaseFlags & { port: number; publicUrl?: string; json?: boolean };

/** A server may be running, even an older one, so the database is neither upgraded nor tidied. */
async function linkFor(name: string, database: Location): Promise<Link> {
  const { connectStore } = await import('../store/lifecycle/store.ts');
  const { versionOf } = await import('../store/lifecycle/backup.ts');
  const { recoveryLink } = await import('../service/profile/account-care.ts');
  const store = await connectStore(database, () => {}, 'visit');
  try {
    await versionOf(store.db, store.flavour);
    return await recoveryLink({ store, clock: Date }, name);
  } finally {
    await store.close();
  }
}

async function recover(name: string, flags: Flags): Promise<void> {
  const database = existingLocation(flags);
  const account = name === '-' ? (await readText(name)).trim() : name;
  const { path, expires } = await linkFor(account, database);
  const url = (flags.publicUrl ?? `http://127.0.0.1:${flags.port}`) + path;
  if (flags.json) printJson({ url, expires });
  else console.log(`This link sets a new password. It works once, within a day:\n${url}`);
}

export function addRecover(program: Command): void {
  withDatabaseFlags(program.command('recover'))
    .description('print a one-use link that sets a new password for an account')
    .argument('<name>', "the account's name, or - to read it from standard input")
    .addOption(publicUrlSetting())
    .addOption(portSetting())
    .option('--json', 'print the link as JSON')
    .action(recover);
}
