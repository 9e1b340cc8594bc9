import { type Document, type Element, isTag } from 'domhandler';
import { removeElement } from 'domutils';
import {
  all,
  attributeIn,
  authorIn,
  closest,
  first,
  hasClass,
  ordinalIn,
  remove,
  retag,
  takeBody,
  wordsIn,
  wordsOf,
} from './dom.ts';
import type { ForumEngine, ShownPost } from './engine.ts';
import { type Framed, framesOf, postFrames } from './frames.ts';
import { pagingOf } from './phpbb-paging.ts';

const SIGNATURE_RULE = /<br>\s*_{17}\s*<br>/g;
const OTHER_BODIES = '.post-content, .post_content, .post-text, .post-body, .postcontent, .posttext';
/** Table layouts give the signature, just below, the same class as the message. */
const FIRST_POSTBODY = '.postbody:not(.postbody + *, .postbody + * + *, .postbody *)';
const POST_ID = /(?:^(?:p|post_?|post_content|profile)?|#p?|[?&]p=)(\d+)$/;
const UNSEEN = '.post-notice:is(.deleted, .unapproved), .post_deleted_msg, .postapprove, .rules a[href*="i=queue"]';
const EDIT_NOTE = /\b(?:edited|geändert|bearbeitet|modifié|édité|editad[oa]|modificato|gewijzigd)/i;
const AUTHOR = [
  '.author :is(.username, .username-coloured)',
  '.postprofile :is(.username, .username-coloured)',
  '.author strong',
  '.postprofile dt',
  '.username, .username-coloured',
  '.postauthor',
];

/** phpBB 3's prosilver and the themes built on it, and the table layouts: subsilver2 and phpBB 2's subSilver. */
export const phpBB: ForumEngine = {
  source: 'phpBB',
  read: (page) => {
    for (const readLayout of [readProsilver, readSubsilver2, readPhpBB2, readOtherTheme]) {
      const posts = readLayout(page);
      if (posts.length > 0) return { posts, ...pagingOf(page, posts.length) };
    }
    return { posts: [] };
  },
};

function readProsilver(page: Document): ShownPost[] {
  return postFrames(page, '[id^=p]', ({ attribs }) => /^p\d+$/.test(attribs.id ?? '')).flatMap((frame) => {
    const id = frame.attribs.id?.slice(1) ?? '';
    const body = first(frame, '.postbody .content', '.content', OTHER_BODIES, '[id^=post_content]');
    if (body) return [readFramed({ body, frame }, id)];
    const notice = first(frame, '.ignore');
    return notice ? [{ ...readIgnored(notice, id), removed: isRemoved(frame) }] : [];
  });
}

/** Before 3.1, a foe's post is left off the page, and a line with their name stands in its place. */
function readIgnored(notice: Element, id: string): ShownPost {
  const author = wordsIn(notice, '.username, .username-coloured', 'strong', 'b');
  return { html: '', id, author, number: undefined, link: permalink(id), time: undefined, ignored: true };
}

function isRemoved(frame: Element): boolean {
  return hasClass(frame, 'deleted') || first(frame, UNSEEN) !== undefined;
}

/** A theme that frames posts in its own way still has a class for the message, and the post's id in an anchor. */
function readOtherTheme(page: Document): ShownPost[] {
  if (!first(page, 'a[href*=viewtopic], a[href*=viewforum], a[href*="phpbb.com"], #phpbb')) return [];
  const bodies = ['.postbody .content, [id^=post_content] .content', OTHER_BODIES, FIRST_POSTBODY]
    .map((selector) => all(page, selector))
    .find(({ length }) => length > 0);
  return framesOf(bodies ?? [], '.post', '.postauthor, .author, .name').flatMap((post) => {
    const id = postIdAround(post);
    return id ? [readFramed(post, id)] : [];
  });
}

function readFramed({ body, frame }: Framed, id: string): ShownPost {
  const html = takeMessage(body);
  const removed = isRemoved(frame);
  // The notice that a topic was bumped opens with line breaks.
  const edited = all(frame, '.notice').some((notice) => wordsOf(notice) && notice.children[0]?.type !== 'tag');
  remove(frame, '.signature, .notice');
  const author = authorIn(frame, ...AUTHOR);
  return {
    html,
    id,
    author,
    number: ordinalIn(frame),
    link: permalink(id),
    time: prosilverTime(frame),
    edited,
    removed,
  };
}

/** Links in the message itself may lead to other posts. */
function postIdAround({ body, frame }: Framed): string | undefined {
  const quoted = new Set(all(body, '*'));
  const marks = [frame, ...all(frame, '[id], a')]
    .filter((element) => !quoted.has(element))
    .flatMap(({ attribs }) => [attribs.id, attribs.name, attribs.href]);
  return marks.map((mark) => POST_ID.exec(mark ?? '')?.[1]).find(Boolean);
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
  const names = all(page, '.postauthor, td.gensmall > a[href*="view=show"]');
  const tables = names.map((name) => closest(name, 'table.tablebg') ?? closest(name, 'table'));
  if (new Set(tables).size < names.length) return [];
  return names.flatMap((name, index) => {
    const table = tables[index];
    const body = table && first(table, '.postbody');
    const ignoredId = /[?&]p=(\d+)/.exec(name.attribs.href ?? '')?.[1];
    if (table && !body && ignoredId) return [readIgnored(table, ignoredId)];
    if (!body) return [];
    const id = postIdAround({ body, frame: table });
    const html = takeMessage(body);
    const time = wordsOf(first(table, `a[href$="#p${id}"]:has(img)`)?.parent ?? undefined);
    const edited = all(table, 'span.gensmall').some((note) => EDIT_NOTE.test(wordsOf(note) ?? ''));
    const marks = { edited, removed: isRemoved(table) };
    return id
      ? [{ html, id, author: wordsOf(name), number: ordinalIn(table), link: permalink(id), time, ...marks }]
      : [];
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
    const hasNote = editNote?.attribs.class === 'gensmall';
    if (hasNote) removeElement(editNote);
    const edited = hasNote && wordsOf(editNote) !== undefined;
    return [
      { html: takeMessage(cell), id, author, number: undefined, link: `viewtopic.php?p=${id}#${id}`, time, edited },
    ];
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
