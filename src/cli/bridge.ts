import { setFlagsFromString } from 'node:v8';
import { type Command, InvalidArgumentError } from 'commander';
import type { Connection, PlatformEntry } from '../bridge/platform/platform.ts';
import { Refusal } from '../protocol/refusal.ts';
import { listed } from '../protocol/wording.ts';
import { BRIDGES } from './bridge/platforms.ts';
import { type Flags as ServerFlags, serve, whenStopped, withServerFlags } from './serve.ts';
import { origin, setting } from './server-flags.ts';

type Flags = ServerFlags & { forum?: string; account?: string; api?: string; site?: string };

const PLATFORMS = listed(Object.keys(BRIDGES), 'or');
const COURIER_TOKEN = 'DEATHPOST_COURIER_TOKEN';

/** A forum may stand in a folder, and its address is often copied from its front page. */
function address(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && !url.username)
    return url.origin + url.pathname.replace(/\/(?:index\.php\/?)?$/, '');
  throw new InvalidArgumentError('Give an address such as https://forum.example.org.');
}

function secretIn(variable: string, about: string): string {
  const secret = process.env[variable]?.trim();
  if (secret) return secret;
  throw new Refusal('invalid', `Put ${about} in the environment variable ${variable}.`);
}

function connectionOf(
  { label, usualAddress, needsAccount, secret }: PlatformEntry,
  flags: Flags,
): Omit<Connection, 'timer'> {
  const { forum, api, account = '' } = flags;
  const found = usualAddress ? (api ?? usualAddress) : forum;
  if (usualAddress && forum) throw new Refusal('invalid', `${label} takes no --forum. Leave it out, or use --api.`);
  if (!found) throw new Refusal('invalid', `Give the address of the ${label} forum with --forum.`);
  if (needsAccount && !account)
    throw new Refusal('invalid', `Give the name of the bridge's ${label} account with --account.`);
  return { address: found, account, secret: secretIn(secret.variable, secret.about) };
}

async function bridge(name: string, flags: Flags): Promise<void> {
  const entry = await Object.entries(BRIDGES).find(([known]) => known === name.toLowerCase())?.[1]();
  if (!entry) throw new Refusal('invalid', `There is no bridge for "${name}". Choose ${PLATFORMS}.`);
  const connection = connectionOf(entry, flags);
  // A bridge often shares a small machine with its forum, and V8 would let garbage grow to several times the heap.
  setFlagsFromString('--heap-growing-percent=30');
  setFlagsFromString('--semi-space-growth-factor=1');
  const stopping = new AbortController();
  void whenStopped().then(() => stopping.abort());
  const { carry } = await import('./bridge/carrying.ts');
  const course = { entry, connection, json: flags.json, stopping: stopping.signal };
  if (flags.site)
    return carry({
      ...course,
      site: flags.site,
      token: secretIn(COURIER_TOKEN, "the courier's token from the site's admin page"),
    });
  if (process.env[COURIER_TOKEN])
    throw new Refusal('invalid', `${COURIER_TOKEN} is set, so name the site that it is for with --site.`);
  await serve(flags, async (service, site) => {
    const { issueToken } = await import('../service/bridge/couriers.ts');
    if (!flags.publicUrl)
      console.error('Without --public-url, links to the rules and the recap open only on this machine.');
    await carry({ ...course, site, token: (await issueToken(service, `${entry.label}, built in`)).token });
  });
}

export function addBridge(program: Command): void {
  const command = program
    .command('bridge')
    .description('run games on Discord or a forum, with a server of its own unless --site names one')
    .argument('<platform>', PLATFORMS)
    .addOption(setting('--forum <url>', "the forum's address").argParser(address))
    .addOption(setting('--account <name>', "the bridge's account there, where its secret does not tell"))
    .addOption(setting('--api <url>', "for Discord: another address for its API, such as a proxy's").argParser(address))
    .addOption(
      setting('--site <url>', `the Deathpost server to join, with a token in ${COURIER_TOKEN}`).argParser(origin),
    );
  withServerFlags(command).action(bridge);
}
