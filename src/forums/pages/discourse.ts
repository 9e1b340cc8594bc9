import type { Document, Element } from 'domhandler';
import * as z from 'zod';
import { checkEarly } from '../../protocol/checking.ts';
import { identityOf } from '../identity.ts';
import { withoutPostNumber } from '../links.ts';
import { fromEpoch } from '../times.ts';
import { DiscourseTopic, POSTS_PER_PAGE, readDiscourseTopic, takeCooked } from './discourse-topic.ts';
import { all, attributeIn, authorIn, closest, embeddedJson, first, remove, wholeNumberIn, wordsIn } from './dom.ts';
import type { ForumEngine, ShownPage, ShownPost } from './engine.ts';
import { type Framed, framesOf, postFrames } from './frames.ts';

/**
 * A page holds its posts up to three ways: as the running app drew them, as data for that app, and as plain
 * markup for crawlers. A page saved after scrolling has other posts drawn than preloaded, so all are read. But the
 * last two are of the page that the tab first opened, which may be another topic.
 */
export const discourse: ForumEngine = {
  source: 'Discourse',
  read: (page, address) => {
    // An expanded "in reply to", or list of replies, draws other posts inside this one.
    remove(page, '.embedded-posts');
    const drawn = postFrames(page, 'article[data-post-id], .small-action[id^=post_]').flatMap(readDrawn);
    const canonical = attributeIn(page, 'href', 'link[rel=canonical]')?.replace(/[?#].*/, '');
    const drawnId = attributeIn(page, 'data-topic-id', '#topic', '#topic-title h1') ?? identityOf(drawn[0]?.link)?.id;
    const id = drawnId ?? identityOf(canonical)?.id;
    const preloaded = readPreloaded(page, address);
    const isStale = preloaded ? isOtherTopic(preloaded, id, drawn) : id !== (identityOf(canonical)?.id ?? id);
    if (isStale && drawn.length > 0) {
      const total = wholeNumberIn(wordsIn(page, '.timeline-replies')?.split('/')[1]);
      return { posts: drawn, id: drawnId, next: pageAfter(drawn, total), headIsStale: true };
    }
    const loaded = isStale ? undefined : preloaded;
    const crawled = framesOf(all(page, 'div.post[itemprop]'), '.crawler-post', '.creator').flatMap(readCrawled);
    const byNumber = new Map([...crawled, ...(loaded?.posts ?? []), ...drawn].map((post) => [post.number, post]));
    const topic = canonical && withoutPostNumber(canonical);
    const posts = [...byNumber.values()]
      .sort((a, b) => (a.number ?? 0) - (b.number ?? 0))
      .map((post) => (topic ? { ...post, link: `${topic}/${post.number}` } : post));
    const isScrolledOn = posts.at(-1)?.number !== loaded?.posts.at(-1)?.number;
    const next = isScrolledOn ? pageAfter(posts, loaded?.total) : loaded?.next;
    return { posts, id, next: next && `${topic ?? ''}${next}`, headIsStale: drawn.length > 0 && loaded !== undefined };
  },
};

function isOtherTopic(preloaded: ShownPage, id: string | undefined, drawn: readonly ShownPost[]): boolean {
  if (id && preloaded.id && id !== preloaded.id) return true;
  const ids = new Map(preloaded.posts.map((post) => [post.number, post.id]));
  return drawn.some((post) => post.id !== undefined && (ids.get(post.number) ?? post.id) !== post.id);
}

function pageAfter(posts: readonly ShownPost[], total = 0): string | undefined {
  const last = posts.at(-1)?.number ?? 0;
  return last < total ? `?page=${Math.floor(last / POSTS_PER_PAGE) + 1}` : undefined;
}

function readPreloaded(page: Document, address: string | undefined): ShownPage | undefined {
  const data = attributeIn(page, 'data-preloaded', '*') ?? wordsIn(page, 'script#data-preloaded');
  const entries = z.record(z.string(), z.unknown()).safeParse(embeddedJson(data)).data ?? {};
  const [key, topic] = Object.entries(entries).find(([name]) => /^topic_\d+$/.test(name)) ?? [];
  const parsed = checkEarly(DiscourseTopic, embeddedJson(topic));
  return parsed.success ? { ...readDiscourseTopic(parsed.data, address), id: key?.replace('topic_', '') } : undefined;
}

function readDrawn(post: Element): ShownPost[] {
  const body = first(post, '.cooked');
  const number = wholeNumberIn(post.attribs.id);
  const notice = post.name !== 'article' || first(post, '.post-info.whisper, .small-action-desc') !== undefined;
  if ((!body && !notice) || number === undefined) return [];
  return [
    {
      html: body ? takeCooked(body) : '',
      id: post.attribs['data-post-id'],
      author: attributeIn(post, 'data-user-card', '.names a', 'a') ?? wordsIn(post, '.username'),
      number,
      link: attributeIn(post, 'href', 'a.post-date', '.post-date a'),
      time: fromEpoch(attributeIn(post, 'data-time', '.post-date .relative-date'), 1),
      edited: first(post, '.post-info.edits') !== undefined,
      notice,
      removed: closest(post, '.topic-post.deleted') !== undefined,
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
