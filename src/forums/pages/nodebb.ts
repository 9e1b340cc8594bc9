import type { Element } from 'domhandler';
import { fromEpoch } from '../times.ts';
import { all, attributeIn, authorIn, first, takeBody, wholeNumberIn } from './dom.ts';
import type { ForumEngine, ShownPost } from './engine.ts';

export const nodeBB: ForumEngine = {
  source: 'NodeBB',
  read: (page) => ({
    posts: all(page, ':is([component=post], .post-row)[data-pid]').flatMap(readPost),
    next: attributeIn(page, 'href', '[component=pagination] .next:not(.disabled) a'),
  }),
};

function readPost(post: Element): ShownPost[] {
  const body = first(post, '[component="post/content"]', '.post-content');
  if (!body || /\bdeleted\b/.test(post.attribs.class ?? '')) return [];
  const { 'data-pid': id, 'data-index': position, 'data-username': name, 'data-timestamp': epoch } = post.attribs;
  const index = wholeNumberIn(position);
  return [
    {
      html: takeBody(body),
      id,
      author: name || authorIn(post, '[itemprop=author]'),
      number: index === undefined ? undefined : index + 1,
      link: attributeIn(post, 'href', `a[href$="/post/${id}"]`) ?? `/post/${id}`,
      time: fromEpoch(epoch, 1) ?? attributeIn(post, 'content', '[itemprop=datePublished]'),
    },
  ];
}
