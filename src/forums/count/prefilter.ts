import { BOLD_OPENING, proseOfHtml } from '../../reader/html.ts';
import type { NameMatcher } from '../../reader/names.ts';
import { oncePerList, oncePerText } from '../../reader/once.ts';
import { type Prose, proseOfMarkup } from '../../reader/prose.ts';
import { anyOf, type Place } from '../../reader/scene.ts';
import { NEAR_WORDS, tidyVoteWord } from '../../reader/vocabulary.ts';
import { addHints, isBoldName } from './hint-places.ts';
import { Marks } from './marks.ts';
import type { CountRules } from './rules.ts';
import type { ThreadPost } from './types.ts';

// Parsing every post would take many times as long as the rest of a count.

/** Any word that a vote can hinge on, or the start of one that a tag or an invisible character splits. */
const VOTE_WORD = `v(?:ot|oe|te|to|o?[<&\\u00ad\\u200b])|\\b(?:${anyOf(NEAR_WORDS)})`;
/** The ways in which a vote that is not bold can still look meant. */
const PLAIN_VOTE = String.raw`vote(?![a-z])(?:(?<=(?:(?:^|[>\n])[^\w<>]{0,9}|[.!?] |\bI |[#/![] ?)(?:(?:un|no)[ -]?)?vote)|(?<=un[ -]?vote)(?! (?!and |then |vote)\w)|(?:<[^<>]{0,80}>| |&nbsp;){0,3}[:：\]])`;
const PLAIN_LABEL = new RegExp(`(?<=\\b(?:${anyOf(NEAR_WORDS)})):`, 'iy');
const LONGEST_BARE_VOTE = 200;
const SHORT_TAG = /\[(?:un?)?v\]/gi;
const QUOTE_TAG = /blockquote(?: [^<>]*)?>/y;
/** Line breaks, links and pictures are most of the tags in a post, and no other line depends on them. */
const LASTING_TAG = /<(?!br\b|\/?a\b|img\b)|\[\/?(?:quote|i?spoiler|code|strike|u?n?v)/i;
/** Nor does any depend on an element that opens and closes within one. */
const WHOLE_ELEMENT = /<(span|div|b|strong|i|em|u|li|p)\b[^<>]{0,300}>[^<[]*<\/\1>/g;
const TAG_NAME = /\w{1,21}/y;

/** Cuts out whole `blockquote` elements, which are most of a thread's bulk. Unbalanced ones are left to the parser. */
export function withoutQuotes(html: string): string {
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

/** Looks back from each colon, since a search for one character is many times quicker than any pattern. */
function addLabels(places: Place[], html: string): void {
  for (let colon = html.indexOf(':'); colon >= 0; colon = html.indexOf(':', colon + 1)) {
    if (html[colon + 1] !== ' ') continue;
    PLAIN_LABEL.lastIndex = colon;
    if (PLAIN_LABEL.test(html)) places.push({ start: colon, end: colon + 1 });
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
function placesOfVotes(html: string, inBold: RegExp, inPlain: RegExp, hints: NameMatcher | null): Place[] {
  const places: Place[] = [];
  for (let start = html.indexOf('<'); start >= 0; start = html.indexOf('<', start + 1)) {
    if (html[start + 1] === '/' || (html[start + 1] === 'b' && html[start + 2] === 'r')) continue;
    BOLD_OPENING.lastIndex = start;
    if (!BOLD_OPENING.test(html)) continue;
    TAG_NAME.lastIndex = start + 1;
    const end = elementEnd(html, TAG_NAME.exec(html)?.[0] ?? '', start);
    if (inBold.test(html.slice(start, end)) || (hints && isBoldName(html, { start, end }, hints)))
      places.push({ start, end });
    start = end;
  }
  addWords(places, inPlain, html);
  addLabels(places, html);
  if (html.includes('[')) addWords(places, SHORT_TAG, html);
  return places;
}

function hasLastingTag(line: string): boolean {
  return LASTING_TAG.test(line) && LASTING_TAG.test(line.replace(WHOLE_ELEMENT, '').replace(WHOLE_ELEMENT, ''));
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
    if (start < keepTo || hasLastingTag(line)) kept += line;
  }
  return kept;
}

/** Compiling its patterns takes as long as reading a short day, so the usual one is kept. */
const usualFor = oncePerList((rules: CountRules) => new Prefilter(rules, []));

export function prefilterFor(rules: CountRules, voteWords: readonly string[], plainVotes = false): Prefilter {
  return voteWords.length === 0 && !plainVotes ? usualFor(rules) : new Prefilter(rules, voteWords, plainVotes);
}

export class Prefilter {
  private readonly inBold: RegExp;
  private readonly inPlain: RegExp;
  private readonly marks: Marks | null;
  /** A wagon's votes are often the same to the letter. */
  private readonly proseOfBareVote = oncePerText((lines) => this.proseOf(lines));

  constructor({ needsBold, followsHost }: CountRules, voteWords: readonly string[], plainVotes = false) {
    const words = voteWords.map(tidyVoteWord);
    // An entity or a tag may stand for any other character of a word.
    const own = words
      .map((word) => /[a-z\d]+/.exec(word)?.[0] ?? word)
      .map((word) => `|${anyOf([word])}`)
      .join('');
    this.inBold = new RegExp(VOTE_WORD + own, 'i');
    this.inPlain = new RegExp((needsBold && !plainVotes ? PLAIN_VOTE : `${VOTE_WORD}|leader|loser`) + own, 'gi');
    this.marks = followsHost ? new Marks(words) : null;
  }

  /**
   * The part of a post's own words that may hold a vote, or null. Most posts are never parsed. With `hints`, so
   * may a part that only hints at a vote for one of those names.
   */
  proseWithVotes(post: ThreadPost, hints: NameMatcher | null): Prose | null {
    const { html, text = '' }: { html?: string; text?: string } = post;
    if (typeof html === 'string') return this.fromHtml(html, hints);
    return this.marked(proseOfMarkup(this.marks?.inMarkup(text) ?? text));
  }

  private marked(prose: Prose): Prose {
    return this.marks?.inProse(prose) ?? prose;
  }

  private proseOf(lines: string): Prose {
    return this.marked(proseOfHtml(this.marks?.inHtml(lines) ?? lines));
  }

  private fromHtml(html: string, hints: NameMatcher | null): Prose | null {
    const own = withoutQuotes(html);
    const places = placesOfVotes(own, this.inBold, this.inPlain, hints);
    if (hints) addHints(places, own);
    if (places.length === 0) return null;
    const lines = linesThatMatter(own, places);
    return lines.length <= LONGEST_BARE_VOTE ? this.proseOfBareVote(lines) : this.proseOf(lines);
  }
}
