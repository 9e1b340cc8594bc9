import * as z from 'zod';
import { absent, lacks, pathIn } from '../forum/answers.ts';
import type { Api } from '../forum/api.ts';
import { unlessGone } from '../forum/conversations.ts';
import type { Threads } from '../forum/forum.ts';
import type { Entry } from '../forum/slices.ts';
import { isFault } from '../platform/faults.ts';
import { byPages, Pagination, Time } from './client.ts';

const gone = 'thread-gone';

export const LOCK = {
  right: 'Lock / unlock threads, and Manage any thread',
  where: "Admin control panel > Groups & permissions > Moderators > Add moderator, for the games' forum",
};
const REPLY = { right: 'Post replies', where: "Admin control panel > Forums > Nodes > the games' forum > Permissions" };

const Post = z.object({
  post_id: z.int(),
  thread_id: z.int(),
  user_id: z.int(),
  username: z.string(),
  post_date: Time,
  last_edit_date: z.int().default(0),
  message: z.string(),
  message_state: z.string(),
  position: z.int(),
  User: z.object({ username: z.string() }).nullish(),
});

const Thread = z.object({
  title: z.string(),
  user_id: z.int(),
  discussion_open: z.boolean(),
  discussion_state: z.string(),
  can_reply: z.boolean(),
  can_edit: z.boolean(),
});

const OnePost = z.object({ post: Post });
const OneThread = z.object({ thread: Thread });
const ThreadPage = OneThread.extend({ posts: z.array(Post), pagination: Pagination });

export function threadsOf(api: Api, address: string): Threads {
  const urlOf = (post: number): string => `${address}/index.php?posts/${post}/`;

  /** A moderator is still shown a deleted thread, and its deleted and queued posts. */
  async function readPage(id: string, page: number) {
    const shown = await api(`/threads/${id}/`, ThreadPage, { query: { with_posts: 1, page }, gone });
    if (shown.thread.discussion_state === 'deleted') throw absent(gone);
    return { ...shown, entries: shown.posts.map(entryOf) };
  }

  function entryOf(post: z.infer<typeof Post>): Entry {
    const [id, place, time] = [`${post.post_id}`, post.position + 1, post.post_date];
    if (post.message_state !== 'visible' || post.user_id === 0) return { id, place, time, message: null };
    const author = { id: `${post.user_id}`, name: post.User?.username ?? post.username };
    const marks = { number: place, url: urlOf(post.post_id), edited: post.last_edit_date > 0 };
    return { id, place, time, message: { id, author, time, body: post.message, format: 'text', ...marks } };
  }

  async function threadIdIn(link: string): Promise<string | undefined> {
    const path = /^\/(?:index\.php\?)?(threads|posts)\/(?:[^/]*\.)?(\d+)(?:[/?#&]|$)/;
    const [, kind, id] = path.exec(pathIn(link, address) ?? '') ?? [];
    return kind === 'posts'
      ? (await unlessGone(api(`/posts/${id}/`, OnePost, { gone })))?.post.thread_id.toString()
      : id;
  }

  return {
    slicesOf: (id) => byPages((page) => readPage(id, page)),

    async findThread(link) {
      const id = await threadIdIn(link);
      const thread = id && (await unlessGone(readPage(id, 1)))?.thread;
      if (!id || !thread) return null;
      if (!thread.can_edit) throw lacks(LOCK);
      if (!thread.can_reply) throw lacks(thread.discussion_open ? REPLY : LOCK);
      return { id, title: thread.title, url: `${address}/index.php?threads/${id}/`, starter: `${thread.user_id}` };
    },

    async post(id, message) {
      const { post } = await api('/posts/', OnePost, { form: { thread_id: id, message }, gone }).catch(
        async (error) => {
          if (isFault(error, 'refused')) await readPage(id, 1);
          throw error;
        },
      );
      return { id: `${post.post_id}`, url: urlOf(post.post_id) };
    },

    async setLocked(id, locked) {
      const form = { discussion_open: locked ? '0' : '1' };
      const { thread } = await api(`/threads/${id}/`, OneThread, { form, gone });
      // An edit may succeed and leave out what the account has no right to change.
      if (thread.discussion_open === locked) throw lacks(LOCK);
    },
  };
}
