import type { Document, Element } from 'domhandler';
import { attributeIn, authorIn, first, hasClass, ordinalIn, remove, takeBody, wholeNumberIn, wordsIn } from './dom.ts';
import type { ForumEngine, ShownPost } from './engine.ts';
import { postFrames } from './frames.ts';

const USUAL_PAGE = 25;
const POSTS = 'article[id^=elComment_], .post_block[id^=post_id_]';
const EDIT_LINE = '[data-excludequote]:has(time), .ipsType_light:has(> strong > time), .ipsEdited, p.edit';
const AUTHOR = [
  '.cAuthorPane_author a[href*=profile]',
  '.ipsEntry__username a[href*=profile]',
  '.cAuthorPane_author',
  '.ipsEntry__username',
  '.author [itemprop~=name]',
  '.author',
  'h3 a[href*=profile]',
];

/** Invision Community 4 and 5, and IP.Board 3. From 4 on, no post shows its number. */
export const invision: ForumEngine = {
  source: 'Invision',
  read: (page) => ({
    posts: postFrames(page, POSTS).flatMap(readPost),
    firstNumber: firstNumberOf(page),
    numberedByPlace: true,
    next: attributeIn(page, 'href', '[class*=ipsPagination_][class*=_next]:not([class*=inactive]) a'),
  }),
};

function firstNumberOf(page: Document): number {
  const current = wholeNumberIn(wordsIn(page, '.ipsPagination_active', '.ipsPagination__active')) || 1;
  const perPage = wholeNumberIn(attributeIn(page, 'data-ipspagination-perpage', '*')) ?? USUAL_PAGE;
  return (current - 1) * perPage + 1;
}

function readPost(post: Element): ShownPost[] {
  const body = first(post, '[data-role=commentContent]', '.post.entry-content');
  const id = /_(\d+)$/.exec(post.attribs.id ?? '')?.[1];
  if (!body || !id) return [];
  const editLine = first(post, EDIT_LINE);
  const editedAt = editLine && attributeIn(editLine, 'datetime', 'time');
  remove(post, `${EDIT_LINE}, [data-role=memberSignature], .signature, p.citation`);
  const html = takeBody(body);
  const time = attributeIn(post, 'datetime', '.ipsComment_meta time', '.ipsEntry__date time', 'time');
  return [
    {
      html,
      id,
      author: authorIn(post, ...AUTHOR),
      number: ordinalIn(post),
      link: attributeIn(post, 'href', `a[href*="omment=${id}"]`, `a[href*="omment-${id}"]`, `a[href$="#entry${id}"]`),
      time: time ?? attributeIn(post, 'title', 'abbr.published'),
      edited: editLine !== undefined,
      editedAt,
      removed: hasClass(post, 'ipsModerated', 'moderated'),
    },
  ];
}
