import type { Element } from 'domhandler';
import { fromEpoch } from '../times.ts';
import { attributeIn, authorIn, first, ordinalIn, remove, retag, takeBody, wordsOf } from './dom.ts';
import type { ForumEngine, ShownPost } from './engine.ts';
import { postFrames } from './frames.ts';

const POSTS =
  '[data-content^=post-], [id^=js-post-], [data-author][id^=post-], .message[id^=post-], .js-post[data-author]';
const UNSEEN = '.messageNotice--deleted, .messageNotice--moderated, .deletedNotice, .moderatedNotice';

/** Versions 1 and 2. Adverts are dressed as messages, but have no post id. */
export const xenForo: ForumEngine = {
  source: 'XenForo',
  read: (page) => ({
    posts: postFrames(page, POSTS).flatMap(readPost),
    next: attributeIn(page, 'href', 'a.pageNav-jump--next', '.PageNav a.currentPage + a', '.PageNav nav > a + a.text'),
  }),
};

function readPost(post: Element): ShownPost[] {
  remove(post, '.signature, .message-signature, .messageTextEndMarker, .bbCodeBlock-expandLink, .quoteExpand');
  const body = first(
    post,
    '.message-body .bbWrapper',
    '.messageText',
    '.message-body',
    '.bbWrapper',
    '.messageContent',
  );
  const marks = [post.attribs['data-content'], post.attribs.id, attributeIn(post, 'data-lb-id', '*')];
  const id = marks.map((mark) => /post-(\d+)$/.exec(mark ?? '')?.[1]).find(Boolean);
  if (!body || !id) return [];
  retag(body, '.bbCodeQuote, .bbCodeBlock--quote, .bbCodeBlock--unfurl', 'blockquote');
  retag(body, '.bbCodeCode, .bbCodeBlock--code', 'pre');
  const html = takeBody(body);
  const edited = first(post, '.editDate, .message-lastEdit') !== undefined;
  const editedAt = attributeIn(post, 'datetime', '.message-lastEdit time');
  remove(post, '.editDate, .message-lastEdit');
  return [
    {
      html,
      id,
      author: post.attribs['data-author'] || authorIn(post, '.message-name', '.username'),
      number: ordinalIn(post),
      link: attributeIn(post, 'href', `a[href$="post-${id}"]`, `a[href$="posts/${id}/"]`),
      time: timeOf(post),
      edited,
      editedAt,
      removed: first(post, UNSEEN) !== undefined,
    },
  ];
}

function timeOf(post: Element): string | undefined {
  const stamp = first(post, '.message-attribution time', '.datePermalink .DateTime', 'time', '.DateTime');
  const { datetime, title, 'data-time': epoch } = stamp?.attribs ?? {};
  return datetime ?? fromEpoch(epoch, 1000) ?? title ?? wordsOf(stamp);
}
