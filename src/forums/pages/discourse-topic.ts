import type { Element } from 'domhandler';
import * as z from 'zod';
import { bodyIn, retag, takeBody } from './dom.ts';
import type { ShownPage, ShownPost } from './engine.ts';

const SMALL_ACTION = 3;
const WHISPER = 4;
export const POSTS_PER_PAGE = 20;

const Post = z.object({
  id: z.number(),
  post_number: z.int(),
  post_type: z.number().optional(),
  username: z.string().nullish(),
  created_at: z.string().optional(),
  cooked: z.string().default(''),
  topic_id: z.number().optional(),
  deleted_at: z.string().nullish(),
  version: z.number().optional(),
  updated_at: z.string().nullish(),
});

export const DiscourseTopic = z.object({
  id: z.number().optional(),
  title: z.string().optional(),
  highest_post_number: z.int().optional(),
  chunk_size: z.int().positive().default(POSTS_PER_PAGE),
  post_stream: z.object({ posts: z.array(Post), stream: z.array(z.number()).nullish(), lastId: z.number().nullish() }),
});
type DiscourseTopic = z.infer<typeof DiscourseTopic>;

/** A topic as Discourse gives it in JSON, and preloads it in a page. */
export function readDiscourseTopic(topic: DiscourseTopic, address: string | undefined): ShownPage {
  const { posts } = topic.post_stream;
  const page = nextPage(topic, address);
  return {
    posts: posts.map(readPost),
    id: (topic.id ?? posts[0]?.topic_id)?.toString(),
    total: topic.highest_post_number,
    next: page === undefined ? undefined : `?page=${page}`,
  };
}

function readPost(post: z.infer<typeof Post>): ShownPost {
  return {
    html: bodyIn(post.cooked, takeCooked),
    id: String(post.id),
    author: post.username ?? undefined,
    number: post.post_number,
    link: post.topic_id ? `/t/${post.topic_id}/${post.post_number}` : undefined,
    time: post.created_at,
    edited: (post.version ?? 1) > 1,
    editedAt: post.updated_at ?? undefined,
    notice: post.post_type === SMALL_ACTION || post.post_type === WHISPER,
    removed: Boolean(post.deleted_at),
  };
}

function nextPage(topic: DiscourseTopic, address: string | undefined): number | undefined {
  const { post_stream, chunk_size, highest_post_number = 0 } = topic;
  const { posts, stream, lastId } = post_stream;
  const last = posts.at(-1);
  if (!last) return undefined;
  if (stream?.length) {
    const seen = stream.indexOf(last.id) + 1;
    return seen > 0 && seen < stream.length ? Math.floor(seen / chunk_size) + 1 : undefined;
  }
  // A topic of over 10,000 posts lists no ids. Deleted posts leave numbers ahead of places, so the address goes first.
  if (lastId ? last.id === lastId : last.post_number >= highest_post_number) return undefined;
  const asked = Number(/[?&]page=(\d+)/.exec(address ?? '')?.[1]);
  return (asked || (posts[0]?.post_number === 1 ? 1 : Math.floor(last.post_number / chunk_size))) + 1;
}

export function takeCooked(body: Element): string {
  retag(body, 'aside.quote, aside.onebox', 'blockquote');
  return takeBody(body);
}
