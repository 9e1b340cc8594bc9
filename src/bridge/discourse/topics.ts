import * as z from 'zod';
import { takeCooked } from '../../forums/pages/discourse-topic.ts';
import { bodyIn } from '../../forums/pages/dom.ts';
import { absent, pathIn } from '../forum/answers.ts';
import type { Api } from '../forum/api.ts';
import { unlessGone } from '../forum/conversations.ts';
import type { Threads } from '../forum/forum.ts';
import type { ReadSlice } from '../forum/slices.ts';
import { isFault } from '../platform/faults.ts';
import type { Message } from '../platform/platform.ts';

/** A reply, and one with a moderator's colour. The other types are notices and whispers. */
const SPOKEN = [1, 2];
/** Discourse answers with 5 posts before the one that is asked for, and 14 after it. */
const POSTS_AFTER = 14;

export const Time = z.iso.datetime({ offset: true }).transform(Date.parse);
export const User = z.object({ id: z.int(), username: z.string() });
export const Success = z.object({ success: z.string() });
export const NewPost = z.object({ id: z.int(), topic_id: z.int(), post_number: z.int() });

const Post = NewPost.extend({
  post_type: z.int(),
  user_id: z.int().nullish(),
  username: z.string().nullish(),
  created_at: Time,
  cooked: z.string(),
  raw: z.string().nullish(),
  version: z.int().default(1),
  deleted_at: z.string().nullish(),
  user_deleted: z.boolean().nullish(),
});

const Topic = z.object({
  title: z.string(),
  archetype: z.string(),
  user_id: z.int().nullish(),
  deleted_at: z.string().nullish(),
  highest_post_number: z.int().nullish(),
  post_stream: z.object({ posts: z.array(Post) }),
  details: z.object({ allowed_users: z.array(User).default([]) }),
});

/** Threads and private conversations are both topics. */
export function topicsOf(api: Api, address: string, gone: 'thread-gone' | 'conversation-gone') {
  const urlOf = (post: z.infer<typeof NewPost>): string => `${address}/t/${post.topic_id}/${post.post_number}`;

  /** A post's number survives deletions, which a page's does not. */
  async function read(id: string, around = 1) {
    const query = { include_raw: gone === 'conversation-gone' || undefined };
    const topic = await api(`/t/${id}/${Math.max(around, 1)}.json`, Topic, { query, gone });
    // Staff are still shown a deleted topic.
    if (topic.deleted_at) throw absent(gone);
    return topic;
  }

  /** A post is read as it is shown, and a private message as typed, since a link in it would be shown as a title. */
  function messageOf(post: z.infer<typeof Post>): Message | null {
    const { user_id, username, raw } = post;
    // Discourse's own bots have ids below zero.
    if (!username || (user_id ?? 0) <= 0) return null;
    if (post.deleted_at || post.user_deleted || !SPOKEN.includes(post.post_type)) return null;
    return {
      id: `${post.id}`,
      author: { id: `${user_id}`, name: username },
      time: post.created_at,
      ...(raw ? { body: raw, format: 'text' } : { body: bodyIn(post.cooked, takeCooked), format: 'html' }),
      number: post.post_number,
      url: urlOf(post),
      edited: post.version > 1,
    };
  }

  const slicesOf =
    (id: string): ReadSlice =>
    async (position) => {
      const { post_stream, highest_post_number, answered } = await read(id, position);
      const entries = post_stream.posts.map((post) => ({
        id: `${post.id}`,
        place: post.post_number,
        time: post.created_at,
        message: messageOf(post),
      }));
      const [first, last] = [entries[0]?.place ?? 1, entries.at(-1)?.place ?? 1];
      const earlier = first > 1 ? Math.max(1, first - POSTS_AFTER) : null;
      const later = last > position && last < (highest_post_number ?? 0) ? last : null;
      return { entries, earlier, later, again: last, time: answered };
    };

  /** A deleted topic is refused like any other mistake, so a look at it tells which it was. */
  const orGone = (id: string) => async (error: unknown) => {
    if (isFault(error, 'refused')) await read(id);
    throw error;
  };

  async function post(id: string, raw: string): Promise<{ id: string; url: string }> {
    const made = await api('/posts.json', NewPost, { json: { topic_id: Number(id), raw }, gone }).catch(orGone(id));
    return { id: `${made.id}`, url: urlOf(made) };
  }

  async function setLocked(id: string, locked: boolean): Promise<void> {
    const json = { status: 'closed', enabled: `${locked}` };
    await api(`/t/${id}/status.json`, Success, { method: 'PUT', json }).catch(orGone(id));
  }

  return { read, slicesOf, post, setLocked };
}

export function threadsOf(api: Api, address: string): Threads {
  const topics = topicsOf(api, address, 'thread-gone');
  return {
    ...topics,
    async findThread(link) {
      const id = /^\/[tn]\/(?:(?!\d+(?:[/?#]|$))[^/]+\/)?(\d+)/.exec(pathIn(link, address) ?? '')?.[1];
      const topic = id && (await unlessGone(topics.read(id)));
      if (!id || !topic || topic.archetype !== 'regular') return null;
      return { id, title: topic.title, url: `${address}/t/${id}`, starter: `${topic.user_id}` };
    },
  };
}
