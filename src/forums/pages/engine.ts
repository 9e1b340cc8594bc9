import type { Document } from 'domhandler';
import type { ThreadSource } from '../thread.ts';

/** A post as its page shows it: the time unread, the link unresolved. */
export type ShownPost = {
  html: string;
  author: string | undefined;
  id: string | undefined;
  number: number | undefined;
  link: string | undefined;
  time: string | undefined;
  edited?: boolean;
  editedAt?: string;
  /** Deleted or not yet approved: only a moderator, or its author, is shown it. */
  removed?: boolean;
  /** The forum's own line, such as "closed", which takes a number and is no post. */
  notice?: boolean;
  /** Its words are not on the page, since whoever saved it ignores the author. */
  ignored?: boolean;
};

export type ShownPage = {
  /** Empty when the page is another engine's. */
  posts: ShownPost[];
  /** For an engine that does not mark its link with `rel="next"`. */
  next?: string;
  /** The first post's number, for an engine that prints none. */
  firstNumber?: number;
  /** Numbers tell a post's place on the pages, so they follow the order that the reader chose. */
  numberedByPlace?: boolean;
  /** The opening post stays on top in every order. */
  pinsOpeningPost?: boolean;
  /** The page says so itself, which matters when it has one post. */
  sortedNewestFirst?: boolean;
  /** How many posts the whole thread has. */
  total?: number;
  /** The thread's id, where the page's address may not give it. */
  id?: string;
  /** An app went on to this thread from another page, whose address and title the head still holds. */
  headIsStale?: boolean;
};

export type ForumEngine = { source: ThreadSource; read: (page: Document, address?: string) => ShownPage };
