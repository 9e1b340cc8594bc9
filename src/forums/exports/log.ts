import { compact, type ForumPost, type ForumThread } from '../thread.ts';
import { readTimes } from '../times.ts';

type Entry = { author: string; time: string | undefined; lines: string[]; afterGap?: boolean };

const LONGEST_NAME = 40;
const MOST_WORDS_IN_A_NAME = 5;
const STAMP =
  /^(?:[[(]([^\])]{0,30}\d:\d\d[^\])]{0,16})[\])]|((?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4},?[ T])?\d\d?:\d\d(?::\d\d)?(?: ?[ap]m\b)?(?:Z|[+-]\d\d:\d\d)?))\s*(?:- )?/i;
/** A line such as "Vote: Pip" or "Edit: typo" goes on with the post above it. */
const NOT_A_NAME =
  /^(?:(?:un)?vote(?: count)?|votecount|lynch|elim(?:inate)?|vtl|revote|voting|retract|fos|hos|edit|eta|ebwop|p\.?s\.?|note|re|https?)$|^>|^[{[]?\s*"[\w-]+"$|\s(?:wrote|said)$|\*\*|\[\/?(?:b|i|u|s|v|vote|quote|spoiler|code|color|url|size)\b/i;
const BLOCK_TAG = /\[(\/?)(?:quote|spoiler|code)\b/gi;
const VOTING = /vot(?:e|ing)|lynch|elim|\[u?n?v\]/i;
const READS = /reads|list|thoughts|:$/i;
const VERDICT =
  /^\W{0,4}(?:(?:lean(?:ing)?|prob\w*|likely|very|slight\w*) )?(?:town|scum|mafia|wolf|null|neutral|sus)/i;
/** How far back a list of names, inside one post, may have begun. */
const LONGEST_LIST = 30;

/**
 * `Name: text` lines, each perhaps after a time. A line without a name goes on with the post above it, and
 * lines before the first post are a title. Undefined if the text is more like prose than a log.
 */
export function readLog(lines: readonly string[]): ForumThread | undefined {
  const lastClose = lines.findLastIndex((line) => blockDepthChange(line) < 0);
  const entries: Entry[] = [];
  let depth = 0;
  for (const [index, line] of lines.entries()) {
    // Inside a quote, "Name: text" is part of what is quoted.
    const entry = depth > 0 && index <= lastClose ? undefined : readEntry(line);
    if (entry) entries.push({ ...entry, afterGap: !lines[index - 1] });
    else entries.at(-1)?.lines.push(line);
    depth = Math.max(0, depth + blockDepthChange(line));
  }
  if (entries.length === 0 || isProse(lines, entries.length)) return undefined;
  const times = readTimes(entries.map(({ time }) => time));
  const posts = entries.map(({ author, lines }, index) =>
    compact({
      number: index + 1,
      author,
      ...times[index],
      caution: cautionAt(entries, index),
      text: lines.join('\n').trim(),
    }),
  );
  return { source: 'log', posts: oldestFirst(posts) };
}

export function opensPost(line: string): boolean {
  return readEntry(line) !== undefined;
}

/** Turns a log round if its times only ever go back. */
export function oldestFirst(posts: ForumPost[]): ForumPost[] {
  const times = posts.map(({ time }) => time ?? '');
  const goesBack =
    times.every((time, index) => time && time <= (times[index - 1] ?? time)) && times[0] !== times.at(-1);
  return goesBack ? posts.toReversed().map((post, index) => ({ ...post, number: index + 1 })) : posts;
}

/** "Cal: town" may be Cal's post or a line in Ann's list of reads, and then the vote below it is Ann's. */
function cautionAt(entries: readonly Entry[], index: number): string | undefined {
  const [before, entry] = [entries[index - 1], entries[index]];
  if (!before || !entry || entry.time) return undefined;
  const [opening = '', ...rest] = entry.lines;
  const voteAt = rest.findIndex((line) => VOTING.test(line));
  const [above = ''] = before.lines;
  const isListed = VERDICT.test(opening) && (VERDICT.test(above) || READS.test(above));
  const isIntroduced =
    isListed || before.time !== undefined || /:\W{0,4}$/.test(before.lines.findLast(Boolean)?.slice(-5) ?? '');
  const followsVote = VOTING.test(before.lines.slice(1).findLast(Boolean) ?? '');
  const standsApart = followsVote || (entry.afterGap && !rest.slice(0, voteAt).includes(''));
  if (!isIntroduced && (voteAt < 0 || !opening || standsApart)) return undefined;
  if (voteAt < 0 && !VOTING.test(opening)) return undefined;
  const recent = entries.slice(Math.max(0, index - LONGEST_LIST), index);
  const { author } = recent.findLast(({ time, lines }) => time || READS.test(lines[0] ?? '')) ?? before;
  if (author === entry.author) return undefined;
  return (
    `It is taken to be ${entry.author}'s, but "${entry.author}:" may be a line of an earlier post, such as ${author}'s. ` +
    "If so, put its author's name before the vote."
  );
}

/** Any text has a colon here and there. Long posts are believed only in one that speaks of votes. */
function isProse(lines: readonly string[], posts: number): boolean {
  return lines.filter(Boolean).length > posts * (lines.some((line) => VOTING.test(line)) ? 20 : 2);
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
