import * as z from 'zod';
import { bodyIn, takeBody } from '../../forums/pages/dom.ts';
import { absent, lacks, pathIn } from '../forum/answers.ts';
import type { Api } from '../forum/api.ts';
import { unlessGone } from '../forum/conversations.ts';
import type { Threads } from '../forum/forum.ts';
import type { Entry } from '../forum/slices.ts';
import { nonsense } from '../platform/http.ts';
import { Done, Flag, Id, isMember, LABEL, Name, responseOf, revoked } from './client.ts';

const gone = 'thread-gone';

export const MODERATE = { right: 'Moderate', where: "ACP > Manage > Privileges > the games' category > Add User" };

const Post = z.object({
  pid: Id,
  uid: Id,
  index: z.int(),
  timestamp: z.number(),
  content: z.string(),
  edited: Flag,
  deleted: Flag,
  user: z.object({ username: Name }),
});

const Topic = z.object({
  titleRaw: z.string().optional(),
  title: z.string(),
  uid: Id,
  postcount: z.int(),
  deleted: Flag,
  loggedIn: z.boolean(),
  privileges: z.object({ isAdminOrMod: z.boolean() }),
  posts: z.array(Post),
});

/** Where a browser would be sent on, the API answers with the path. */
const Redirect = z.string().transform((path) => ({ path }));
const Reply = responseOf(z.union([z.object({ pid: Id }), z.object({ queued: z.literal(true) })]));

export function threadsOf(api: Api, address: string): Threads {
  const urlOf = (post: string): string => `${address}/post/${post}`;

  /** The posts around one, counted from 1. The order is named, since the account's own setting could turn it round. */
  async function read(
    id: string,
    around: number,
    isRetry = false,
  ): Promise<z.infer<typeof Topic> & { answered: number }> {
    const query = { sort: 'oldest_to_newest' };
    const topic = await api(`/api/topic/${id}/-/${Math.max(around, 1)}`, z.union([Topic, Redirect]), { query, gone });
    if ('path' in topic) {
      const last = /\/(\d+)(?:\?|$)/.exec(topic.path)?.[1];
      if (!last || isRetry) throw nonsense(LABEL, { status: 200 });
      return read(id, Number(last), true);
    }
    if (!topic.loggedIn) throw revoked();
    // A moderator is still shown a deleted topic.
    if (topic.deleted) throw absent(gone);
    return topic;
  }

  function entryOf({ pid: id, uid, timestamp: time, ...post }: z.infer<typeof Post>): Entry {
    const place = post.index + 1;
    if (post.deleted || !isMember(uid)) return { id, place, time, message: null };
    const [author, body] = [{ id: uid, name: post.user.username }, bodyIn(post.content, takeBody)];
    const marks = { number: place, url: urlOf(id), edited: post.edited };
    return { id, place, time, message: { id, author, time, body, format: 'html', ...marks } };
  }

  async function topicIdIn(link: string): Promise<string | undefined> {
    const path = pathIn(link, address) ?? '';
    const post = /^\/post\/(\d+)/.exec(path)?.[1];
    const target = post ? (await unlessGone(api(`/api/post/${post}`, Redirect, { gone })))?.path : path;
    return /^\/topic\/(\d+)/.exec(target ?? '')?.[1];
  }

  return {
    slicesOf: (id) => async (position) => {
      const { posts, postcount, answered } = await read(id, position);
      const [first, last] = [(posts[0]?.index ?? 0) + 1, (posts.at(-1)?.index ?? 0) + 1];
      return {
        entries: posts.filter(({ pid }) => isMember(pid)).map(entryOf),
        earlier: first > 1 ? first - 1 : null,
        later: last < postcount && last >= position ? last + 1 : null,
        again: last,
        time: answered,
      };
    },

    async findThread(link) {
      const id = await topicIdIn(link);
      const topic = id && (await unlessGone(read(id, 1)));
      if (!id || !topic) return null;
      if (!topic.privileges.isAdminOrMod) throw lacks(MODERATE);
      return { id, title: topic.titleRaw ?? topic.title, url: `${address}/topic/${id}`, starter: topic.uid };
    },

    async post(id, content) {
      // NodeBB would take a moderator's reply to a deleted topic, where nobody reads it.
      const { deleted } = await api(`/api/v3/topics/${id}`, responseOf(z.object({ deleted: Flag })), { gone });
      if (deleted) throw absent(gone);
      const reply = await api(`/api/v3/topics/${id}`, Reply, { json: { content }, gone });
      if ('queued' in reply) throw lacks(MODERATE);
      return { id: reply.pid, url: urlOf(reply.pid) };
    },

    async setLocked(id, locked) {
      await api(`/api/v3/topics/${id}/lock`, Done, { method: locked ? 'PUT' : 'DELETE', gone });
    },
  };
}
