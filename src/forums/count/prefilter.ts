import { BOLD_HINT, proseOfHtml } from '../../reader/html.ts';
import { type Prose, proseOfMarkup } from '../../reader/prose.ts';
import type { Place } from '../../reader/scene.ts';
import type { ThreadPost } from './types.ts';

/** Any word that a vote can hinge on, or the start of one that a tag or an invisible character splits. */
const VOTE_WORD = /v(?:ot|oe|te|to|ore|o?[<&\u00ad\u200b])|lynch|hammer|eliminate/i;
const VOTE_WORDS = new RegExp(VOTE_WORD, 'gi');
/** The ways in which a vote that is not bold can still look meant. */
const PLAIN_VOTE =
  /vote(?:(?<=(?:^|[>\n])[^\w<>]{0,9}(?:(?:un|no)[ -]?)?vote)|(?<=un[ -]?vote)(?! (?!and |then |vote)\w)|(?:<[^<>]{0,80}>| |&nbsp;){0,3}[:：\]])/gi;
const SHORT_TAG = /\[u?v\]/gi;
const QUOTE_TAG = /blockquote(?: [^<>]*)?>/y;
/** Line breaks, links and pictures are most of the tags in a post, and no other line depends on them. */
const LASTING_TAG = /<(?!br\b|\/?a\b|img\b)|\[\/?(?:quote|u?n?v)/i;
const OPENING_TAG = /<(?!a |img )([a-z]\w{0,20})[^<>]{0,999}/iy;

/** Cuts out whole `blockquote` elements, which are most of a thread's bulk. Unbalanced ones are left to the parser. */
function withoutQuotes(html: string): string {
  let kept = '';
  let from = 0;
  let depth = 0;
  // Posts hold few q's, and a search for one character is many times quicker than any pattern.
  for (let q = html.indexOf('q', 6); q >= 0; q = html.indexOf('q', q + 1)) {
    const name = q - 'block'.length;
    const closes = html[name - 1] === '/';
    if (html[name - (closes ? 2 : 1)] !== '<') continue;
    QUOTE_TAG.lastIndex = name;
    if (!QUOTE_TAG.test(html)) continue;
    if (!closes && depth++ === 0 && name - 1 > from) kept += `${html.slice(from, name - 1)}<br>`;
    if (closes && --depth < 0) return html;
    from = QUOTE_TAG.lastIndex;
  }
  return depth === 0 ? kept + html.slice(from) : html;
}

function addWords(places: Place[], pattern: RegExp, html: string): void {
  for (let word = pattern.exec(html); word; word = pattern.exec(html)) {
    places.push({ start: word.index, end: pattern.lastIndex });
  }
}

/** Where the element whose opening tag starts at `start` is closed, at the latest. */
function elementEnd(html: string, name: string, start: number): number {
  let depth = 0;
  for (let at = start; at >= 0; at = html.indexOf('<', at + 1)) {
    if (html.startsWith(name, at + 1)) depth += /\w/.test(html.charAt(at + 1 + name.length)) ? 0 : 1;
    else if (html[at + 1] === '/' && html.startsWith(`${name}>`, at + 2) && --depth === 0) return at + 1;
  }
  return html.length;
}

/** The words and the bold elements that may be votes. */
function placesOfVotes(html: string, needsBold: boolean): Place[] {
  const places: Place[] = [];
  for (let start = html.indexOf('<'); start >= 0; start = html.indexOf('<', start + 1)) {
    if (html[start + 1] === '/' || (html[start + 1] === 'b' && html[start + 2] === 'r')) continue;
    OPENING_TAG.lastIndex = start;
    const tag = OPENING_TAG.exec(html);
    if (!tag || !BOLD_HINT.test(tag[0])) continue;
    const end = elementEnd(html, tag[1] ?? '', start);
    if (VOTE_WORD.test(html.slice(start, end))) places.push({ start, end });
    start = end;
  }
  addWords(places, needsBold ? PLAIN_VOTE : VOTE_WORDS, html);
  if (html.includes('[')) addWords(places, SHORT_TAG, html);
  return places;
}

/** Keeps each line that has a part of one of the places, or a lasting tag. */
function linesThatMatter(html: string, places: Place[]): string {
  if (places.some(({ start }, index) => index > 0 && start < (places[index - 1]?.start ?? 0)))
    places.sort((a, b) => a.start - b.start);
  const mayCloseQuote = html.includes('[/');
  let kept = '';
  let next = 0;
  let keepTo = 0;
  for (let start = 0, end = 0; start < html.length; start = end) {
    if (next === places.length && start >= keepTo && !mayCloseQuote) break;
    const lineBreak = html.indexOf('<br', start + 1);
    end = lineBreak < 0 ? html.length : lineBreak;
    for (; (places[next]?.start ?? end) < end; next++) keepTo = Math.max(keepTo, places[next]?.end ?? 0);
    const line = html.slice(start, end);
    if (start < keepTo || LASTING_TAG.test(line)) kept += line;
  }
  return kept;
}

/** The part of a post's own words that may hold a vote, or null. Most posts are never parsed. */
export function proseWithVotes(post: ThreadPost, needsBold: boolean): Prose | null {
  const { html, text = '' }: { html?: string; text?: string } = post;
  if (typeof html !== 'string') return proseOfMarkup(text);
  const own = withoutQuotes(html);
  const places = placesOfVotes(own, needsBold);
  return places.length > 0 ? proseOfHtml(linesThatMatter(own, places)) : null;
}
