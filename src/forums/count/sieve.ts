import { mayHoldBold, proseOfHtml } from '../../reader/html.ts';
import { type Prose, proseOfMarkup } from '../../reader/prose.ts';
import type { ThreadPost } from './types.ts';

/** Any word that a vote can hinge on, or the start of one that a tag splits. */
const VOTE_WORD = /v(?:ot|oe|te|to|ore|o?[<&\u00ad\u200b])|\[u?v\]|lynch|hammer|eliminate/i;
/** The ways in which a vote that is not bold can still look meant. */
const PLAIN_VOTE =
  /un[ -]?vote|no[ -]?vote|vote(?:<[^<>]{0,80}>| |&nbsp;){0,3}[:：\]]|\[u?v\]|(?:^|>)[^\w<>]{0,9}vote/i;

/** Cuts out whole `blockquote` elements, which are most of a thread's bulk. Unbalanced ones are left to the parser. */
function withoutQuotes(html: string): string {
  let kept = '';
  let from = 0;
  let depth = 0;
  for (const { index, 0: tag, 1: closing } of html.matchAll(/<(\/?)blockquote(?: [^<>]*)?>/g)) {
    if (!closing && depth++ === 0) kept += `${html.slice(from, index)}<br>`;
    if (closing && --depth < 0) return html;
    from = index + tag.length;
  }
  return depth === 0 ? kept + html.slice(from) : html;
}

/** A post's own words, or null when a glance shows that they hold no vote. Most posts are never parsed. */
export function proseWithVotes(post: ThreadPost, needsBold: boolean): Prose | null {
  const { html, text = '' }: { html?: string; text?: string } = post;
  if (html === undefined) return proseOfMarkup(text);
  const own = withoutQuotes(html);
  if (!VOTE_WORD.test(own) || (needsBold && !mayHoldBold(own) && !PLAIN_VOTE.test(own))) return null;
  return proseOfHtml(own);
}
