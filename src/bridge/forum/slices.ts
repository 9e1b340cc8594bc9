import * as z from 'zod';
import { compareIds } from '../../forums/thread.ts';
import type { Message, Page } from '../platform/platform.ts';
import { MINUTE } from '../platform/timer.ts';

/** `message` is null for what takes a place on the page and does not count: a deleted post, a notice, a guest's post. */
export type Entry = { id: string; time: number; message: Message | null };

/** What one request shows of a thread, oldest first, and the positions to ask for around it. */
export type Slice<Shown extends Entry = Entry> = {
  entries: Shown[];
  /** Null at the start of the thread. */
  earlier: number | null;
  /** Null at its end. */
  later: number | null;
  /** At the end: the position that shows the last posts and has room for new ones. */
  again: number;
  time: number;
};

/** A position past the end gives the end. */
export type ReadSlice<Shown extends Entry = Entry> = (position: number) => Promise<Slice<Shown>>;

export const START = 0;
export const END = 100_000_000;
/** Forums round their times down. */
export const CLOCK_SLACK = MINUTE;
/** So many of the last posts stay in view, if the page holds them, so that their deletion shows. */
const WATCHED = 5;

/** The next read begins at `position`, and must reach back to the post `anchor`. */
const Cursor = z.object({ position: z.int(), anchor: z.string().optional() });

/**
 * The slice at a position and those before it, until one begins with an entry that is `farEnough`. A deletion moves posts
 * towards the start, so none can slip past a reader who goes the same way.
 */
export async function readBack<Shown extends Entry>(
  read: ReadSlice<Shown>,
  position: number,
  farEnough: (entry: Shown) => boolean,
): Promise<{ entries: Shown[]; first: Slice<Shown>; last: Slice<Shown> }> {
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
  const { entries, last } = await readBack(read, position, ({ id }) => !anchor || compareIds(id, anchor) <= 0);
  return pageOf(entries, last, anchor);
}

function pageOf(entries: Entry[], slice: Slice, anchorSoFar?: string): Page {
  const more = slice.later !== null;
  const anchor = slice.entries.slice(more ? -1 : -WATCHED)[0]?.id ?? anchorSoFar;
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
