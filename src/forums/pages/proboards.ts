import type { Element } from 'domhandler';
import { fromEpoch } from '../times.ts';
import { attributeIn, authorIn, first, remove, retag, takeBody, wholeNumberIn, wordsIn } from './dom.ts';
import type { ForumEngine, ShownPost } from './engine.ts';
import { postFrames } from './frames.ts';

const USUAL_PAGE = 15;
const AUTHOR = ['.mini-profile :is(.user-link, .user-guest)', '.left-panel :is(.user-link, .user-guest)', '.user-link'];

/** No post shows its number. Every page but the last is full, which gives the size of a page. */
export const proBoards: ForumEngine = {
  source: 'ProBoards',
  read: (page) => {
    const posts = postFrames(page, '.post[id^=post-]').flatMap(readPost);
    const next = attributeIn(page, 'href', '.ui-pagination :is(.next, .ui-pagination-next):not(.state-disabled) a');
    const inAddress = /[?&]page=(\d+)/.exec(attributeIn(page, 'href', 'link[rel=canonical]') ?? '')?.[1];
    const current = wholeNumberIn(wordsIn(page, '.ui-pagination .state-selected') ?? inAddress) || 1;
    const perPage = next ? posts.length : Math.max(USUAL_PAGE, posts.length);
    return { posts, next, firstNumber: (current - 1) * perPage + 1 };
  },
};

function readPost(post: Element): ShownPost[] {
  const body = first(post, '.content .message', 'article .message');
  const id = /^post-(\d+)$/.exec(post.attribs.id ?? '')?.[1];
  if (!body || !id) return [];
  retag(body, '.quote', 'blockquote');
  const html = takeBody(body);
  const edited = wordsIn(post, '.edited_by') !== undefined;
  const editedAt = fromEpoch(attributeIn(post, 'data-timestamp', '.edited_by abbr'), 1);
  remove(post, '.signature, .edited_by, .likes');
  const time = fromEpoch(attributeIn(post, 'data-timestamp', '.content .date abbr', '.content abbr'), 1);
  const author = authorIn(post, ...AUTHOR);
  return [{ html, id, author, number: undefined, link: `/post/${id}/thread`, time, edited, editedAt }];
}
