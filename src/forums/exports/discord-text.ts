import { namedByAccount } from '../people.ts';
import { compact, type ForumThread } from '../thread.ts';
import { readTimes } from '../times.ts';
import { fromDiscordMarkup } from './discord-markup.ts';
import { oldestFirst } from './log.ts';

type Message = { time: string; username: string; lines: string[] };

const RULE = /^={20,}$/;
const HEADER = /^\[([^\]]{0,30}\d[:.]\d\d[^\]]{0,16})\] ([^:]{1,80}?)(?: \(pinned\))?$/;
/** What follows these is not the author's own words. */
const APPENDIX = /^\{(?:Attachments|Embed|Stickers|Reactions|Components|Forwarded Message)\}$/;
const LIMITS =
  "DiscordChatExporter's TXT gives usernames and not nicknames, marks no edit, and cannot tell a message from " +
  'lines typed to look like one. Its JSON has none of these faults.';

/** DiscordChatExporter's TXT, or undefined if the text is not that. It has no ids, so it is a kind of log. */
export function readDiscordText(lines: readonly string[]): ForumThread | undefined {
  const hasPreamble = RULE.test(lines[0] ?? '') && /^Guild: /.test(lines[1] ?? '');
  if (!hasPreamble && !HEADER.test(lines[0] ?? '')) return undefined;
  const end = /^Exported .* message/.test(lines.at(-2) ?? '') ? -3 : undefined;
  const messages: Message[] = [];
  let inAppendix = false;
  for (const [index, line] of lines.slice(0, end).entries()) {
    const [, time, username] = (!lines[index - 1] && HEADER.exec(line)) || [];
    if (time && username) messages.push({ time, username, lines: [] });
    inAppendix = !time && (inAppendix || APPENDIX.test(line));
    if (!time && !inAppendix) messages.at(-1)?.lines.push(line);
  }
  // A log may open with a line such as "[10:00] Day one".
  if (!hasPreamble && (messages.length < 2 || lines.some((line) => /^\[[^\]]{1,50}\] [^:]{1,60}:/.test(line))))
    return undefined;
  const times = readTimes(messages.map(({ time }) => time));
  const posts = messages.map(({ username, lines }, index) => ({
    number: index + 1,
    author: username.replace(/#\d{4}$/, ''),
    authorId: username,
    username,
    ...times[index],
    text: fromDiscordMarkup(lines.join('\n').trim()),
  }));
  const title = hasPreamble ? /^Channel: (.*)/.exec(lines[2] ?? '')?.[1] : undefined;
  return compact({ source: 'log', title, posts: namedByAccount(oldestFirst(posts)), remarks: [LIMITS] });
}
