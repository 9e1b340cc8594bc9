import { existsSync } from 'node:fs';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { Refusal } from '../protocol/refusal.ts';
import type { Location } from '../store/lifecycle/store.ts';
import { wholeNumber } from './shared/io.ts';

export type DatabaseFlags = { data: string; databaseUrl?: string };

/** A flag that is also an environment variable: `--public-url` is DEATHPOST_PUBLIC_URL. */
export function setting(flag: string, description: string): Option {
  const option = new Option(flag, description);
  const variable = `DEATHPOST_${option.name().toUpperCase().replaceAll('-', '_')}`;
  // Env files and container definitions leave unused settings blank.
  if (process.env[variable] === '') delete process.env[variable];
  return option.env(variable);
}

/** Checked here and not by the flag's parser, whose complaint would print the password. */
export function checkUrl(flag: string, url: string, protocols: string[], example: string): string {
  if (URL.canParse(url) && protocols.includes(new URL(url).protocol)) return url;
  throw new Refusal('invalid', `${flag} must be a URL such as ${example}. Percent-encode any signs in its password.`);
}

export function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('Give a scheme and a host with no path, such as https://mafia.example.org.');
}

export function publicUrlSetting(): Option {
  return setting('--public-url <url>', 'the address at which people reach the site').argParser(origin);
}

export function withDatabaseFlags(command: Command): Command {
  return command
    .addOption(setting('--data <dir>', 'the folder of the SQLite database').default('data'))
    .addOption(setting('--database-url <url>', 'use this PostgreSQL database instead'));
}

export function locationOf({ data, databaseUrl }: DatabaseFlags): Location {
  if (!databaseUrl) return { file: join(data, 'deathpost.db') };
  const example = 'postgres://user:password@host/deathpost';
  return { url: checkUrl('--database-url', databaseUrl, ['postgres:', 'postgresql:'], example) };
}

/** For commands that would otherwise make an empty database at a mistyped path. */
export function existingLocation(flags: DatabaseFlags): Location {
  const location = locationOf(flags);
  if ('url' in location || existsSync(location.file)) return location;
  throw new Refusal(
    'not-found',
    `There is no database at ${location.file}. Give the server's --data or --database-url.`,
  );
}

export function portSetting(): Option {
  return setting('--port <number>', "the server's port").default(4000).argParser(wholeNumber(0, 65_535));
}

export function hostName(text: string): string {
  if (text.trim()) return text.trim();
  throw new InvalidArgumentError('Give an address, such as 127.0.0.1, or 0.0.0.0 for every network.');
}

export function hostSetting(): Option {
  return setting('--host <address>', 'the address to listen on').default('127.0.0.1').argParser(hostName);
}

export function localUrl(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
}
