import type { Document, Element } from 'domhandler';
import * as z from 'zod';
import { fromEpoch } from '../times.ts';
import {
  all,
  attributeIn,
  authorIn,
  type Framed,
  first,
  framesOf,
  parsePage,
  retag,
  takeBody,
  wholeNumberIn,
  wordsIn,
} from './dom.ts';
import type { ForumEngine, ShownPage, ShownPost } from './engine.ts';

const SMALL_ACTION = 3;
const WHISPER = 4;
const POSTS_PER_PAGE = 20;

const Post = z.object({
  id: z.number(),
  post_number: z.int(),
  post_type: z.number().optional(),
  username: z.string().nullish(),
  created_at: z.string().optional(),
  cooked: z.string().default(''),
  topic_id: z.number().optional(),
  deleted_at: z.string().nullish(),
});

export const DiscourseTopic = z.object({
  title: z.string().optional(),
  chunk_size: z.int().positive().default(POSTS_PER_PAGE),
  post_stream: z.object({ posts: z.array(Post), stream: z.array(z.number()).default([]) }),
});

/**
 * A page holds its posts up to three ways: as the running app drew them, as data for that app, and as plain
 * markup for crawlers. A page saved after scrolling has other posts drawn than preloaded, so all are read.
 */
export const discourse: ForumEngine = {
  source: 'Discourse',
  read: (page) => {
    const preloaded = readPreloaded(page);
    const topic = topicPath(page);
    const drawn = all(page, 'article[data-post-id]').flatMap(readDrawn);
    const crawled = framesOf(all(page, 'div.post[itemprop]'), '.crawler-post', '.creator').flatMap(readCrawled);
    const posts = new Map([...crawled, ...drawn, ...(preloaded?.posts ?? [])].map((post) => [post.number, post]));
    return {
      posts: [...posts.values()]
        .sort((a, b) => (a.number ?? 0) - (b.number ?? 0))
        .map((post) => (topic ? { ...post, link: `${topic}/${post.number}` } : post)),
      next: preloaded?.next && `${topic ?? ''}${preloaded.next}`,
    };
  },
};

export function readDiscourseTopic({ post_stream, chunk_size }: z.infer<typeof DiscourseTopic>): ShownPage {
  const { posts, stream } = post_stream;
  const seen = stream.indexOf(posts.at(-1)?.id ?? -1) + 1;
  return {
    posts: posts
      .filter((post) => post.post_type !== SMALL_ACTION && post.post_type !== WHISPER && !post.deleted_at)
      .map((post) => ({
        html: cookedHtml(post.cooked),
        id: String(post.id),
        author: post.username ?? undefined,
        number: post.post_number,
        link: post.topic_id ? `/t/${post.topic_id}/${post.post_number}` : undefined,
        time: post.created_at,
      })),
    next: seen > 0 && seen < stream.length ? `?page=${Math.floor(seen / chunk_size) + 1}` : undefined,
  };
}

function cookedHtml(cooked: string): string {
  const body = first(parsePage(`<main>${cooked}</main>`), 'main');
  return body ? takeCooked(body) : '';
}

function takeCooked(body: Element): string {
  retag(body, 'aside.quote, aside.onebox', 'blockquote');
  return takeBody(body);
}

function topicPath(page: Document): string | undefined {
  return attributeIn(page, 'href', 'link[rel=canonical]')?.replace(/[?#].*/, '');
}

function readPreloaded(page: Document): ShownPage | undefined {
  const data = attributeIn(page, 'data-preloaded', '*') ?? wordsIn(page, 'script#data-preloaded');
  const entries = z.record(z.string(), z.unknown()).safeParse(parseJson(data)).data ?? {};
  const topic = Object.entries(entries).find(([key]) => /^topic_\d+$/.test(key))?.[1];
  const parsed = DiscourseTopic.safeParse(parseJson(topic));
  return parsed.data && readDiscourseTopic(parsed.data);
}

/** Damaged data is no loss while the page has its markup. */
function parseJson(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return undefined;
  }
}

function readDrawn(post: Element): ShownPost[] {
  const body = first(post, '.cooked');
  const number = wholeNumberIn(post.attribs.id);
  if (!body || number === undefined || first(post, '.post-info.whisper')) return [];
  return [
    {
      html: takeCooked(body),
      id: post.attribs['data-post-id'],
      author: attributeIn(post, 'data-user-card', '.names a', 'a') ?? wordsIn(post, '.username'),
      number,
      link: attributeIn(post, 'href', 'a.post-date', '.post-date a'),
      time: fromEpoch(attributeIn(post, 'data-time', '.post-date .relative-date'), 1),
    },
  ];
}

function readCrawled({ body, frame: post }: Framed): ShownPost[] {
  if (!first(post, '.creator, [itemprop=position]')) return [];
  const html = takeCooked(body);
  const position = wordsIn(post, '[itemprop=position]') ?? attributeIn(post, 'content', '[itemprop=position]');
  const number = wholeNumberIn(position ?? post.attribs.id ?? /#\d+/.exec(wordsIn(post, '.creator') ?? '')?.[0]);
  const author = authorIn(post, '.creator [itemprop=name]', '.creator a', '.creator b', '[itemprop=author]');
  const time = attributeIn(post, 'datetime', 'time') ?? attributeIn(post, 'content', '[itemprop=datePublished]');
  return number === undefined ? [] : [{ html, id: undefined, author, number, link: undefined, time }];
}
