import * as z from 'zod';
import { checkEarly } from '../../protocol/checking.ts';
import { jsonExcess } from '../../protocol/json.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { decodePage } from '../decoding.ts';
import { DiscordExport, readDiscordExport } from '../exports/discord.ts';
import { readDiscordText } from '../exports/discord-text.ts';
import { opensPost, readLog } from '../exports/log.ts';
import { isPageText } from '../exports/page-text.ts';
import { readThreadJson, ThreadJson } from '../exports/thread-json.ts';
import { DiscourseTopic, readDiscourseTopic } from '../pages/discourse-topic.ts';
import { readPage, settlePage } from '../pages/page.ts';
import { asTyped } from '../pasting.ts';
import { compact, type ForumThread } from '../thread.ts';

export const MAX_SOURCE_SIZE = 64 * 1024 * 1024;
const MOST_LINES = 1_000_000;

const ACCEPTED =
  'Give a page of a phpBB, XenForo, vBulletin, Discourse, NodeBB, SMF, MyBB, Invision, ProBoards or Flarum thread ' +
  'saved as HTML, a Discourse topic or DiscordChatExporter file as JSON, a Deathpost thread as JSON, or a log of ' +
  '"Name: text" lines.';
const LOOKS_LIKE_JSON = /^(?:\{\s*(?:["'}/]|\w+\s*:|$)|\[\s*[{\]])/;
const OPENING_COMMENTS = /^(?:(?:\/\/|#)[^\n]*\n\s*){1,20}(?=[{[]\s*["{])/;
const LOOKS_LIKE_HTML = /^<[!?a-z]|<(?:!doctype html|html|body)[\s>]/i;
const WEB_ARCHIVE = /^(?:From: <Saved by|MIME-Version:|bplist00)/;

export type ReadOptions = {
  /** Where the content came from. Links are resolved against it. */
  url?: string;
};

/** The posts of a saved page, an export or a log, as text or as a file's bytes. Throws a `Refusal` if there are none. */
export function readThread(content: string | Uint8Array, { url }: ReadOptions = {}): ForumThread {
  if (typeof content !== 'string' && !(content instanceof Uint8Array)) throw unreadable('This is not text or bytes.');
  if (content.length > MAX_SOURCE_SIZE) throw tooLarge();
  const text = typeof content === 'string' ? content : decodePage(content);
  if (isBinary(text)) throw unreadable('This is not UTF-8 text.');
  const thread = readAnyKind(asTyped(text).trim().replace(OPENING_COMMENTS, ''), url);
  if (!thread || (thread.posts.length === 0 && !thread.vacant)) throw unreadable('No posts were found.');
  return thread;
}

export function tooLarge(): Refusal {
  return new Refusal('too-large', `It is over ${MAX_SOURCE_SIZE / 2 ** 20} MB. Give the thread in smaller parts.`);
}

/** A stray NUL at the end of a line is padding. One with more after it is a picture, an archive or the like. */
function isBinary(content: string): boolean {
  const opening = content.slice(0, 2000);
  return !WEB_ARCHIVE.test(opening) && (opening.startsWith('%PDF') || /\0[^\0\s"]/.test(opening));
}

function readAnyKind(text: string, address: string | undefined): ForumThread | undefined {
  const opening = text.slice(0, 2000);
  if (WEB_ARCHIVE.test(opening)) throw unreadable('This is a web archive. Save the page again as "HTML only".');
  if (LOOKS_LIKE_JSON.test(opening)) return readJson(parseJson(text), address);
  if (!LOOKS_LIKE_HTML.test(opening)) return readText(text);
  const page = readPage(text, address);
  if (typeof page === 'string') throw unreadable(page);
  return page;
}

function readText(text: string): ForumThread | undefined {
  const lines = text.split(/\r\n?|\n/, MOST_LINES + 1).map((line) => line.trim());
  if (lines.length > MOST_LINES)
    throw new Refusal('too-large', 'It has over a million lines. Give it in smaller parts.');
  const exported = readDiscordText(lines);
  if (exported || !isPageText(lines, opensPost)) return exported ?? readLog(lines);
  throw unreadable("This is a page's text alone, which does not show who wrote what in bold. Save the page itself.");
}

function readJson(data: object, address: string | undefined): ForumThread {
  if ('post_stream' in data) {
    const topic = checked(DiscourseTopic, data, 'Discourse topic');
    return compact({
      source: 'Discourse',
      title: topic.title,
      ...settlePage(readDiscourseTopic(topic, address), address),
    });
  }
  if ('messages' in data) return readDiscordExport(checked(DiscordExport, data, 'Discord export'));
  if ('posts' in data) return readThreadJson(checked(ThreadJson, data, 'thread'));
  if (Array.isArray(data)) return readThreadJson(checked(ThreadJson, { posts: data }, 'thread'));
  throw unreadable('The JSON has no "posts", "post_stream" or "messages".');
}

function parseJson(text: string): object {
  const excess = jsonExcess(text);
  if (excess) throw new Refusal('too-large', `The JSON ${excess}. Give the thread in smaller parts.`);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal('invalid', `The JSON is broken or cut short (${(error as Error).message}). Export it again.`);
  }
}

function checked<T>(schema: z.ZodType<T>, data: object, kind: string): T {
  const result = checkEarly(schema, data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Refusal('invalid', `Mend ${z.core.toDotPath(issue?.path ?? [])} in this ${kind}: ${issue?.message}.`);
}

function unreadable(cause: string): Refusal {
  return new Refusal('invalid', `${cause} ${ACCEPTED}`);
}
