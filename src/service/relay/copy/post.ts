import type { ForumPost } from '../../../protocol/api/relay-desk.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import type { Prose } from '../../../reader/prose.ts';

const EXCERPT = 160;
const POSTS_IN_A_PART = 256;
const LETTERS_IN_A_RUN = 200_000;

/** A forum post as it was first brought here. Only the words that can declare something are kept. */
export type CopiedPost = Readonly<{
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
  /** Words in doubt that the host has chosen to count. */
  accepted?: string[];
  /** What the host has said of when it was made. */
  notBefore?: number;
  notAfter?: number;
  flags?: PostFlag[];
  /** The imports that brought it, in the phase that it arrived in. */
  imports?: number[];
  /** For the last post of a source: when that was last brought in, and whether its page linked to a later one. */
  seenAt?: number;
  continues?: true;
  /** It heads a page, and the page before was brought in earlier. A deletion since then would hide a post between. */
  seam?: 'recent' | 'old';
  /** What its first source said of it. */
  edited?: true;
  caution?: string;
  /** A later copy of its page lacks it. */
  deleted?: true;
}>;

/** `by` is the import that raised it, if it was not the count. `said` is for words that the host may yet count. */
export type PostFlag = { phase: number; text: string; by?: number; said?: string; missed?: true };

const amended = new WeakSet<CopiedPost>();

/** The one way to change a post, so that saving the copy need not go over every post's words. */
export function amendPost(post: CopiedPost, patch: Partial<CopiedPost>): void {
  amended.add(Object.assign(post, patch));
}

/** Whether the post has changed since this was last asked. */
export function takeAmended(post: CopiedPost): boolean {
  return amended.delete(post);
}

export function boldRuns({ weight }: Prose): CopiedPost['bold'] {
  const runs: CopiedPost['bold'] = [];
  for (const [at, run] of weight.entries()) {
    const last = runs.at(-1);
    if (last?.[1] === at && last[2] === run) last[1]++;
    else if (run) runs.push([at, at + 1, run]);
  }
  return runs;
}

export function proseOf({ words, bold }: Pick<CopiedPost, 'words' | 'bold'>): Prose {
  const weight = new Array<number>(words.length).fill(0);
  for (const [start, end, run] of bold) weight.fill(run, start, end);
  return { text: words, weight };
}

export function flag(post: CopiedPost, raised: PostFlag): void {
  const flags = post.flags ?? [];
  if (!flags.some(({ text }) => text === raised.text)) amendPost(post, { flags: [...flags, raised] });
}

export function unflag(post: CopiedPost, isVoid: (flag: PostFlag) => boolean): void {
  if (post.flags?.some(isVoid)) amendPost(post, { flags: post.flags.filter((raised) => !isVoid(raised)) });
}

/** Numbers clash after a deletion, or when the game moves to a new thread. Those not yet read are pushed up to fit. */
export function renumber(posts: readonly CopiedPost[], from: number): void {
  let highest = posts.slice(0, from).reduce((most, { number }) => Math.max(most, number), -1);
  for (const post of posts.slice(from)) {
    highest = Math.max(post.shown, highest + 1);
    if (post.number !== highest) amendPost(post, { number: highest });
  }
}

export function placeOf(posts: readonly CopiedPost[], serial: number | null): number {
  return serial === null ? -1 : posts.findLastIndex((post) => post.serial === serial);
}

/** Splits posts into runs of bounded length. A run also begins at each post that `begins` picks. */
export function runsOf(
  posts: readonly CopiedPost[],
  begins: (post: CopiedPost, length: number) => boolean,
): CopiedPost[][] {
  const runs: CopiedPost[][] = [];
  let letters = 0;
  for (const post of posts) {
    const run = runs.at(-1);
    letters += post.words.length;
    if (run && letters <= LETTERS_IN_A_RUN && !begins(post, run.length)) run.push(post);
    else {
      runs.push([post]);
      letters = post.words.length;
    }
  }
  return runs;
}

/** The runs in which a copy is stored. They begin at fixed serials, so that a new post disturbs only its own. */
export function partsOf(posts: readonly CopiedPost[]): CopiedPost[][] {
  return runsOf(posts, ({ serial }) => serial % POSTS_IN_A_PART === 0);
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
