import type { ForumPost } from '../../../protocol/api/relay.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import type { Prose } from '../../../reader/prose.ts';
import type { Db } from '../../../store/database.ts';
import { dropForumPosts, forumPostsOf, putForumPosts } from '../../../store/relay.ts';

const EXCERPT = 160;

/** A forum post as it was first brought here. Only the words that can declare something are kept. */
export type CopiedPost = {
  /** Never changes, as a post's place and number can until it is read. */
  serial: number;
  number: number;
  /** The number last seen on the forum, which falls when an earlier post is deleted. A guess, for a `pasted` post. */
  shown: number;
  pasted?: true;
  id?: string;
  url?: string;
  author: string;
  time?: string;
  zoneless?: true;
  timeShown?: string;
  words: string;
  /** Runs of bold: start, end and weight. */
  bold: [number, number, number][];
  arrived: number;
  /** The number of the phase that was open when it arrived. */
  arrivedIn: number;
  /** No post is missing just before it, whatever the numbers say. */
  joined?: true;
  /** It declared something to the engine, and so is part of the public record. */
  heard?: true;
  /** What the host has made of unclear names, by the words said. */
  rulings?: { said: string; seat: SeatId | null }[];
  flags?: { phase: number; text: string }[];
};

export function boldRuns({ weight }: Prose): CopiedPost['bold'] {
  const runs: CopiedPost['bold'] = [];
  for (const [at, run] of weight.entries()) {
    const last = runs.at(-1);
    if (last?.[1] === at && last[2] === run) last[1]++;
    else if (run) runs.push([at, at + 1, run]);
  }
  return runs;
}

export function proseOf({ words, bold }: CopiedPost): Prose {
  const weight = new Array<number>(words.length).fill(0);
  for (const [start, end, run] of bold) weight.fill(run, start, end);
  return { text: words, weight };
}

/** Says whether the flag is new. */
export function flag(post: CopiedPost, phase: number, text: string): boolean {
  if (post.flags?.some((known) => known.text === text)) return false;
  post.flags = [...(post.flags ?? []), { phase, text }];
  return true;
}

export function excerptOf(words: string, most = EXCERPT): string {
  const letters = [...words.trim().slice(0, 2 * most + 1)];
  return letters.length > most ? `${letters.slice(0, most).join('')}…` : letters.join('');
}

export function pictureOf({ number, author, url, time, zoneless, timeShown, words }: CopiedPost): ForumPost {
  return {
    number,
    author,
    url: url ?? null,
    time: zoneless ? null : (time ?? null),
    timeShown: (zoneless ? time?.slice(0, 16).replace('T', ' ') : timeShown) ?? null,
    words: excerptOf(words),
  };
}

/** A relay game's copy of its thread, in the forum's order. Change `posts` freely, then save. */
export class ThreadCopy {
  readonly posts: CopiedPost[];

  private constructor(
    private readonly game: string,
    private readonly stored: readonly string[],
  ) {
    this.posts = stored.map((json) => JSON.parse(json));
  }

  static async load(db: Db, game: string, number?: number): Promise<ThreadCopy> {
    const rows = await forumPostsOf(db, game, number);
    return new ThreadCopy(
      game,
      rows.map(({ post }) => post),
    );
  }

  async save(db: Db): Promise<void> {
    const { game, posts, stored } = this;
    const rows = posts.map((post, place) => ({ game, place, number: post.number, post: JSON.stringify(post) }));
    await putForumPosts(
      db,
      rows.filter(({ place, post }) => post !== stored[place]),
    );
    if (posts.length < stored.length) await dropForumPosts(db, game, posts.length);
  }
}
