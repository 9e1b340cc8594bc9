export type ThreadPlayer = {
  name: string;
  /** Nicknames, and the seat's earlier occupants. Any of them may post, or be voted for. */
  aliases?: readonly string[];
  out?: boolean;
};

export type ThreadPost = {
  number: number;
  author: string;
  /** ISO 8601, where the source gives it. */
  time?: string;
  url?: string;
  /** The forum's own id for the post. */
  id?: string;
  /** The source marks it as edited. A forum may allow an edit that leaves no mark. */
  edited?: true;
  /** Why a vote in it should be checked, such as an author who is not certain. */
  caution?: string;
} & ({ html: string } | { text: string });

export type Thread = {
  players: readonly ThreadPlayer[];
  hosts?: readonly string[];
  posts: readonly ThreadPost[];
};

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
export type ForumPost = ThreadPost &
  PostTime & {
    /** When it was edited, in ISO 8601, where the source gives the instant. */
    editedAt?: string;
    /** The platform's id for the author, and their unique name there, where `author` is a nickname that anyone may take. */
    authorId?: string;
    username?: string;
    /** Its words are not in the source, though it was made. */
    unread?: true;
  };

export type ThreadSource =
  | 'phpBB'
  | 'XenForo'
  | 'vBulletin'
  | 'Discourse'
  | 'NodeBB'
  | 'SMF'
  | 'MyBB'
  | 'Invision'
  | 'ProBoards'
  | 'Flarum'
  | 'Discord'
  | 'JSON'
  | 'log';

/** The forum's host name and its own id for the thread, as far as the source tells. */
export type ThreadIdentity = { site?: string; id?: string };

export type ForumThread = Partial<Pick<Thread, 'players' | 'hosts'>> & {
  source: ThreadSource;
  title?: string;
  identity?: ThreadIdentity;
  posts: ForumPost[];
  /** The ids of posts that the source shows as deleted or not yet approved. They are not among `posts`. */
  removed?: string[];
  /** Post numbers that those, or the forum's own notices, take up: no page is missing there. */
  vacant?: number[];
  /** The source shows the newest post first. `posts` is oldest first all the same. */
  newestFirst?: true;
  /** What the host should know of how it was read. */
  remarks?: string[];
  /** The address of the page with later posts: relative if the page does not say where it came from. */
  next?: string;
  /** In a thread shown newest first, the address of the page with earlier posts. */
  earlier?: string;
};

export function bodyOf(post: ForumPost): string {
  return 'html' in post ? post.html : post.text;
}

/** Ids rise with time on every forum, and Discord's are too long for a number. */
export function compareIds(a = '', b = ''): number {
  return a.length - b.length || (a < b ? -1 : Number(a > b));
}

export function orNone<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** Drops the fields that are undefined, so that a thread equals its own JSON. */
export function compact<T extends object>(value: T): T {
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== undefined)) as T;
}
