import { boldNameIn, LONGEST_BOLD_NAME } from '../../reader/bold-names.ts';
import { proseOfHtml } from '../../reader/html.ts';
import type { NameMatcher } from '../../reader/names.ts';
import { anyOf, type Place } from '../../reader/scene.ts';
import { OTHER_VOTE_WORDS } from '../../reader/vocabulary.ts';

// The prefilter's search of a post's HTML for what only hints at a vote.

const I = String.raw`\bI(?:(?:['’]|&#?\w{2,5};)?(?:m|ll)| am| will| shall)`;
const SOON = '(?: going to| gonna)?(?: just)?';
const LEAD_IN = `(?:(?:${I}|\\b(?:I|ok|okay|so|and|now|then|fine|anyway|well|also))${SOON} )`;
const OPENING = String.raw`(?:(?:^|[>\n.!?]) ?|${LEAD_IN})`;
/** Room for a name, and then the sentence ends. */
const ENDS_SOON = String.raw`(?=[^<\n.!]{0,40}(?:[<\n.!]|$))`;
const MOVE =
  '(?:(?:switch|chang|mov|shift|swap|cast|put|plac|park|remov|retract|rescind|withdraw|cancel|pull|tak)(?:e|\\w?ing)?)';

const OTHER_WORD = anyOf(OTHER_VOTE_WORDS);

/** "Moving my vote to", "I'll vote", "Switch to", "/lynch" and their like. */
const HINTS = [
  [
    `vot(?:e(?<=(?:${OPENING}${MOVE}(?: back)?|gets|has) (?:my|a) vote)`,
    `e(?<=${I}${SOON} vote)${ENDS_SOON}`,
    `e(?<=${OPENING}my vote) (?:goes|moves|will go|is (?!on|still))${ENDS_SOON}`,
    `ing(?<=${OPENING}(?:un)?voting)${ENDS_SOON})`,
  ].join('|'),
  String.raw`to (?<=${OPENING}${MOVE}(?: votes?)?(?: back| over)?(?: from [^\n.,<]{1,30})? (?:on)?to )`,
  String.raw`(?:## ?|[/![](?<!\w.))(?:un)?(?:${OTHER_WORD}|u?v)\b|(?:^|[>\n]) ?(?:${OTHER_WORD})\b${ENDS_SOON}`,
].map((source) => new RegExp(source, 'gi'));
const ENDS_LINE = /<\/\w+>(?:<\/\w+>|[.! ]|&nbsp;){0,12}(?:$|\n|<(?:br|\/?p|\/?div|\/li)\b)/iy;
const TAG = /<[^<>]*>/g;

/** No host picks a plain hint out of the middle of a long post, and the search for one is slow. */
const LAST_WORDS = 400;

export function addHints(places: Place[], html: string): void {
  for (const pattern of HINTS) {
    pattern.lastIndex = Math.max(0, html.length - LAST_WORDS);
    for (let words = pattern.exec(html); words; words = pattern.exec(html))
      places.push({ start: words.index, end: pattern.lastIndex });
  }
}

/** Whether a bold element, which ends just inside its closing tag, is the last of its line and little but a name. */
export function isBoldName(html: string, { start, end }: Place, matcher: NameMatcher): boolean {
  ENDS_LINE.lastIndex = end - 1;
  if (end - start > 10 * LONGEST_BOLD_NAME || !ENDS_LINE.test(html)) return false;
  const element = html.slice(start, end - 1);
  const words = (element.includes('&') ? proseOfHtml(element).text : element.replace(TAG, '')).trim();
  return words.length <= LONGEST_BOLD_NAME && boldNameIn(words, matcher) !== null;
}
