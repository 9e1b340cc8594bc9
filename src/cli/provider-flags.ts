import type { Command } from 'commander';
import { Refusal } from '../protocol/refusal.ts';
import type { Provider } from '../service/settings.ts';
import { origin, setting } from './server-flags.ts';

export type ProviderFlags = {
  publicUrl?: string;
  oidcIssuer?: string;
  oidcClientId?: string;
  oidcClientSecret?: string;
  oidcName?: string;
  discordClientId?: string;
  discordClientSecret?: string;
  discordUrl: string;
};

export function withProviderFlags(command: Command): Command {
  return command
    .addOption(setting('--oidc-issuer <url>', 'let people sign in through this OpenID Connect provider'))
    .addOption(setting('--oidc-client-id <id>', "this site's id there"))
    .addOption(setting('--oidc-client-secret <secret>', "this site's secret there"))
    .addOption(setting('--oidc-name <name>', 'what the sign-in button calls it'))
    .addOption(setting('--discord-client-id <id>', 'let people sign in through this Discord application'))
    .addOption(setting('--discord-client-secret <secret>', "that application's secret"))
    .addOption(setting('--discord-url <url>', "Discord's address").default('https://discord.com').argParser(origin));
}

/** The client's secret and people's tokens travel to it. */
function secureUrl(flag: string, text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  const isHere = url?.protocol === 'http:' && ['127.0.0.1', '[::1]', 'localhost'].includes(url.hostname);
  if (url?.protocol === 'https:' || isHere) return text.replace(/\/\.well-known\/openid-configuration$/, '');
  throw new Refusal('invalid', `${flag} must be an https URL, such as https://login.example.org.`);
}

/** Null if none is given. */
function allOrNone<Flag extends string>(
  given: Record<Flag, string | undefined>,
  publicUrl: string | undefined,
): Record<Flag, string> | null {
  const flags = Object.entries<string | undefined>(given);
  const [first] = flags.find(([, value]) => value) ?? [];
  if (!first) return null;
  const [missing] = [...flags, ['--public-url', publicUrl]].find(([, value]) => !value) ?? [];
  if (missing) throw new Refusal('invalid', `${first} needs ${missing} too.`);
  return given as Record<Flag, string>;
}

export function providersOf(flags: ProviderFlags): Provider[] {
  const providers: Provider[] = [];
  const discord = allOrNone(
    { '--discord-client-id': flags.discordClientId, '--discord-client-secret': flags.discordClientSecret },
    flags.publicUrl,
  );
  if (discord) {
    providers.push({
      id: 'discord',
      name: 'Discord',
      url: secureUrl('--discord-url', flags.discordUrl),
      clientId: discord['--discord-client-id'],
      clientSecret: discord['--discord-client-secret'],
    });
  }
  const oidc = allOrNone(
    {
      '--oidc-issuer': flags.oidcIssuer,
      '--oidc-client-id': flags.oidcClientId,
      '--oidc-client-secret': flags.oidcClientSecret,
    },
    flags.publicUrl,
  );
  if (oidc) {
    const url = secureUrl('--oidc-issuer', oidc['--oidc-issuer']);
    providers.push({
      id: 'oidc',
      name: flags.oidcName ?? new URL(url).hostname,
      url,
      clientId: oidc['--oidc-client-id'],
      clientSecret: oidc['--oidc-client-secret'],
    });
  }
  return providers;
}
