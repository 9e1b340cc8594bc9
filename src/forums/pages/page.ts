import { type Document, isComment } from 'domhandler';
import { webAddress } from '../links.ts';
import { compact, type ForumPost, type ForumThread } from '../thread.ts';
import { readTimes } from '../times.ts';
import { discourse } from './discourse.ts';
import { attributeIn, parsePage, wordsIn } from './dom.ts';
import type { ForumEngine, ShownPage, ShownPost } from './engine.ts';
import { nodeBB } from './nodebb.ts';
import { phpBB } from './phpbb.ts';
import { vBulletin } from './vbulletin.ts';
import { xenForo } from './xenforo.ts';

/** phpBB comes last because its marks are the least distinctive. */
const ENGINES: readonly ForumEngine[] = [xenForo, vBulletin, discourse, nodeBB, phpBB];
const NO_NAME = 'Guest';
/** phpBB 2 and vBulletin give the same mark to the link to the next thread. */
const NEXT = '[rel~=next]:not([href*="view=next"], [href*="goto=next"])';

/** A saved page's posts, or undefined if no engine finds any. */
export function readPage(html: string, address?: string): ForumThread | undefined {
  const page = parsePage(html);
  for (const { source, read } of ENGINES) {
    const shown = read(page);
    if (!shown.posts.some((post) => post.author)) continue;
    const base = baseOf(page, address);
    const next = attributeIn(page, 'href', `link${NEXT}`) ?? shown.next ?? attributeIn(page, 'href', `a${NEXT}`);
    const title = attributeIn(page, 'content', 'meta[property="og:title"]') ?? wordsIn(page, 'title');
    return compact({ source, title, ...settlePage({ ...shown, next }, base) });
  }
  return undefined;
}

/** Numbers the posts, reads their times and resolves their links. */
export function settlePage(shown: ShownPage, base: string | undefined): Pick<ForumThread, 'posts' | 'next'> {
  const posts = withoutRepeats(shown.posts);
  const times = readTimes(posts.map((post) => post.time));
  const numbered = posts.findIndex((post) => post.number !== undefined);
  let number = (numbered < 0 ? (shown.firstNumber ?? 1) : Math.max(0, (posts[numbered]?.number ?? 1) - numbered)) - 1;
  return compact({
    posts: posts.map((post, index): ForumPost => {
      number = post.number ?? number + 1;
      const { author = NO_NAME, id, html } = post;
      return compact({ number, author, id, url: webAddress(post.link, base), ...times[index], html });
    }),
    next: base || URL.canParse(shown.next ?? '') ? webAddress(shown.next, base) : shown.next,
  });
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
