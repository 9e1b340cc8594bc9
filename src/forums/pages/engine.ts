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
};

export type ShownPage = {
  /** Empty when the page is another engine's. */
  posts: ShownPost[];
  /** For an engine that does not mark its link with `rel="next"`. */
  next?: string;
  /** The first post's number, for an engine that prints none. */
  firstNumber?: number;
};

export type ForumEngine = { source: ThreadSource; read: (page: Document) => ShownPage };
