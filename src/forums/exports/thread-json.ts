import * as z from 'zod';
import { webAddress } from '../links.ts';
import { compact, type ForumPost, type ForumThread } from '../thread.ts';
import { instantOf, readTimes } from '../times.ts';

const Name = z.string().trim().min(1, 'a name cannot be empty');

/** Files that already have a field of this name, with another meaning, must still open. */
const Text = z.string().optional().catch(undefined);

const Player = z.preprocess(
  (player) => (typeof player === 'string' ? { name: player } : player),
  z.object({ name: Name, aliases: z.array(Name).nullish(), out: z.boolean().nullish() }),
);

const Post = z
  .object({
    number: z.preprocess(
      (value) => (typeof value === 'string' && value.trim() ? Number(value) : value),
      z.int('give a whole number').min(0, 'give a whole number, 0 or more'),
    ),
    author: Name,
    id: z.union([z.string(), z.number()]).nullish(),
    url: z.string().nullish(),
    time: z.string().nullish(),
    timeShown: z.string().nullish(),
    edited: z.unknown().optional(),
    editedAt: Text,
    authorId: Text,
    username: Text,
    html: z.string().nullish(),
    text: z.string().nullish(),
  })
  .refine((post) => typeof (post.html ?? post.text) === 'string', 'a post needs "html" or "text"');

export const ThreadJson = z.object({
  title: z.string().nullish(),
  players: z.array(Player).nullish(),
  hosts: z.array(Name).nullish(),
  posts: z.array(Post),
});

export function readThreadJson({ title, players, hosts, posts }: z.infer<typeof ThreadJson>): ForumThread {
  const times = readTimes(posts.map((post) => post.time ?? post.timeShown ?? undefined));
  return compact({
    source: 'JSON',
    title: title ?? undefined,
    players: players?.map(({ name, aliases, out }) =>
      compact({ name, aliases: aliases ?? undefined, out: out ?? undefined }),
    ),
    hosts: hosts ?? undefined,
    posts: posts.map(
      ({ number, author, id, url, edited, editedAt, authorId, username, html, text }, index): ForumPost =>
        compact({
          number,
          author,
          id: id?.toString(),
          url: webAddress(url ?? undefined),
          ...times[index],
          edited: edited === true || undefined,
          editedAt: instantOf(editedAt),
          authorId,
          username,
          ...(typeof html === 'string' ? { html } : { text: text ?? '' }),
        }),
    ),
  });
}
