import * as z from 'zod';
import { compact, type ForumThread } from '../thread.ts';
import { readTimes } from '../times.ts';

const User = z.object({ id: z.string(), name: z.string(), nickname: z.string().nullish() });
type User = z.infer<typeof User>;

export const DiscordExport = z.object({
  guild: z.object({ id: z.string() }).optional(),
  channel: z.object({ id: z.string(), name: z.string().optional() }).optional(),
  messages: z.array(
    z.object({
      id: z.string(),
      type: z.string().default('Default'),
      timestamp: z.string().optional(),
      content: z.string(),
      author: User,
      mentions: z.array(User).default([]),
    }),
  ),
});

/** The other types are Discord's own notices, such as a pin or a join. */
const WRITTEN_TYPES = ['Default', 'Reply'];

/** A DiscordChatExporter file. People go by their server nickname, which is what others see and type. */
export function readDiscordExport({ guild, channel, messages }: z.infer<typeof DiscordExport>): ForumThread {
  const byId = new Map(messages.map((message) => [message.id, message]));
  const written = [...byId.values()].filter(({ type }) => WRITTEN_TYPES.includes(type));
  const times = readTimes(written.map(({ timestamp }) => timestamp));
  const linkTo = (id: string): string | undefined =>
    guild && channel && `https://discord.com/channels/${[guild.id, channel.id, id].map(encodeURIComponent).join('/')}`;
  const posts = written.map(({ id, author, content, mentions }, index) =>
    compact({
      number: index + 1,
      author: nameOf(author),
      id,
      url: linkTo(id),
      ...times[index],
      text: withNames(content, mentions),
    }),
  );
  return compact({ source: 'Discord', title: channel?.name, posts });
}

function nameOf({ nickname, name }: User): string {
  return nickname || name;
}

/** An export made with `--markdown false` leaves mentions as `<@id>`. */
function withNames(content: string, mentions: readonly User[]): string {
  return content.replace(/<@!?(\d+)>/g, (mention, id: string) => {
    const user = mentions.find((mentioned) => mentioned.id === id);
    return user ? `@${nameOf(user)}` : mention;
  });
}
