import {
  ChannelType,
  RESTJSONErrorCodes as Code,
  OverwriteType,
  PermissionFlagsBits,
  ThreadAutoArchiveDuration,
} from '@discordjs/core/http-only';
import * as z from 'zod';
import type { Person } from '../platform/platform.ts';
import { type Client, hasCode, Snowflake, WithId } from './client.ts';

export const Bits = z.string().regex(/^\d+$/);
const Channel = z.object({
  id: Snowflake,
  type: z.number(),
  name: z.string().nullish(),
  guild_id: Snowflake.nullish(),
  permission_overwrites: z.array(z.object({ id: Snowflake, allow: Bits, deny: Bits })).nullish(),
});
export type Channel = z.infer<typeof Channel>;

export const Anything = z.unknown();
const SEND = PermissionFlagsBits.SendMessages;

export function channelOf(client: Client, id: string): Promise<Channel> {
  return client.call(Channel, (api) => api.channels.get(id));
}

export function linkTo(server: string, ...ids: string[]): string {
  return `https://discord.com/channels/${[server, ...ids].join('/')}`;
}

/** Takes Send Messages from everyone but the bot, or gives it back. The channel's other permissions stay as they are. */
export async function lockChannel(client: Client, id: string, bot: string, locked: boolean): Promise<void> {
  const { guild_id: everyone, permission_overwrites: overwrites } = await channelOf(client, id);
  const overwrite = (who: string, type: OverwriteType, allowed: bigint, denied: bigint): Promise<unknown> => {
    const { allow = '0', deny = '0' } = overwrites?.find((each) => each.id === who) ?? {};
    const bits = { allow: `${(BigInt(allow) & ~SEND) | allowed}`, deny: `${(BigInt(deny) & ~SEND) | denied}` };
    // Discord passes over the id, and Spacebar asks for it.
    const body = { id: who, type, ...bits };
    return client.call(Anything, (api) => api.channels.editPermissionOverwrite(id, who, body));
  };
  if (locked) await overwrite(bot, OverwriteType.Member, SEND, 0n);
  await overwrite(everyone ?? '', OverwriteType.Role, 0n, locked ? SEND : 0n);
}

/** A room is named by the mark of its first message, which tells nothing of it, and by which it is found again. */
const roomName = (mark: string): string => `Room ${mark}`;

export async function findRoom(client: Client, server: string, mark: string): Promise<string | undefined> {
  const { threads } = await client.call(z.object({ threads: z.array(Channel) }), (api) =>
    api.guilds.getActiveThreads(server),
  );
  return threads.find(({ name }) => name === roomName(mark))?.id;
}

export async function createRoom(client: Client, channel: string, mark: string): Promise<string> {
  const body = {
    name: roomName(mark),
    type: ChannelType.PrivateThread,
    invitable: false,
    auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
  } as const;
  return (await client.call(WithId, (api) => api.channels.createThread(channel, body))).id;
}

/** A thread that has been idle is archived, and then takes no change. */
export async function editRoom(client: Client, room: string, change: { locked?: boolean } = {}): Promise<void> {
  await client.call(Anything, (api) => api.channels.edit(room, { archived: false, ...change }), 'conversation-gone');
}

/** Someone who has left the server is passed over. */
export async function seatInRoom(
  client: Client,
  room: string,
  members: readonly Person[],
  leaving: readonly string[],
): Promise<void> {
  const unlessGone = (error: unknown): void => {
    if (!hasCode(error, Code.UnknownMember, Code.UnknownUser)) throw error;
  };
  for (const id of leaving)
    await client.call(Anything, (api) => api.threads.removeMember(room, id), 'conversation-gone').catch(unlessGone);
  for (const { id } of members)
    await client.call(Anything, (api) => api.threads.addMember(room, id), 'conversation-gone').catch(unlessGone);
}
