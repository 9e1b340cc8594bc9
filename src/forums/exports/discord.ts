import * as z from 'zod';
import { escapeMarkup } from '../../reader/markup.ts';
import { namedByAccount } from '../people.ts';
import { compact, compareIds, type ForumThread } from '../thread.ts';
import { instantOf, readTimes } from '../times.ts';
import { fromDiscordMarkup } from './discord-markup.ts';

const User = z.object({
  id: z.string(),
  name: z.string(),
  nickname: z.string().nullish(),
  isBot: z.boolean().optional(),
});
type User = z.infer<typeof User>;

export const DiscordExport = z.object({
  guild: z.object({ id: z.string() }).optional(),
  channel: z.object({ id: z.string(), name: z.string().optional() }).optional(),
  messages: z.array(
    z.object({
      id: z.string(),
      type: z.string().default('Default'),
      timestamp: z.string().optional(),
      timestampEdited: z.string().nullish(),
      content: z.string(),
      author: User,
      mentions: z.array(User).default([]),
    }),
  ),
});

const LONGEST_NICKNAME = 32;
/** The other types are Discord's own notices, such as a pin or a join. */
const WRITTEN_TYPES = ['Default', 'Reply'];

/** A DiscordChatExporter file. People are their user ids, and go by the server nickname that others see and type. */
export function readDiscordExport({ guild, channel, messages }: z.infer<typeof DiscordExport>): ForumThread {
  const byId = new Map(messages.map((message) => [message.id, message]));
  const written = [...byId.values()].filter(({ type }) => WRITTEN_TYPES.includes(type));
  const times = readTimes(written.map(({ timestamp }) => timestamp));
  const linkTo = (id: string): string | undefined =>
    guild && channel && `https://discord.com/channels/${[guild.id, channel.id, id].map(encodeURIComponent).join('/')}`;
  const posts = written
    .map(({ id, author, content, mentions, timestampEdited }, index) =>
      compact({
        author: nameOf(author),
        // One webhook posts under many names.
        authorId: author.isBot ? `${author.id} ${author.name}` : author.id,
        username: author.name,
        id,
        url: linkTo(id),
        ...times[index],
        edited: timestampEdited ? (true as const) : undefined,
        editedAt: instantOf(timestampEdited),
        text: withNames(fromDiscordMarkup(content), mentions),
      }),
    )
    .sort((a, b) => Date.parse(a.time ?? '') - Date.parse(b.time ?? '') || compareIds(a.id, b.id))
    .map((post, index) => ({ number: index + 1, ...post }));
  const identity = channel && { site: 'discord.com', id: channel.id };
  return compact({ source: 'Discord', title: channel?.name, identity, posts: namedByAccount(posts) });
}

function nameOf({ nickname, name }: User): string {
  return nickname || name;
}

/** An export made with `--markdown false` leaves mentions as `<@id>`. */
function withNames(content: string, mentions: readonly User[]): string {
  const names = new Map(mentions.map((user) => [user.id, `@${escapeMarkup(nameOf(user).slice(0, LONGEST_NICKNAME))}`]));
  return content.replace(/<@!?(\d+)>/g, (mention, id: string) => names.get(id) ?? mention);
}
