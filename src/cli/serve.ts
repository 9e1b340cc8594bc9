import { isIP } from 'node:net';
import { type Command, InvalidArgumentError } from 'commander';
import { Refusal } from '../protocol/refusal.ts';
import type { MetricsOptions } from '../server/metrics.ts';
import { DEFAULT_LIMITS, type Limits, type Settings, type SettingsDraft } from '../service/settings.ts';
import type { Service, ServiceOptions } from '../service/startup/service.ts';
import { type ProviderFlags, providersOf, withProviderFlags } from './provider-flags.ts';
import {
  type BackupFlags,
  lastBackupIn,
  prepareBackupFolder,
  scheduleBackups,
  withBackupFlags,
} from './scheduled-backups.ts';
import {
  checkUrl,
  type DatabaseFlags,
  hostName,
  hostSetting,
  localUrl,
  locationOf,
  origin,
  portSetting,
  publicUrlSetting,
  setting,
  withDatabaseFlags,
} from './server-flags.ts';
import { wholeNumber } from './shared/io.ts';

export type Flags = DatabaseFlags &
  ProviderFlags &
  BackupFlags & {
    port: number;
    host: string;
    publicUrl?: string;
    trustProxy?: string[];
    smtpUrl?: string;
    mailFrom?: string;
    pushOrigins?: string[];
    limits?: [keyof Limits, number][];
    metricsPort?: number;
    metricsHost: string;
    json?: boolean;
  };

function commaList<Item>(parse: (text: string) => Item): (text: string) => Item[] {
  return (text) =>
    text
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean)
      .map(parse);
}

function proxy(text: string): string {
  const [, address = '', bits = '1'] = /^([^/]*)(?:\/(\d+))?$/.exec(text) ?? [];
  const widest = { 4: 32, 6: 128 }[isIP(address)] ?? 0;
  if (['loopback', 'uniquelocal'].includes(text) || (+bits >= 1 && +bits <= widest)) return text;
  throw new InvalidArgumentError('Give the proxy\'s address, a range such as 10.0.0.0/8, "loopback" or "uniquelocal".');
}

function limit(text: string): [keyof Limits, number] {
  const [name = '', value = ''] = text.split('=').map((part) => part.trim());
  if (Object.hasOwn(DEFAULT_LIMITS, name)) return [name as keyof Limits, wholeNumber(1, 1e9)(value)];
  throw new InvalidArgumentError(`Give NAME=NUMBER, with a name among ${Object.keys(DEFAULT_LIMITS).join(', ')}.`);
}

function mailOf({ smtpUrl, mailFrom, publicUrl }: Flags): Settings['mail'] {
  if (!smtpUrl) return null;
  checkUrl('--smtp-url', smtpUrl, ['smtp:', 'smtps:'], 'smtps://user:password@mail.example.org');
  if (!publicUrl) throw new Refusal('invalid', '--smtp-url needs --public-url too, for the links in the mail.');
  if (mailFrom && !/\S@\S/.test(mailFrom)) {
    throw new Refusal('invalid', '--mail-from must be an address, such as deathpost@example.org.');
  }
  return { smtpUrl, from: mailFrom || `deathpost@${new URL(publicUrl).hostname}` };
}

function settingsOf(flags: Flags): SettingsDraft {
  const { publicUrl = null, trustProxy = [], pushOrigins = [], limits = [] } = flags;
  return {
    publicUrl,
    trustProxy,
    pushOrigins,
    mail: mailOf(flags),
    providers: providersOf(flags),
    limits: Object.fromEntries(limits),
  };
}

function metricsOf({ metricsPort: port, metricsHost: host, backupDir }: Flags): MetricsOptions | undefined {
  return port ? { port, host, lastBackup: backupDir ? () => lastBackupIn(backupDir) : undefined } : undefined;
}

function announce({ publicUrl, json }: Flags, url: string, adminPath: string | undefined): void {
  const adminLink = adminPath ? (publicUrl ?? url) + adminPath : null;
  const lines = [`Deathpost is running at ${url}${publicUrl ? `, for ${publicUrl}` : ''}`];
  if (adminLink) lines.push(`Make the admin account with this one-use link:\n${adminLink}`);
  console.log(json ? JSON.stringify({ url, adminLink }) : lines.join('\n'));
}

/** Works beside a running server, which stops when this ends. */
type Companion = (service: Service, url: string) => Promise<unknown>;

export function whenStopped(): Promise<unknown> {
  // The handlers stay on: `npm start` passes on a Ctrl-C that the terminal has already sent.
  return new Promise((stop) => process.on('SIGTERM', stop).on('SIGINT', stop));
}

async function runServer(flags: Flags, options: ServiceOptions, companion: Companion): Promise<void> {
  const { openService } = await import('../service/startup/service.ts');
  const { firstAdminLink } = await import('../service/links.ts');
  const { startServer } = await import('../server/server.ts');
  const service = await openService(options);
  try {
    const link = await firstAdminLink(service);
    const { port, host, backupDir } = flags;
    const server = await startServer(service, { port, host, metrics: metricsOf(flags) });
    service.poll();
    const report = (fault: unknown): void => service.log.fault('backup failed', fault);
    const stopBackups = backupDir ? scheduleBackups({ ...flags, backupDir }, report) : undefined;
    const url = localUrl(flags.host, server.port);
    announce(flags, url, link?.path);
    await companion(service, url).finally(() => Promise.all([server.close(), stopBackups?.()]));
  } finally {
    await service.close();
  }
}

export async function serve(flags: Flags, companion: Companion): Promise<void> {
  const options = { database: locationOf(flags), settings: settingsOf(flags) };
  if (flags.backupDir) await prepareBackupFolder(flags.backupDir);
  const { withSoleUse } = await import('../store/lifecycle/store.ts');
  await withSoleUse(options.database, () => runServer(flags, options, companion));
}

export function withServerFlags(command: Command): Command {
  command.addOption(portSetting()).addOption(hostSetting());
  withDatabaseFlags(command)
    .addOption(publicUrlSetting())
    .addOption(
      setting('--trust-proxy <addresses>', 'proxies whose X-Forwarded headers to believe').argParser(commaList(proxy)),
    )
    .addOption(setting('--smtp-url <url>', 'send mail through this server'))
    .addOption(setting('--mail-from <address>', 'the sender of mail'))
    .addOption(
      setting('--push-origins <urls>', 'push services to allow besides the known ones').argParser(commaList(origin)),
    )
    .addOption(setting('--limits <name=number,...>', 'change limits').argParser(commaList(limit)));
  withProviderFlags(command);
  return withBackupFlags(command)
    .addOption(
      setting('--metrics-port <number>', 'serve Prometheus metrics on this port').argParser(wholeNumber(1, 65_535)),
    )
    .addOption(
      setting('--metrics-host <address>', 'the address to serve them on').default('127.0.0.1').argParser(hostName),
    )
    .option('--json', 'print the address and the admin link as JSON');
}

export function addServe(program: Command): void {
  withServerFlags(program.command('serve').description('run the server')).action((flags: Flags) => {
    const stopped = whenStopped();
    return serve(flags, () => stopped);
  });
}
