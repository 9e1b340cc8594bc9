import { decodePage } from '../../../forums/decoding.ts';
import { readThread } from '../../../forums/sources/read-thread.ts';
import type { ForumPost } from '../../../forums/thread.ts';
import { bodyOf } from '../../../forums/thread.ts';
import type { Source } from '../../../protocol/api/relay.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { proseOfHtml } from '../../../reader/html.ts';
import { proseOfMarkup } from '../../../reader/prose.ts';
import { boldRuns, type CopiedPost } from './post.ts';

const LONGEST_POST = 1_000_000;
const LONGEST_FIELD = 1000;
const HIGHEST_NUMBER = 1_000_000_000;
/** Within one page, a jump in the numbers up to this is posts that were deleted or hidden. */
const DELETED_AT_MOST = 5;

export type IncomingPost = Omit<CopiedPost, 'serial' | 'number' | 'arrived' | 'arrivedIn'>;

function arrivalOf(post: ForumPost, shown: number): IncomingPost {
  const { author, id, url, time, zoneless, timeShown } = post;
  const body = bodyOf(post);
  const isOutsize = [author, id, url, timeShown].some((field = '') => field.length > LONGEST_FIELD);
  if (body.length > LONGEST_POST || shown > HIGHEST_NUMBER || isOutsize) {
    throw new Refusal('too-large', `Post #${shown} is too long, or its number is too high. Leave it out, or mend it.`);
  }
  const prose = 'html' in post ? proseOfHtml(body) : proseOfMarkup(body);
  return { shown, author, id, url, time, zoneless, timeShown, words: prose.text, bold: boldRuns(prose) };
}

/** The posts in a file or a paste. `threadUrl` only completes their links: nothing is ever fetched. */
export function readSource(source: Source, threadUrl: string | null): IncomingPost[] {
  const text = 'text' in source ? source.text : decodePage(Buffer.from(source.base64, 'base64'));
  if (/^https?:\/\/\S+$/i.test(text.trim())) {
    throw new Refusal('invalid', 'Deathpost never opens another site. Save the page there (Ctrl+S), and add the file.');
  }
  const thread = readThread(text, { url: threadUrl ?? undefined });
  const isLog = thread.source === 'log';
  const shift = isLog ? (source.from ?? 1) - 1 : 0;
  const posts = thread.posts.toSorted((a, b) => a.number - b.number);
  return posts.map((post, index) => {
    const arrival = arrivalOf(post, post.number + shift);
    if (isLog && source.from === undefined) return { ...arrival, pasted: true, joined: true };
    const jump = post.number - (posts[index - 1]?.number ?? -Infinity);
    return jump <= DELETED_AT_MOST ? { ...arrival, joined: true } : arrival;
  });
}
