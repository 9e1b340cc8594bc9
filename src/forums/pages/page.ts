import { type Document, isComment } from 'domhandler';
import { identityOf } from '../identity.ts';
import { webAddress, withoutPostNumber } from '../links.ts';
import { compact, type ForumPost, type ForumThread, orNone } from '../thread.ts';
import { instantOf, readTimes } from '../times.ts';
import { discourse } from './discourse.ts';
import { attributeIn, parsePage, wordsIn } from './dom.ts';
import type { ForumEngine, ShownPage, ShownPost } from './engine.ts';
import { flarum } from './flarum.ts';
import { invision } from './invision.ts';
import { myBB } from './mybb.ts';
import { nodeBB } from './nodebb.ts';
import { type Numbered, putInOrder } from './order.ts';
import { phpBB } from './phpbb.ts';
import { proBoards } from './proboards.ts';
import { smf } from './smf.ts';
import { whyUnread } from './unread.ts';
import { vBulletin } from './vbulletin.ts';
import { xenForo } from './xenforo.ts';

type Settled = Omit<ForumThread, 'source' | 'title'>;

/** phpBB comes last because its marks are the least distinctive. */
const ENGINES: readonly ForumEngine[] = [
  xenForo,
  vBulletin,
  discourse,
  nodeBB,
  flarum,
  invision,
  myBB,
  smf,
  proBoards,
  phpBB,
];
const NO_NAME = 'Guest';
const ADRIFT =
  'A page is not sorted oldest first. Its posts were put in order, but their numbers are not those of the forum, ' +
  'and a missing page may go unnoticed.';
/** phpBB 2 and vBulletin give the same mark to the link to the next thread. */
const NEXT = '[rel~=next]:not([href*="view=next"], [href*="goto=next"])';
/** Links to the thread itself, for a page whose address names only a post. */
const OWN_LINKS = [
  'link[rel=canonical]',
  ':is(.topic-title, #page-body > h2, #pageheader h2) a',
  'a.maintitle',
  'a[href*="printthread.php"]',
];

/** A saved page's posts, or the reason that no engine finds any. */
export function readPage(html: string, address?: string): ForumThread | string {
  const page = parsePage(html);
  for (const { source, read } of ENGINES) {
    const shown = read(page, address);
    if (!shown.posts.some((post) => post.author || post.notice)) continue;
    const base = baseOf(page, address);
    if (shown.headIsStale) return compact({ source, title: wordsIn(page, 'title'), ...settlePage(shown, base) });
    const next = attributeIn(page, 'href', `link${NEXT}`) ?? shown.next ?? attributeIn(page, 'href', `a${NEXT}`);
    const title = attributeIn(page, 'content', 'meta[property="og:title"]') ?? wordsIn(page, 'title');
    const id = shown.id ?? identityOf(attributeIn(page, 'href', ...OWN_LINKS))?.id;
    const previous = attributeIn(page, 'href', '[rel~=prev]');
    return compact({ source, title, ...settlePage({ ...shown, next, id }, base, previous) });
  }
  return whyUnread(page);
}

/** Orders and numbers the posts, reads their times and resolves their links. */
export function settlePage(shown: ShownPage, base: string | undefined, previous?: string): Settled {
  const distinct = withoutRepeats(shown.posts);
  const times = readTimes(distinct.map((post) => post.time));
  const timed = distinct.map((post, index) => ({ ...post, when: times[index] ?? {} }));
  const { posts, newestFirst, adrift } = putInOrder(timed, shown);
  const standing = posts.filter(({ removed, notice }) => !removed && !notice);
  const pageAt = (link: string | undefined): string | undefined =>
    base || URL.canParse(link ?? '') ? webAddress(link, base && withoutPostNumber(base)) : link;
  const isPastFirstPage = (shown.firstNumber ?? 1) > 1;
  const firstLink = identityOf(webAddress(standing[0]?.link, base) ?? standing[0]?.link);
  const identity = compact({
    site: identityOf(base)?.site ?? firstLink?.site,
    id: shown.id ?? firstLink?.id ?? (shown.headIsStale ? undefined : identityOf(base)?.id),
  });
  return compact({
    identity: identity.site || identity.id ? identity : undefined,
    posts: standing.map((post) => forumPostOf(post, base)),
    removed: orNone(posts.flatMap(({ removed, id }) => (removed && id ? [id] : []))),
    vacant: orNone(posts.flatMap(({ removed, notice, number }) => (removed || notice ? [number] : []))),
    remarks: orNone([...(adrift ? [ADRIFT] : []), ...standing.filter(({ ignored }) => ignored).map(ignoredRemark)]),
    newestFirst: newestFirst || undefined,
    next: pageAt(newestFirst ? (previous ?? (isPastFirstPage ? '?' : undefined)) : shown.next),
    earlier: newestFirst ? pageAt(shown.next) : undefined,
  });
}

function forumPostOf(post: Numbered, base: string | undefined): ForumPost {
  const { number, author = NO_NAME, id, when, edited, html } = post;
  const editedAt = edited ? instantOf(post.editedAt) : undefined;
  return compact({
    number,
    author,
    id,
    url: webAddress(post.link, base),
    ...when,
    edited: edited || undefined,
    editedAt,
    unread: post.ignored || undefined,
    html,
  });
}

function ignoredRemark({ number, author = NO_NAME }: Numbered): string {
  return (
    `Post #${number} by ${author} could not be read, since whoever saved the page ignores them. ` +
    'Stop ignoring them, or sign out, and save it again.'
  );
}

/** Themes repeat a post as the thread's "solution", and advert add-ons borrow a post's id or use 0. */
function withoutRepeats(posts: readonly ShownPost[]): ShownPost[] {
  const kept = new Map<string | ShownPost, ShownPost>();
  for (const post of posts) {
    const key = post.id ?? post;
    const earlier = kept.get(key);
    if (post.id === '0' || (earlier && (earlier.number !== undefined || post.number === undefined))) continue;
    kept.delete(key);
    kept.set(key, post);
  }
  return [...kept.values()];
}

function baseOf(page: Document, address: string | undefined): string | undefined {
  const savedFrom = page.children.filter(isComment).map(({ data }) => /saved from url=\(\d+\)(\S+)/.exec(data)?.[1]);
  const declared = [
    attributeIn(page, 'href', 'link[rel=canonical]'),
    attributeIn(page, 'content', 'meta[property="og:url"]'),
    attributeIn(page, 'href', 'link[rel=alternate][href*="feed.php"]'),
    attributeIn(page, 'href', 'a[id^=postcount]', '.author a[href*="viewtopic.php"]'),
  ];
  const own = [address, ...savedFrom, ...declared].map((link) => webAddress(link)).find(Boolean);
  return webAddress(attributeIn(page, 'href', 'base'), own) ?? own;
}
