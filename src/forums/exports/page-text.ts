const LABEL =
  '(?:joined|join date|registered|member since|posts|messages|threads|reaction score|reactions|reputation|points|' +
  'trophy points|likes received|likes|karma|rep power|thanks|replies|views)';
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const DATE = String.raw`(?:${MONTH} '?\d{1,4}(?:, \d{4})?|\d\d? ${MONTH}(?: \d{4})?|\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|today|yesterday|[a-z]{3,6}day)`;
const CLOCK = String.raw`,? (?:at )?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?`;
const AGO = String.raw`(?:\d+|an?) (?:second|minute|hour|day|week|month|year)s? ago`;

/** Whole lines that forums and chats print around every post. */
const FURNITURE = new RegExp(
  `^(?:${[
    String.raw`${LABEL}(?::?\s*(?:[a-z]{3,9},? ){0,2}[+-]?\d.{0,30}|:)?`,
    String.raw`[\d,.]+k? posts`,
    String.raw`#[\d,]+`,
    String.raw`(?:(?:reply|quote|like|report|share|top|find|logged|pm|edit|with quote|back to top|post options)\s*)+`,
    'click to expand.*|share this post|link to (?:post|comment)|last edited.*|quote from: .*|originally posted by .*',
    `(?:post(?:ed)? )?by .*».*|«.*»|post by .* on .*|posted:? .*\\d.*`,
    String.raw`${DATE}(?:${CLOCK})?(?:\s+#\d+)?|\d{1,2}[mhd]`,
    `[^:]{0,60}(?:${AGO}|${DATE}${CLOCK})`,
  ].join('|')})$`,
  'i',
);
const LONGEST_FURNITURE = 120;

function isFurniture(line: string): boolean {
  return line.length <= LONGEST_FURNITURE && FURNITURE.test(line);
}

/** A profile's "Beiträge: 1.204" or "Inscription : 3 mars 2019", in any language. */
const FIGURE = /^[^:]{1,30}:\s*(?:\p{L}{2,9}[.,]? ){0,2}\d[\d\s.,:/-]*(?:\p{L}{2,9}\.? [\d\s,:]+)?(?:[ap]m)?$/iu;
const MOST_TITLE_LINES = 5;

/**
 * Whether lines are a forum's page copied as text, which loses the bold and who said what. `opensPost` tells the
 * lines that a log would take for the start of a post.
 */
export function isPageText(lines: readonly string[], opensPost: (line: string) => boolean): boolean {
  let [furniture, figures, posts, others, title] = [0, 0, 0, 0, 0];
  for (const line of lines) {
    if (!line) continue;
    if (isFurniture(line)) furniture++;
    else if (!opensPost(line)) others++;
    else if (line.length <= LONGEST_FURNITURE && FIGURE.test(line)) figures++;
    else posts++;
    if (posts + figures === 0) title++;
  }
  // A log opens with a post, and its players may write a line such as "today".
  const fewest = title === 0 ? Math.max(3, posts) : Math.max(2, posts / 2);
  if (furniture >= fewest) return true;
  if (figures >= 2 && figures >= posts && others >= figures) return true;
  return posts > 0 && title > MOST_TITLE_LINES && others - title > 3 * posts;
}
