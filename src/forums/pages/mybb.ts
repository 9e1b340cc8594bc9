import type { Element } from 'domhandler';
import {
  all,
  attributeIn,
  authorIn,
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
import { type Framed, framesOf } from './frames.ts';

const AUTHOR = ['.author_information .largetext', '.post_author .largetext', '.largetext', 'a[href*="User-"]'];

/** MyBB 1.6 and 1.8. */
export const myBB: ForumEngine = {
  source: 'MyBB',
  read: (page) => {
    const bodies = all(page, '[id^=pid_]').filter(({ attribs }) => /^pid_\d+$/.test(attribs.id ?? ''));
    return {
      posts: framesOf(bodies, ':is(.post, table)[id^=post_]', '.largetext').map(readPost),
      next: attributeIn(page, 'href', 'a.pagination_next'),
    };
  },
};

function readPost({ body, frame }: Framed): ShownPost {
  const id = body.attribs.id?.replace('pid_', '');
  retag(body, '.codeblock', 'pre');
  const html = takeBody(body);
  const edited = wordsIn(frame, '[id^=edited_by_]', '.edited_post') !== undefined;
  remove(frame, '.signature, [id^=edited_by_], .post_edit');
  return {
    html,
    id,
    author: authorIn(frame, ...AUTHOR),
    number: ordinalIn(frame),
    link: attributeIn(frame, 'href', `a[href$="#pid${id}"]`) ?? `showthread.php?pid=${id}#pid${id}`,
    time: timeOf(frame),
    edited,
    removed: hasClass(frame, 'deleted_post', 'unapproved_post'),
  };
}

/** "Yesterday" has its date in a title, and "2 hours ago" its date and time. */
function timeOf(post: Element): string | undefined {
  const line = first(post, '.post_date', 'td.tcat .smalltext');
  const exact = line && attributeIn(line, 'title', 'span');
  if (!line || !exact) return wordsOf(line);
  remove(line, 'span[title]');
  return `${exact}${wordsOf(line) ?? ''}`;
}
