import type * as z from 'zod';
import { Refusal } from '../protocol/refusal.ts';
import { DiscordExport, readDiscordExport } from './exports/discord.ts';
import { readLog } from './exports/log.ts';
import { readThreadJson, ThreadJson } from './exports/thread-json.ts';
import { DiscourseTopic, readDiscourseTopic } from './pages/discourse.ts';
import { readPage, settlePage } from './pages/page.ts';
import { compact, type ForumThread } from './thread.ts';

export const MAX_SOURCE_SIZE = 64 * 1024 * 1024;

const ACCEPTED =
  'Give a page of a phpBB, XenForo, vBulletin, Discourse or NodeBB thread saved as HTML, a Discourse topic or ' +
  'DiscordChatExporter file as JSON, a Deathpost thread as JSON, or a log of "Name: text" lines.';
const LOOKS_LIKE_JSON = /^(?:\{|\[\s*[{\]])/;
const LOOKS_LIKE_HTML = /^<[!?a-z]|<(?:!doctype html|html|body)[\s>]/i;
const WEB_ARCHIVE = /^(?:From: <Saved by|MIME-Version:|bplist00)/;

/**
 * The posts of a saved page, an export or a log. `address` is where the content came from, if known: links
 * are resolved against it. Throws a `Refusal` if there is no post to read.
 */
export function readThread(content: string, address?: string): ForumThread {
  if (content.length > MAX_SOURCE_SIZE) throw tooLarge();
  const thread = readAnyKind(content.trim(), address);
  if (!thread || thread.posts.length === 0) throw unreadable('No posts were found.');
  return thread;
}

export function tooLarge(): Refusal {
  return new Refusal('too-large', `It is over ${MAX_SOURCE_SIZE / 2 ** 20} MB. Give the thread in smaller parts.`);
}

function readAnyKind(text: string, address: string | undefined): ForumThread | undefined {
  const opening = text.slice(0, 2000);
  if (WEB_ARCHIVE.test(opening)) throw unreadable('This is a web archive. Save the page again as "HTML only".');
  if (opening.includes('\0') || opening.startsWith('%PDF')) throw unreadable('This is not a text file.');
  if (LOOKS_LIKE_JSON.test(opening)) return readJson(parseJson(text), address);
  if (!LOOKS_LIKE_HTML.test(opening)) return readLog(text);
  const page = readPage(text, address);
  if (!page) throw unreadable('The page shows no posts. If the forum asks you to sign in, do so and save it again.');
  return page;
}

function readJson(data: object, address: string | undefined): ForumThread {
  if ('post_stream' in data) {
    const topic = checked(DiscourseTopic, data, 'Discourse topic');
    return compact({ source: 'Discourse', title: topic.title, ...settlePage(readDiscourseTopic(topic), address) });
  }
  if ('messages' in data) return readDiscordExport(checked(DiscordExport, data, 'Discord export'));
  if ('posts' in data) return readThreadJson(checked(ThreadJson, data, 'thread'));
  if (Array.isArray(data)) return readThreadJson(checked(ThreadJson, { posts: data }, 'thread'));
  throw unreadable('The JSON has no "posts", "post_stream" or "messages".');
}

function parseJson(text: string): object {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal('invalid', `The JSON is broken or cut short (${(error as Error).message}). Export it again.`);
  }
}

function checked<T>(schema: z.ZodType<T>, data: object, kind: string): T {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const place = issue?.path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  throw new Refusal('invalid', `Mend ${place?.slice(1)} in this ${kind}: ${issue?.message}.`);
}

function unreadable(cause: string): Refusal {
  return new Refusal('invalid', `${cause} ${ACCEPTED}`);
}
