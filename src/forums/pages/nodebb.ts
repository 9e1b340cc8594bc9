import type { Element } from 'domhandler';
import * as z from 'zod';
import { fromEpoch } from '../times.ts';
import { attributeIn, authorIn, embeddedJson, first, hasClass, takeBody, wholeNumberIn, wordsIn } from './dom.ts';
import type { ForumEngine, ShownPost } from './engine.ts';
import { postFrames } from './frames.ts';

const Topic = z.object({ postcount: z.int() });
const EDIT_MARKS = ':is([component="post/editor"], [component="post/edit-indicator"]):not(.hidden, .d-none)';

export const nodeBB: ForumEngine = {
  source: 'NodeBB',
  read: (page) => {
    const posts = postFrames(page, ':is([component=post], .post-row)[data-pid]').flatMap(readPost);
    if (posts.length === 0) return { posts };
    const data = Topic.safeParse(embeddedJson(wordsIn(page, 'script#ajaxify-data'))).data;
    const shownCount = attributeIn(page, 'title', '[component="topic/post-count"]');
    return {
      posts,
      next: attributeIn(page, 'href', '[component=pagination] .next:not(.disabled) a'),
      firstNumber: posts[0]?.number,
      numberedByPlace: true,
      pinsOpeningPost: true,
      total: wholeNumberIn(shownCount) ?? data?.postcount,
    };
  },
};

function readPost(post: Element): ShownPost[] {
  const body = first(post, '[component="post/content"]', '.post-content');
  if (!body) return [];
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
      edited: first(post, EDIT_MARKS) !== undefined,
      removed: hasClass(post, 'deleted'),
    },
  ];
}
