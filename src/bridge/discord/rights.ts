import { PermissionFlagsBits as Permission } from '@discordjs/core/http-only';
import type { MissingRight } from '../platform/platform.ts';

/** By their names in Discord's settings. */
const NEEDED = {
  'View Channels': Permission.ViewChannel,
  'Send Messages': Permission.SendMessages,
  'Read Message History': Permission.ReadMessageHistory,
  'Pin Messages': Permission.PinMessages,
  'Create Private Threads': Permission.CreatePrivateThreads,
  'Send Messages in Threads': Permission.SendMessagesInThreads,
  'Manage Threads': Permission.ManageThreads,
  'Manage Roles': Permission.ManageRoles,
};

export function allows(permissions: string, bit: bigint): boolean {
  return (BigInt(permissions) & (bit | Permission.Administrator)) !== 0n;
}

export function lacking(permissions: string): string[] {
  return Object.entries(NEEDED).flatMap(([name, bit]) => (allows(permissions, bit) ? [] : name));
}

export function missingRights(
  application: string,
  servers: readonly { name: string; permissions: string }[],
): MissingRight[] {
  const all = Object.values(NEEDED).reduce((sum, bit) => sum | bit);
  const invitation = `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot+applications.commands&permissions=${all}`;
  if (servers.length === 0) return [{ right: 'A place in a server', where: `Add the bot to yours at ${invitation}` }];
  return servers.flatMap(({ name, permissions }) =>
    lacking(permissions).map((right) => ({
      right,
      where: `In ${name}: Server Settings > Roles > the bot's role > Permissions`,
    })),
  );
}
