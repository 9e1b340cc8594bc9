import * as z from 'zod';
import { isFault } from '../platform/faults.ts';
import type { Message, Page, Sent } from '../platform/platform.ts';
import { SECOND } from '../platform/timer.ts';
import { CLOCK_SLACK, type Entry, findMessage, type ReadSlice, readBack, type Sought } from './slices.ts';

/** A conversation in a list, with the `place` and time of its last message. */
export type Listed = { id: string; place: number; time: number };

/** A page of conversations, the latest first. */
export type Listing = { conversations: Listed[]; more: boolean; time: number };

/** The private messages of a forum that keeps them in conversations. */
export type Conversations = {
  /** Pages count from 0. */
  list(page: number): Promise<Listing>;
  /** Those that the account has written in, if `list` leaves out the ones that nobody has answered. */
  listSent?(page: number): Promise<Listing>;
  slicesOf(conversation: string): ReadSlice;
  /** The position of a conversation's last messages. */
  end: number;
};

/** A message may show a moment after a later one, so the last few seconds are remembered by conversation. */
const OVERLAP = 5 * SECOND;

/** All before `since` has been read. Times are those of the forum's own messages, so no other clock matters. */
const Cursor = z.object({ since: z.number(), read: z.record(z.string(), z.tuple([z.number(), z.number()])) });
type Cursor = z.infer<typeof Cursor>;

export async function readLetters(source: Conversations, account: string, stored: string | null): Promise<Page> {
  const top = await source.list(0);
  const cursor = stored === null ? { since: 0, read: {} } : Cursor.parse(JSON.parse(stored));
  const changed = stored === null ? top.conversations : await changedSince(source, cursor, top);
  const messages: Message[] = [];
  for (const listed of stored === null ? [] : changed) messages.push(...(await newIn(source, listed, cursor)));
  return {
    messages: messages.filter(({ author }) => author.id !== account).sort(inOrder),
    cursor: JSON.stringify(advanced(cursor, changed)),
    more: false,
    time: top.time,
  };
}

function inOrder(a: Message, b: Message): number {
  return a.time - b.time || Number(a.id) - Number(b.id);
}

function isNew({ place, time }: Pick<Listed, 'place' | 'time'>, id: string, { since, read }: Cursor): boolean {
  const [placeRead, timeRead] = read[id] ?? [-1, 0];
  return time >= since && (place > placeRead || time > timeRead);
}

/** Those that changed come first in the list, though a deleted message may leave an unchanged one among them. */
async function changedSince(source: Conversations, cursor: Cursor, top: Listing): Promise<Listed[]> {
  const changed = new Map<string, Listed>();
  const goesOn = ({ conversations, more }: Listing): boolean => {
    const news = conversations.filter((listed) => isNew(listed, listed.id, cursor));
    const known = changed.size;
    for (const listed of news) changed.set(listed.id, listed);
    return more && changed.size > known && news.length > conversations.length / 2;
  };
  let page = 0;
  for (let listing = top; goesOn(listing); ) listing = await source.list(++page);
  // One that got a message meanwhile has jumped to the first page.
  if (page > 0) goesOn(await source.list(0));
  return [...changed.values()];
}

/** What came after the list was read waits for the next look, which keeps all conversations in one order. */
async function newIn(source: Conversations, listed: Listed, cursor: Cursor): Promise<Message[]> {
  const isUnread = (letter: Entry): boolean => isNew(letter, listed.id, cursor);
  const found = await unlessGone(readBack(source.slicesOf(listed.id), source.end, (letter) => !isUnread(letter)));
  return (found?.entries ?? [])
    .filter((letter) => isUnread(letter) && (letter.place <= listed.place || letter.time <= listed.time))
    .flatMap(({ message }) => (message ? { ...message, conversation: listed.id } : []));
}

function advanced(cursor: Cursor, changed: Listed[]): Cursor {
  const since = Math.max(cursor.since, ...changed.map(({ time }) => time - OVERLAP));
  const read = { ...cursor.read };
  for (const { id, place, time } of changed) read[id] = [place, time];
  return { since, read: Object.fromEntries(Object.entries(read).filter(([, [, time]]) => time >= since)) };
}

/** The account's own message in a conversation or, if it was to open one, in any that has been active since. */
export async function findLetter(
  source: Conversations,
  conversation: string | null,
  sought: Sought,
): Promise<Sent | null> {
  for await (const id of conversation === null ? activeSince(source, sought.since - CLOCK_SLACK) : [conversation]) {
    const message = await unlessGone(findMessage(source.slicesOf(id), sought, source.end));
    if (message) return { id: message.id, conversation: id };
  }
  return null;
}

async function* activeSince(source: Conversations, since: number): AsyncGenerator<string> {
  for (let page = 0, goesOn = true; goesOn; page++) {
    const { conversations, more } = await (source.listSent ?? source.list)(page);
    const active = conversations.filter(({ time }) => time >= since);
    yield* active.map(({ id }) => id);
    goesOn = more && active.length > conversations.length / 2;
  }
}

export async function unlessGone<Result>(call: Promise<Result>): Promise<Result | undefined> {
  try {
    return await call;
  } catch (error) {
    if (isFault(error, 'conversation-gone', 'thread-gone')) return undefined;
    throw error;
  }
}
