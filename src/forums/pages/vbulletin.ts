import { type AnyNode, type Element, isTag } from 'domhandler';
import { fromEpoch } from '../times.ts';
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
  wholeNumberIn,
  wordsIn,
  wordsOf,
} from './dom.ts';
import type { ForumEngine, ShownPost } from './engine.ts';
import { type Framed, framesOf, postFrames } from './frames.ts';

const QUOTES = '.bbcode_container, .bbcode_quote, .quote, .quotebox, [class*=bbcode-quote], [class*=bbcode_quote]';
const VERSION_5_POSTS = ':is(.b-post, .js-post, .list-item)[data-node-id]';

export const vBulletin: ForumEngine = {
  source: 'vBulletin',
  read: (page) => {
    const bodies = all(page, '[id^=post_message_]').filter(({ attribs }) => /_\d+$/.test(attribs.id ?? ''));
    const older = framesOf(bodies, 'table[id^=post], li[id^=post_], div[id^=edit]', '.bigusername, .username').map(
      readVersion3Or4,
    );
    return { posts: older.length > 0 ? older : postFrames(page, VERSION_5_POSTS).flatMap(readVersion5) };
  },
};

function readVersion3Or4({ body, frame }: Framed): ShownPost {
  const id = body.attribs.id?.replace('post_message_', '');
  const message = first(body, 'blockquote.postcontent') ?? body;
  markQuotes(message);
  const html = takeBody(message);
  remove(frame, '.signature, .signaturecontainer, script');
  const edited = wordsIn(frame, '.lastedited', '.smallfont > em') !== undefined;
  remove(frame, '.lastedited');
  return {
    html,
    id,
    author: authorIn(frame, '.bigusername', 'a.username', '.username', `[id="postmenu_${id}"]`),
    number: wholeNumberIn(attributeIn(frame, 'name', `[id="postcount${id}"]`)) ?? ordinalIn(frame),
    link: attributeIn(frame, 'href', 'a.postcounter') ?? `showthread.php?p=${id}#post${id}`,
    time: wordsIn(frame, '.postdate .date', '.postdate') ?? timeBesideAnchor(frame, `a[name="post${id}"]`),
    edited,
  };
}

/** Version 3 prints the date as bare text after the post's anchor. */
function timeBesideAnchor(frame: Element, anchorSelector: string): string | undefined {
  const anchor = first(frame, anchorSelector);
  const line = anchor?.parent?.children.filter((node) => !isTag(node) || !first(node, '[id^=postcount]'));
  const words = wordsOf(line?.filter((node) => !isTag(node) || node.name !== 'a'));
  return words && /\d:\d\d|ago/.test(words) ? words : undefined;
}

function readVersion5(post: Element): ShownPost[] {
  const body = first(post, '.js-post__content-text', '[class*=post-content-text]', '[itemprop=text]');
  if (!body) return [];
  markQuotes(body);
  return [
    {
      html: takeBody(body),
      id: post.attribs['data-node-id'],
      author: authorIn(post, '.author strong', '.author'),
      number: wholeNumberIn(wordsIn(post, '.b-post__count')),
      link: attributeIn(post, 'href', '.b-post__count'),
      time: fromEpoch(post.attribs['data-node-publishdate'], 1000) ?? wordsIn(post, 'time'),
      edited: wordsIn(post, '.b-post__edit', '.post-edit-info') !== undefined,
      removed: hasClass(post, 'b-post--deleted', 'b-post--unapproved'),
    },
  ];
}

/** Version 3 sets quotes, code and spoilers in a shaded box inside a plain `div`, with a small label on top. */
function markQuotes(body: Element): void {
  const boxes = all(body, 'td.alt2, div.alt2, .smallfont + table, .smallfont + pre');
  for (const box of boxes) {
    const outer = box.name === 'td' ? (closest(box, 'table') ?? box) : box;
    const wrapper = outer.parent;
    const labelled = wrapper && wrapper !== body && isTag(wrapper) && wrapper.children.some(isLabel);
    Object.assign(labelled ? wrapper : outer, { name: 'blockquote', attribs: {} });
  }
  retag(body, QUOTES, 'blockquote');
}

function isLabel(node: AnyNode): boolean {
  return isTag(node) && node.attribs.class === 'smallfont';
}
