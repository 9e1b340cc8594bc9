import type { Document } from 'domhandler';
import { all, attributeIn, first, wordsIn } from '../../forums/pages/dom.ts';
import type { ShownPost } from '../../forums/pages/engine.ts';
import { phpBB } from '../../forums/pages/phpbb.ts';
import { absent, lacks, pathIn } from '../forum/answers.ts';
import { unlessGone } from '../forum/conversations.ts';
import type { Entry, ReadSlice } from '../forum/slices.ts';
import { nonsense } from '../platform/http.ts';
import type { ThreadFacts } from '../platform/platform.ts';
import { RIGHTS } from './rights.ts';
import { LABEL, personIn, type Session, type Shown, showsProfiles } from './session.ts';

/** The account's own settings could sort a topic otherwise, or hide its older posts. */
const OLDEST_FIRST = { st: 0, sk: 't', sd: 'a' };
/** The share of a page that is kept for old posts, in which edits are noticed. */
const KEPT = 0.7;

export async function topicPage(session: Session, query: { t: string; start: number } | { p: string }): Promise<Shown> {
  const shown = await session.get('/viewtopic.php', { ...query, ...OLDEST_FIRST });
  if (shown.status === 404 || offers(shown.page, 'restore_topic')) throw absent('thread-gone');
  if (shown.status === 403 && first(shown.page, 'div#message')) throw lacks(RIGHTS.read);
  if (!first(shown.page, '.topic-title')) throw nonsense(LABEL, shown);
  if (!showsProfiles(shown.page)) throw lacks(RIGHTS.profiles);
  return shown;
}

function offers(page: Document, action: string): boolean {
  return all(page, '#quickmod a[href]').some(({ attribs }) =>
    new RegExp(`action=${action}\\b`).test(attribs.href ?? ''),
  );
}

export function postUrl({ connection }: Session, id: string): string {
  return `${connection.address}/viewtopic.php?p=${id}#p${id}`;
}

/** A page may start at any post, so the last one is asked for with room for new posts below the old. */
export function slicesOf(session: Session, topic: string, { withQueued = false } = {}): ReadSlice {
  return async (position) => {
    const shown = await topicPage(session, { t: topic, start: position });
    const { page, time } = shown;
    const { posts, firstNumber = 1, next } = phpBB.read(page);
    const entries = posts.map((post, index) => ({
      place: firstNumber + index,
      ...entryOf(session, page, { ...post, removed: post.removed && !withQueued }),
    }));
    if (entries.length === 0 || entries.some(({ time }) => Number.isNaN(time))) throw nonsense(LABEL, shown);
    const [start, end] = [firstNumber - 1, firstNumber - 1 + posts.length];
    const size = pageSize(page) ?? Math.max(posts.length, Math.ceil(start / 2));
    return {
      entries,
      earlier: start > 0 ? Math.max(0, start - size) : null,
      later: next && posts.length >= size ? Math.max(end - 1, start + 1) : null,
      again: next || start > 0 ? Math.max(0, end - Math.ceil(size * KEPT)) : 0,
      time,
    };
  };
}

/** Only a link to a page after the first tells it. */
function pageSize(page: Document): number | undefined {
  for (const link of all(page, '.pagination li > a[href*="start="]')) {
    const [number, start] = [wordsIn(link.parent ?? link, 'a'), /start=(\d+)/.exec(link.attribs.href ?? '')?.[1]];
    if (Number(number) > 1) return Number(start) / (Number(number) - 1);
  }
  return undefined;
}

/** The message has been taken out of the page by now, so a profile link in it cannot pass for the author's. */
function entryOf(
  session: Session,
  page: Document,
  { id = '', html, edited, removed, ...post }: ShownPost,
): Omit<Entry, 'place'> {
  const line = first(page, `#p${id} p.author`, `#p${id} .postprofile`);
  const author = line && personIn(line);
  const time = /^\d{4}-.*T/.test(post.time ?? '') ? Date.parse(post.time ?? '') : Number.NaN;
  if (removed || !author) return { id, time, message: null };
  return { id, time, message: { id, author, time, body: html, format: 'html', url: postUrl(session, id), edited } };
}

export async function findTopic(session: Session, link: string): Promise<ThreadFacts | null> {
  const { address } = session.connection;
  const path = pathIn(link, address)?.replaceAll('&amp;', '&');
  const query = new URLSearchParams(/^\/viewtopic\.php\?([^#]*)/.exec(path ?? '')?.[1]);
  const post = query.get('p');
  const id = query.get('t') ?? (post && topicIdIn(await unlessGone(topicPage(session, { p: post }))));
  const shown = id && /^\d+$/.test(id) && (await unlessGone(topicPage(session, { t: id, start: 0 })));
  if (!id || !shown) return null;
  const { page } = shown;
  if (!offers(page, 'lock') && !offers(page, 'unlock')) throw lacks(RIGHTS.lock);
  if (!first(page, '.action-bar a[href*="mode=reply"]')) throw lacks(RIGHTS.reply);
  const [opening] = phpBB.read(page).posts;
  const starter = opening && entryOf(session, page, opening).message?.author.id;
  const title = wordsIn(page, '.topic-title') ?? '';
  return { id, title, url: `${address}/viewtopic.php?t=${id}`, starter: starter ?? 'guest' };
}

function topicIdIn(shown: Shown | undefined): string | undefined {
  return shown && /[?&]t=(\d+)/.exec(attributeIn(shown.page, 'href', '.topic-title a') ?? '')?.[1];
}
