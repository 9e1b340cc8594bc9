import { compact, type ForumThread } from '../thread.ts';
import { readTimes } from '../times.ts';

type Entry = { author: string; time: string | undefined; lines: string[] };

const LONGEST_NAME = 40;
const MOST_WORDS_IN_A_NAME = 5;
const STAMP =
  /^(?:[[(]([^\])]{0,30}\d:\d\d[^\])]{0,16})[\])]|((?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4},?[ T])?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m\b)?(?:Z|[+-]\d\d:\d\d)?))\s*(?:- )?/i;
/** A line such as "Vote: Pip" or "Edit: typo" goes on with the post above it. */
const NOT_A_NAME =
  /^(?:(?:un)?vote(?: count)?|votecount|lynch|fos|hos|edit|eta|ebwop|p\.?s\.?|note|re|https?)$|^>|^[{[]?\s*"[\w-]+"$|\s(?:wrote|said)$|\*\*|\[\/?(?:b|i|u|s|v|vote|quote|spoiler|code|color|url|size)\b/i;
const BLOCK_TAG = /\[(\/?)(?:quote|spoiler|code)\b/gi;

/**
 * `Name: text` lines, each perhaps after a time. A line without a name goes on with the post above it, and
 * lines before the first post are a title. Undefined if the text is more like prose than a log.
 */
export function readLog(content: string): ForumThread | undefined {
  const lines = content.split(/\r\n?|\n/).map((line) => line.trim());
  const lastClose = lines.findLastIndex((line) => blockDepthChange(line) < 0);
  const entries: Entry[] = [];
  let depth = 0;
  for (const [index, line] of lines.entries()) {
    // Inside a quote, "Name: text" is part of what is quoted.
    const entry = depth > 0 && index <= lastClose ? undefined : readEntry(line);
    if (entry) entries.push(entry);
    else entries.at(-1)?.lines.push(line);
    depth = Math.max(0, depth + blockDepthChange(line));
  }
  if (entries.length === 0 || isProse(content, entries.length, lines.filter(Boolean).length)) return undefined;
  const times = readTimes(entries.map(({ time }) => time));
  const posts = entries.map(({ author, lines }, index) =>
    compact({ number: index + 1, author, ...times[index], text: lines.join('\n').trim() }),
  );
  return { source: 'log', posts };
}

/** Any text has a colon here and there. Long posts are believed only in one that speaks of votes. */
function isProse(content: string, posts: number, lines: number): boolean {
  return lines > posts * (/vote|lynch|\[u?v\]/i.test(content) ? 20 : 2);
}

function blockDepthChange(line: string): number {
  return [...line.matchAll(BLOCK_TAG)].reduce((sum, [, closing]) => sum + (closing ? -1 : 1), 0);
}

function readEntry(line: string): Entry | undefined {
  const stamp = STAMP.exec(line);
  const rest = line.slice(stamp?.[0].length ?? 0);
  const match = /^\*\*([^*:]{1,40})(?::\*\*|\*\*:)/.exec(rest) ?? /^([^:：]{1,60})[:：](?!\/\/)/.exec(rest);
  const author = match?.[1]?.trim();
  if (!match || !author || !isName(author)) return undefined;
  const text = rest.slice(match[0].length);
  if (/\d$/.test(author) && /^\d\d\b/.test(text)) return undefined;
  return { author, time: stamp?.[1] ?? stamp?.[2], lines: [text.trim()] };
}

function isName(words: string): boolean {
  return (
    words.length <= LONGEST_NAME &&
    words.split(/\s+/).length <= MOST_WORDS_IN_A_NAME &&
    !NOT_A_NAME.test(words) &&
    !/\s(?:un)?vote$/i.test(words)
  );
}
