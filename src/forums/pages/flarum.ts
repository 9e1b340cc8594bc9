import type { Document, Element } from 'domhandler';
import * as z from 'zod';
import { checkEarly } from '../../protocol/checking.ts';
import { identityOf } from '../identity.ts';
import { all, attributeIn, bodyIn, embeddedJson, first, takeBody, wholeNumberIn, wordsIn } from './dom.ts';
import type { ForumEngine, ShownPage, ShownPost } from './engine.ts';
import { postFrames } from './frames.ts';

const POSTS_PER_PAGE = 20;

const Resource = z.object({
  type: z.string(),
  id: z.string(),
  attributes: z
    .object({
      number: z.int().optional(),
      createdAt: z.string().nullish(),
      editedAt: z.string().nullish(),
      contentType: z.string().optional(),
      contentHtml: z.string().nullish(),
      isHidden: z.boolean().optional(),
      isApproved: z.boolean().optional(),
      displayName: z.string().optional(),
      lastPostNumber: z.int().nullish(),
    })
    .optional(),
  relationships: z.object({ user: z.object({ data: z.object({ id: z.string() }).nullish() }).optional() }).optional(),
});

const Payload = z.object({ apiDocument: z.object({ data: Resource, included: z.array(Resource) }) });

/**
 * A page holds its posts as the running app drew them, as data for that app, or as plain markup for crawlers. The
 * last two are of the page that the tab first opened, which may be another discussion, so what is drawn comes first.
 */
export const flarum: ForumEngine = {
  source: 'Flarum',
  read: (page) => {
    const drawn = postFrames(page, '.PostStream-item[data-number]').flatMap(readDrawn);
    const loaded = readPayload(page);
    const ids = new Set(loaded?.posts.map(({ id }) => id));
    const canonical = attributeIn(page, 'href', 'link[rel=canonical]')?.replace(/[?#].*/, '');
    if (drawn.length > 0 && !drawn.some(({ id }) => ids.has(id))) {
      const total = wholeNumberIn(wordsIn(page, '.Scrubber-count')) ?? 0;
      return { posts: drawn, next: nextAfter(drawn, total, ''), headIsStale: true };
    }
    if (!loaded) return readCrawled(page);
    const posts = [...new Map([...loaded.posts, ...drawn].map((post) => [post.id, post])).values()]
      .sort((a, b) => (a.number ?? 0) - (b.number ?? 0))
      .map((post) => ({ ...post, link: identityOf(canonical)?.id && `${canonical}/${post.number}` }));
    return { posts, id: loaded.id, next: nextAfter(posts, loaded.total ?? 0, canonical ?? '') };
  },
};

function nextAfter(posts: readonly ShownPost[], total: number, path: string): string | undefined {
  const last = posts.at(-1)?.number ?? 0;
  return last < total ? `${path}?page=${Math.floor(last / POSTS_PER_PAGE) + 1}` : undefined;
}

function readPayload(page: Document): ShownPage | undefined {
  const parsed = checkEarly(Payload, embeddedJson(wordsIn(page, 'script#flarum-json-payload')));
  if (!parsed.success) return undefined;
  const { data, included } = parsed.data.apiDocument;
  const users = new Map(included.filter(({ type }) => type === 'users').map((user) => [user.id, user.attributes]));
  const posts = included.flatMap(({ type, id, attributes, relationships }): ShownPost[] => {
    if (type !== 'posts' || !attributes?.contentType) return [];
    const { number, createdAt, editedAt, contentType, contentHtml, isHidden, isApproved } = attributes;
    return [
      {
        html: bodyIn(contentHtml ?? '', takeBody),
        id,
        author: users.get(relationships?.user?.data?.id ?? '')?.displayName,
        number,
        link: undefined,
        time: createdAt ?? undefined,
        edited: Boolean(editedAt),
        editedAt: editedAt ?? undefined,
        notice: contentType !== 'comment',
        removed: isHidden || isApproved === false,
      },
    ];
  });
  return { posts, id: data.id, total: data.attributes?.lastPostNumber ?? undefined };
}

function readDrawn(item: Element): ShownPost[] {
  const body = first(item, '.Post-body');
  const notice = first(item, '.EventPost') !== undefined;
  if (!body && !notice) return [];
  const html = body ? takeBody(body) : '';
  return [
    {
      html,
      id: item.attribs['data-id'],
      author: wordsIn(item, '.PostUser .username', '.username'),
      number: wholeNumberIn(item.attribs['data-number']),
      link: attributeIn(item, 'value', '.PostMeta-permalink'),
      time: item.attribs['data-time'] || attributeIn(item, 'datetime', 'time'),
      edited: first(item, '.Post--edited') !== undefined,
      notice,
      removed: first(item, '.Post--hidden, .Post--unapproved') !== undefined,
    },
  ];
}

function readCrawled(page: Document): ShownPage {
  const posts = all(page, '#flarum-content .Post-body').map((body): ShownPost => {
    const html = takeBody(body);
    const author = body.parent ? wordsIn(body.parent, 'h3') : undefined;
    return { html, author, id: undefined, number: undefined, link: undefined, time: undefined };
  });
  const current = wholeNumberIn(/[?&]page=(\d+)/.exec(attributeIn(page, 'href', 'link[rel=canonical]') ?? '')?.[1]);
  return { posts, firstNumber: ((current || 1) - 1) * POSTS_PER_PAGE + 1 };
}
