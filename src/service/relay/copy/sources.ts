import { decodePage } from '../../../forums/decoding.ts';
import { readThread } from '../../../forums/sources/read-thread.ts';
import type { ForumPost, ForumThread, ThreadSource } from '../../../forums/thread.ts';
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
const MOST_REMARKS = 10;
const KEEP_THEIR_NUMBERS: readonly ThreadSource[] = ['Discourse', 'Flarum', 'Discord', 'JSON', 'log'];

export type IncomingPost = Omit<CopiedPost, 'serial' | 'number' | 'arrived' | 'arrivedIn'>;

export type SourceRead = {
  posts: IncomingPost[];
  thread: Pick<ForumThread, 'identity' | 'title'>;
  /** The ids of posts that it shows as deleted. */
  removed: string[];
  remarks: string[];
  /** It is a page of a forum on which a deletion moves every later post up. */
  renumbers: boolean;
  /** It links to a later page. */
  continues: boolean;
};

function incomingOf(post: ForumPost, shown: number): IncomingPost {
  const { author, id, url, time, zoneless, timeShown, edited, caution } = post;
  const body = bodyOf(post);
  const isOutsize = [author, id, url, timeShown, caution].some((field = '') => field.length > LONGEST_FIELD);
  if (body.length > LONGEST_POST || shown > HIGHEST_NUMBER || isOutsize) {
    throw new Refusal('too-large', `Post #${shown} is too long, or its number is too high. Leave it out, or fix it.`);
  }
  const prose = 'html' in post ? proseOfHtml(body) : proseOfMarkup(body);
  return {
    shown,
    author,
    id,
    url,
    time,
    zoneless,
    timeShown,
    edited,
    caution,
    words: prose.text,
    bold: boldRuns(prose),
  };
}

/** The posts in a file or a paste. `threadUrl` only completes their links: nothing is ever fetched. */
export function readSource(source: Source, threadUrl: string | null): SourceRead {
  const text = 'text' in source ? source.text : decodePage(Buffer.from(source.base64, 'base64'));
  if (/^https?:\/\/\S+$/i.test(text.trim())) {
    throw new Refusal('invalid', 'Deathpost never opens another site. Save the page there (Ctrl+S), and add the file.');
  }
  const thread = readThread(text, { url: threadUrl ?? undefined });
  const { identity, title, removed = [], remarks = [] } = thread;
  const isLog = thread.source === 'log';
  const shift = isLog ? (source.from ?? 1) - 1 : 0;
  const sorted = thread.posts.toSorted((a, b) => a.number - b.number);
  const posts = sorted.map((post, index): IncomingPost => {
    const incoming = incomingOf(post, post.number + shift);
    if (isLog && source.from === undefined) return { ...incoming, pasted: true, joined: true };
    const jump = post.number - (sorted[index - 1]?.number ?? -Infinity);
    return jump <= DELETED_AT_MOST ? { ...incoming, joined: true } : incoming;
  });
  return {
    posts,
    thread: { identity, title: title?.slice(0, LONGEST_FIELD) },
    removed,
    remarks: remarks.slice(0, MOST_REMARKS),
    renumbers: !KEEP_THEIR_NUMBERS.includes(thread.source),
    continues: thread.next !== undefined && !thread.newestFirst,
  };
}
