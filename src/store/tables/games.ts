import type { GameSummary, Hosting, Stage } from '../../protocol/api/games.ts';
import type { Post } from '../../protocol/api/posts.ts';

/** The part of a game that every write changes, kept small. */
type GameRow = {
  id: string;
  /** New and random at every write, so that a node can tell whether its copy is current. */
  stamp: string;
  /** Nothing happens by itself before this time. */
  due: number | null;
  counters: string;
};

/** The part that seldom changes. The columns besides `seed` and `sheet` repeat what games are listed by. */
type InfoRow = {
  game: string;
  kind: GameSummary['kind'];
  stage: Stage;
  visibility: Hosting['visibility'];
  created: number;
  seed: string;
  sheet: string;
};

type JournalRow = {
  game: string;
  number: number;
  /** How many public notices there are, up to and with this entry. */
  cursor: number;
  entry: string;
};

type PostRow = Omit<Post, 'time' | 'notice' | 'edited'> & {
  game: string;
  feed: string;
  time: number;
  edited: number | null;
  notice: string | null;
  /** The author's account and idempotency key, and the receipts that a retry is given again. */
  request: string | null;
  receipts: string | null;
};

/** The search index. `places` tells which posts of a volume hold the word. */
type WordRow = { game: string; feed: string; volume: number; word: string; places: string };

export type GameTables = {
  games: GameRow;
  sheets: InfoRow;
  memberships: { account: string; game: string };
  journal: JournalRow;
  /** A game's journal, folded up to some entry. The journal can always replace it. */
  checkpoints: { game: string; format: number; play: string };
  posts: PostRow;
  words: WordRow;
  /** Full blocks of posts whose words are not all in the index yet. They are numbered from 0. */
  unindexed: { game: string; feed: string; block: number };
  /** Games that are gone, or not yet all there. From `due` on, their rows are deleted a few at a time. */
  leftovers: { game: string; due: number };
  bookmarks: { game: string; account: string; feed: string; read: number };
  notes: { game: string; account: string; seat: number; text: string };
  /** One row: when a server was last known to be up. */
  pulse: { id: number; time: number };
  outages: { began: number; ended: number };
};
