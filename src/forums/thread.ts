import type { Thread, ThreadPost } from './count/types.ts';

/** When a post was made, as far as its source tells. */
export type PostTime = {
  /** ISO 8601. */
  time?: string;
  /** `time` has no offset: it is the clock of whoever saved the page, and no instant until their zone is known. */
  zoneless?: true;
  /** The source's own words, in place of `time`, when they fix no date: "Yesterday, 21:04", "04-09-2019". */
  timeShown?: string;
};

/** Its `id` stays the same when earlier posts are deleted; its `url` is always an absolute http(s) address. */
export type ForumPost = ThreadPost & PostTime;

export type ThreadSource = 'phpBB' | 'XenForo' | 'vBulletin' | 'Discourse' | 'NodeBB' | 'Discord' | 'JSON' | 'log';

export type ForumThread = Partial<Pick<Thread, 'players' | 'hosts'>> & {
  source: ThreadSource;
  title?: string;
  posts: ForumPost[];
  /** The following page's address: relative if the page does not say where it came from. */
  next?: string;
};

export function bodyOf(post: ForumPost): string {
  return 'html' in post ? post.html : post.text;
}

/** Drops the fields that are undefined, so that a thread equals its own JSON. */
export function compact<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as T;
}
