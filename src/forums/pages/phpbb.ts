import { type Document, type Element, isTag } from 'domhandler';
import { removeElement } from 'domutils';
import { all, attributeIn, closest, first, ordinalIn, remove, retag, takeBody, wordsIn, wordsOf } from './dom.ts';
import type { ForumEngine, ShownPost } from './engine.ts';
import { pagingOf } from './phpbb-paging.ts';

const SIGNATURE_RULE = /<br>\s*_{17}\s*<br>/g;
const PROSILVER_AUTHOR = [
  '.author :is(.username, .username-coloured)',
  '.postprofile :is(.username, .username-coloured)',
  '.author strong',
  '.postprofile dt',
  '.username, .username-coloured',
  'a[href*="viewprofile"]',
];

/** phpBB 3's prosilver and the themes built on it, and the table layouts: subsilver2 and phpBB 2's subSilver. */
export const phpBB: ForumEngine = {
  source: 'phpBB',
  read: (page) => {
    const modern = all(page, '[id^=p]').flatMap(readProsilver);
    const posts = modern.length > 0 ? modern : [...readSubsilver2(page), ...readPhpBB2(page)];
    return { posts, ...pagingOf(page, posts.length) };
  },
};

function readProsilver(post: Element): ShownPost[] {
  const id = /^p(\d+)$/.exec(post.attribs.id ?? '')?.[1];
  const body = id && first(post, '.postbody .content', '.content', '.post-content, .post_content, .post-text');
  if (!id || !body) return [];
  const html = takeMessage(body);
  remove(post, '.signature, .notice');
  const author = wordsIn(post, ...PROSILVER_AUTHOR);
  const number = ordinalIn(post);
  return [{ html, id, author, number, link: permalink(id), time: prosilverTime(post) }];
}

function prosilverTime(post: Element): string | undefined {
  const exact = attributeIn(post, 'datetime', '.author time', '.postbody time');
  const line = first(post, 'p.author', '.author');
  if (exact || !line) return exact;
  const whole = wordsOf(line) ?? '';
  if (whole.includes('»')) return whole.split('»').at(-1);
  remove(line, 'strong, .username, .username-coloured, .responsive-hide, .sr-only, .imageset');
  return wordsOf(line);
}

/** A post is two table rows: the author's name and the date, then the profile and the message. */
function readSubsilver2(page: Document): ShownPost[] {
  return all(page, '.postauthor').flatMap((name) => {
    const table = closest(name, 'table.tablebg') ?? closest(name, 'table');
    const body = table && first(table, '.postbody');
    if (!body) return [];
    const html = takeMessage(body);
    const id = /^p(\d+)$/.exec(attributeIn(table, 'name', 'a[name^=p]') ?? '')?.[1];
    const time = wordsOf(first(table, `a[href$="#p${id}"]:has(img)`)?.parent ?? undefined);
    return id ? [{ html, id, author: wordsOf(name), number: ordinalIn(table), link: permalink(id), time }] : [];
  });
}

/** A post is one row. Each quote closes the message's `span` and opens another, so the body is their whole cell. */
function readPhpBB2(page: Document): ShownPost[] {
  return all(page, '.name a[name]').flatMap((anchor) => {
    const id = anchor.attribs.name ?? '';
    const row = closest(anchor, 'tr');
    const cell = row && first(row, '.postbody')?.parent;
    if (!/^\d+$/.test(id) || !row || !cell || !isTag(cell)) return [];
    const author = wordsOf(closest(anchor, '.name'));
    const details = all(row, '.postdetails').map(wordsOf);
    const time = details.map((line) => /^.*?\d:\d\d(?: ?[ap]m)?/i.exec(line ?? '')?.[0]).findLast(Boolean);
    const editNote = cell.children.findLast(isTag);
    if (editNote?.attribs.class === 'gensmall') removeElement(editNote);
    return [{ html: takeMessage(cell), id, author, number: undefined, link: `viewtopic.php?p=${id}#${id}`, time }];
  });
}

function takeMessage(body: Element): string {
  for (const cell of all(body, 'td.quote, td.code')) {
    Object.assign(closest(cell, 'table') ?? cell, { name: 'blockquote', attribs: {} });
  }
  retag(body, '.quotetitle, .quotecontent', 'blockquote');
  retag(body, '.codebox, .codetitle, .codecontent', 'pre');
  remove(body, '.signature');
  const html = takeBody(body);
  return body.name === 'td' ? html.slice(0, [...html.matchAll(SIGNATURE_RULE)].at(-1)?.index) : html;
}

function permalink(id: string): string {
  return `viewtopic.php?p=${id}#p${id}`;
}
