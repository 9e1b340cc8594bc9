import { decodePage } from '../../forums/decoding.ts';
import { webAddress, withoutPostNumber } from '../../forums/links.ts';
import { MAX_SOURCE_SIZE, readThread, tooLarge } from '../../forums/sources/read-thread.ts';
import { bodyOf, type ForumPost, type ForumThread } from '../../forums/thread.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { counted } from '../../protocol/wording.ts';

export type Fetching = {
  maxPages: number;
  /** No page after the one with this post is needed. */
  lastPost?: number;
  /** For each request, in milliseconds. */
  timeout: number;
  wait: (milliseconds: number) => Promise<unknown>;
  now: () => number;
  tell: (message: string) => void;
};

const PAUSE = 1000;
const ATTEMPTS = 4;
const FIRST_BACK_OFF = 5000;
const LONGEST_WAIT = 300_000;
const BUSY = [429, 502, 503, 504];
const HEADERS = { 'user-agent': 'Deathpost vote counter (bot)', accept: 'text/html, application/json;q=0.9' };
const SAVE_INSTEAD = 'Save the pages from your browser and count the files instead.';

/** A thread's pages from `address` on. A page that cannot be had is a refusal: a count without it would mislead. */
export async function fetchThread(address: string, fetching: Fetching): Promise<ForumThread[]> {
  if (!URL.canParse(address)) throw new Refusal('invalid', `${address} is not a web address. Check its spelling.`);
  const pages: ForumThread[] = [];
  const seen = new Set<string>();
  for (let url: string | undefined = withoutPostNumber(address); url; ) {
    if (pages.length > 0) await fetching.wait(PAUSE);
    const { page, origin } = await fetchPage(url, fetching);
    const keys = [...page.posts.map(keyOf), ...(page.vacant ?? []).map((number) => `vacant ${number}`)];
    if (keys.every((key) => seen.has(key))) return withoutLastLink(pages);
    for (const key of keys) seen.add(key);
    pages.push(page);
    const last = page.posts.at(-1)?.number ?? 0;
    const held = page.posts.length > 0 ? `posts #${page.posts[0]?.number} to #${last}` : 'no posts';
    fetching.tell(`Page ${pages.length}: ${held}`);
    const isEnough = last >= (fetching.lastPost ?? Infinity);
    const goesBack = pages[0]?.newestFirst;
    // A page of one post does not show its order.
    const onward = goesBack ? (page.newestFirst ? page.earlier : page.next) : isEnough ? undefined : page.next;
    url = onSameSite(onward, origin);
    if (url && pages.length === fetching.maxPages) {
      const mend = `Raise --max-pages, or start from a later page, such as ${url}`;
      throw new Refusal('too-large', `The thread goes on past ${counted(pages.length, 'page')}. ${mend}`);
    }
  }
  return pages;
}

function keyOf(post: ForumPost): string {
  return post.id ?? `${post.number} ${post.author} ${bodyOf(post)}`;
}

/** The last link led back to posts already read, so the thread ends here. */
function withoutLastLink(pages: readonly ForumThread[]): ForumThread[] {
  return pages.map((page) => (page === pages.at(-1) && !page.newestFirst ? { ...page, next: undefined } : page));
}

/** A page may name any address as its next. Only its path is trusted, on the site that served the page. */
function onSameSite(next: string | undefined, origin: string): string | undefined {
  const address = webAddress(next);
  if (!address) return undefined;
  const { pathname, search } = new URL(address);
  return `${origin}${pathname}${search}`;
}

async function fetchPage(url: string, fetching: Fetching): Promise<{ page: ForumThread; origin: string }> {
  try {
    const response = await fetchWhenFree(url, fetching);
    const charset = /charset="?([\w-]+)/i.exec(response.headers.get('content-type') ?? '')?.[1];
    const page = readThread(decodePage(await bytesOf(response), charset), { url: response.url });
    return { page, origin: new URL(response.url).origin };
  } catch (error) {
    if (error instanceof Refusal) throw new Refusal(error.code, `${url}: ${error.message}`);
    const { name, message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    const fault = name === 'TimeoutError' ? `no answer in ${fetching.timeout / 1000} s` : cause?.message || cause?.code;
    throw new Refusal('unavailable', `Cannot fetch ${url} (${fault ?? message}). Check the address, or try later.`);
  }
}

async function fetchWhenFree(url: string, fetching: Fetching): Promise<Response> {
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(url, { headers: HEADERS, signal: AbortSignal.timeout(fetching.timeout) });
    if (response.ok) return response;
    await response.body?.cancel();
    const answer = `The forum answered ${response.status} ${response.statusText}`.trim();
    if (!BUSY.includes(response.status) || attempt === ATTEMPTS) {
      throw new Refusal('unavailable', `${answer}. ${SAVE_INSTEAD}`);
    }
    const delay = retryDelay(response, fetching.now()) ?? FIRST_BACK_OFF * 2 ** (attempt - 1);
    const seconds = Math.ceil(delay / 1000);
    if (delay > LONGEST_WAIT) throw new Refusal('unavailable', `The forum asks for a wait of ${seconds} s. Try then.`);
    fetching.tell(`${answer}. Waiting ${seconds} s.`);
    await fetching.wait(delay);
  }
}

/** `Retry-After` is a number of seconds or a date. */
function retryDelay({ headers }: Response, now: number): number | undefined {
  const asked = headers.get('retry-after') ?? '';
  const delay = /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - now;
  return Number.isNaN(delay) ? undefined : Math.max(delay, PAUSE);
}

async function bytesOf({ body }: Response): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_SOURCE_SIZE) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
