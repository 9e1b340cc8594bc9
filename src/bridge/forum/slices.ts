import * as z from 'zod';
import { compareIds } from '../../forums/thread.ts';
import type { Message, Page } from '../platform/platform.ts';
import { MINUTE } from '../platform/timer.ts';

/**
 * `place` rises through a thread or conversation. `message` is null for what stands on the page and does not count: a
 * deleted post, a notice, a guest's post.
 */
export type Entry = { id: string; place: number; time: number; message: Message | null };

/** What one request shows of a thread, oldest first, and the positions to ask for around it. */
export type Slice = {
  entries: Entry[];
  /** Null at the start of the thread. */
  earlier: number | null;
  /** Null at its end. */
  later: number | null;
  /** At the end: the position that shows the last posts and has room for new ones. */
  again: number;
  time: number;
};

/** A position past the end gives the end. */
export type ReadSlice = (position: number) => Promise<Slice>;

const START = 0;
export const END = 100_000_000;
/** Forums round their times down. */
export const CLOCK_SLACK = MINUTE;
/** So many of the last posts stay in view, if the page holds them, so that their deletion shows. */
const WATCHED = 5;
/** How many posts back one is looked for that a moderator has approved late. */
const LOOK_BACK = 200;

const Anchor = z.object({ id: z.string(), place: z.number() });
type Anchor = z.infer<typeof Anchor>;

/** The next read begins at `position`, and must reach back to the post `anchor`. */
const Cursor = z.object({ position: z.int(), anchor: Anchor.optional() });

/**
 * The slice at a position and those before it, until one begins with an entry that is `farEnough`. A deletion moves posts
 * towards the start, so none can slip past a reader who goes the same way.
 */
export async function readBack(
  read: ReadSlice,
  position: number,
  farEnough: (entry: Entry) => boolean,
): Promise<{ entries: Entry[]; first: Slice; last: Slice }> {
  const last = await read(position);
  const entries = new Map(last.entries.map((entry) => [entry.id, entry]));
  const asked = new Set([position]);
  let first = last;
  while (first.earlier !== null && !asked.has(first.earlier) && !(first.entries[0] && farEnough(first.entries[0]))) {
    asked.add(first.earlier);
    first = await read(first.earlier);
    for (const entry of first.entries) entries.set(entry.id, entry);
  }
  return { entries: [...entries.values()].sort((a, b) => compareIds(a.id, b.id)), first, last };
}

export async function readPosts(read: ReadSlice, cursor: string | null, since?: number): Promise<Page> {
  if (cursor === null && since !== undefined) {
    const { first } = await readBack(read, END, ({ time }) => time < since - CLOCK_SLACK);
    return pageOf(first.entries, first);
  }
  const { position, anchor } = cursor === null ? { position: START } : Cursor.parse(JSON.parse(cursor));
  const reaches = ({ id }: Entry): boolean => !anchor || compareIds(id, anchor.id) <= 0;
  let run = await readBack(read, position, reaches);
  // An approved post goes in at the time that it was written, and all that shows of it here is that the others have moved.
  if (anchor && run.entries.some(({ id, place }) => id === anchor.id && place > anchor.place)) {
    const isFar = ({ place, time }: Entry): boolean => place <= anchor.place - LOOK_BACK || time < (since ?? 0);
    run = await readBack(read, position, (entry) => reaches(entry) && isFar(entry));
  }
  return pageOf(run.entries, run.last, anchor);
}

function pageOf(entries: Entry[], slice: Slice, anchorSoFar?: Anchor): Page {
  const more = slice.later !== null;
  const [watched] = slice.entries.slice(more ? -1 : -WATCHED);
  const anchor = watched ? { id: watched.id, place: watched.place } : anchorSoFar;
  return {
    messages: entries.flatMap(({ message }) => message ?? []),
    cursor: JSON.stringify({ position: slice.later ?? slice.again, anchor }),
    more,
    time: slice.time,
  };
}

/** What identifies a message that the account may have sent. */
export type Sought = { account: string; mark: string; since: number };

export async function findMessage(
  read: ReadSlice,
  { account, mark, since }: Sought,
  end = END,
): Promise<Message | undefined> {
  const { entries } = await readBack(read, end, ({ time }) => time < since - CLOCK_SLACK);
  return entries
    .flatMap(({ message }) => message ?? [])
    .find(({ author, body }) => author.id === account && body.includes(mark));
}
