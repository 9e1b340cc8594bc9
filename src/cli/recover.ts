import type { Command } from 'commander';
import {
  type DatabaseFlags,
  existingLocation,
  portSetting,
  publicUrlSetting,
  withDatabaseFlags,
} from './server-flags.ts';
import { printJson, readText } from './shared/io.ts';

type Flags = DatabaseFlags & { port: number; publicUrl?: string; json?: boolean };

async function recover(name: string, flags: Flags): Promise<void> {
  const database = existingLocation(flags);
  const { openService } = await import('../service/startup/service.ts');
  const { recoveryLink } = await import('../service/profile/account-care.ts');
  const account = name === '-' ? (await readText(name)).trim() : name;
  const service = await openService({ database });
  const { path, expires } = await recoveryLink(service, account).finally(() => service.close());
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
