import { snowflakeAt } from '../../../src/bridge/discord/client.ts';
import { Community, type Post, type Topic, type User } from './community.ts';

export const SERVER = '1000000000000000001';
export const APPLICATION = '1000000000000000002';
export const SEND_MESSAGES = 1n << 11n;
export const MANAGE_MESSAGES = 1n << 13n;
const MANAGE_ROLES = 1n << 28n;
const OTHER_RIGHTS = [10n, 11n, 16n, 34n, 36n, 38n, 51n].reduce((sum, bit) => sum | (1n << bit), 0n);

export type Overwrite = { id: string; type: number; allow: string; deny: string };
/** With a `parent` it is a private thread, and else with `members` a DM. */
export type Channel = Topic & { parent?: Topic; overwrites?: Overwrite[]; archived?: boolean };
export type DiscordPost = Post & { nonce?: string; components?: unknown[]; pinned?: boolean };

let serial = 0n;

/** One server, in the shapes that Discord's API gives. */
export class DiscordWorld extends Community {
  /** Whether the application has the message content intent. */
  hasIntent = true;

  override newId(): string {
    return `${BigInt(snowflakeAt(this.clock.now())) + (++serial % (1n << 22n))}`;
  }

  get botPermissions(): string {
    return `${OTHER_RIGHTS | (this.mayLock ? MANAGE_ROLES : 0n)}`;
  }

  get owner(): User {
    return this.users[1] ?? this.bot;
  }

  userJson({ id, name }: User): object {
    const blanks = { avatar: null, discriminator: '0', public_flags: 0, flags: 0, primary_guild: null };
    return {
      id,
      username: name.toLowerCase().replace(/\W/g, '_'),
      global_name: name,
      ...blanks,
      ...(id === this.bot.id && { bot: true, username: name }),
    };
  }

  channelJson(channel: Channel): object {
    const { id, title: name, parent, members, overwrites = [], locked = false, archived = false } = channel;
    if (parent) {
      const thread_metadata = {
        archived,
        locked,
        archive_timestamp: null,
        auto_archive_duration: 10_080,
        invitable: false,
      };
      const counts = {
        message_count: channel.posts.length,
        member_count: members?.length,
        total_message_sent: channel.posts.length,
      };
      return {
        id,
        type: 12,
        flags: 0,
        name,
        guild_id: SERVER,
        parent_id: parent.id,
        owner_id: this.bot.id,
        thread_metadata,
        ...counts,
      };
    }
    if (!members)
      return { id, type: 0, flags: 0, name, guild_id: SERVER, position: 0, permission_overwrites: overwrites };
    return {
      id,
      type: 1,
      flags: 0,
      recipients: members.filter((user) => user !== this.bot).map((user) => this.userJson(user)),
    };
  }

  /** Without the intent, a bot gets the text of DMs and of its own messages alone. */
  messageJson(channel: Channel, post: DiscordPost, readsContent: boolean): object {
    const isShown = readsContent || post.author === this.bot || (channel.members && !channel.parent);
    return {
      id: post.id,
      type: 0,
      channel_id: channel.id,
      author: this.userJson(post.author),
      content: isShown ? post.text : '',
      timestamp: new Date(post.time).toISOString(),
      edited_timestamp: post.editedAt ? new Date(post.editedAt).toISOString() : null,
      pinned: post.pinned ?? false,
      ...{ mentions: [], mention_roles: [], attachments: [], embeds: [], components: [] },
      ...{ flags: 0, mention_everyone: false, tts: false },
    };
  }
}
