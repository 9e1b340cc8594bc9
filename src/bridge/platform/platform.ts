import type { Platform as Dialect } from '../../forums/report/platforms.ts';
import type {
  Address,
  Ask,
  Choice,
  Completion,
  Limits,
  Message,
  Outgoing,
  Person,
  Sent,
  ThreadFacts,
} from '../../protocol/carrying.ts';
import type { Timer } from './timer.ts';

export type { Address, Message, Outgoing, Person, Sent, ThreadFacts };

/** What follows a cursor, oldest first. The server stores the cursor, and only the platform's adapter reads it. */
export type Page = {
  messages: Message[];
  cursor: string;
  /** Whether another call would give more at once. */
  more: boolean;
  /** The platform's clock when it was first asked: unless there is `more`, nothing written before then is missing. */
  time: number;
};

/** A right that the account lacks, and where an admin grants it, both in the platform's own words. */
export type MissingRight = { right: string; where: string };

/**
 * `pollsPerMinute` is how many reads of a thread or the inbox the bridge may make, for all its games together, and
 * leaves room for writing. `sendGap` is the milliseconds that must pass between two messages. `limits` are those that
 * the platform tells, in place of its defaults.
 */
export type Standing = {
  account: Person;
  missing: MissingRight[];
  pollsPerMinute: number;
  sendGap: number;
  limits?: Limits;
};

/**
 * Deathpost's account on one platform. Calls come one at a time, `check` first, and fail only with a `PlatformFault`.
 * The process may be killed at any point, so whatever must be remembered belongs in a cursor.
 */
export interface Platform {
  /** Signs in. It is called again after a `revoked`. */
  check(): Promise<Standing>;
  /** The thread that a host's link leads to, or null if it leads to none on this platform. */
  findThread(link: string): Promise<ThreadFacts | null>;
  /**
   * Posts in an unbroken run, the account's own among them; with no cursor, from the first. When nothing is new it costs
   * one request, however long the thread. The run should begin with whatever old posts came with that request, as edits
   * and deletions are noticed by them. It must never skip a post, even after deletions have moved the pages. Posts from
   * before `since` are of no use, and may be left out.
   */
  readThread(thread: string, cursor: string | null, since?: number): Promise<Page>;
  /**
   * What others wrote to the account or in its rooms; one request when nothing is new. With no cursor it gives no
   * messages, and a cursor for the present. A cursor that is passed in has been stored, so what is before it may be
   * deleted. A message may be given twice. `conversations` gives those of the games under way.
   */
  readInbox(cursor: string | null, conversations: () => Promise<string[]>): Promise<Page>;
  /** A person's name may be out of date: only the id is sure. A post leaves the thread as `locked` says. */
  send(to: Address, message: Outgoing): Promise<Sent>;
  /** After a crash or a lost answer: the account's own message with that mark, sent there at `since` or later. */
  findSent(to: Address, message: Outgoing, since: number): Promise<Sent | null>;
  /** Makes these the room's members; `leaving` has the ids of those who were. False if that cannot be done, and the bridge then opens a new room for them. */
  setMembers(conversation: string, members: Person[], leaving: string[]): Promise<boolean>;
  /** May be repeated. Does nothing to a room on a platform that cannot lock one. */
  setLocked(place: { thread: string } | { conversation: string }, locked: boolean): Promise<void>;
  /** Only a chat has this. A forum is polled, and its people type their commands. */
  live?: Live;
}

/** What a chat calls on when something happens there. */
export type Listener = {
  /** There is something new in that thread or, with null, in the inbox. */
  wake(thread: string | null): void;
  /** The messages with which to answer a command in private. */
  ask(ask: Ask): Promise<string[]>;
  complete(completion: Completion): Promise<Choice[]>;
};

export type Live = {
  /** Until it is called, commands are answered with a request to try again. */
  listen(listener: Listener): void;
  /** Rewrites a post of the account's own. False if it is gone. */
  edit(thread: string, id: string, message: Outgoing): Promise<boolean>;
  /** Pins a post in place of an earlier one. */
  pin(thread: string, id: string, earlier: string | null): Promise<void>;
  close(): Promise<void>;
};

/** `address` has no slash at its end. `account` is empty unless the platform asks for one. */
export type Connection = { address: string; account: string; secret: string; timer: Timer };

/** What `deathpost bridge` knows of a platform. */
export type PlatformEntry = {
  /** As typed in the command, and a key of `PLATFORMS`. */
  name: string;
  label: string;
  dialect: Dialect;
  /** The environment variable with the secret, and what it is: "the API key". */
  secret: { variable: string; about: string };
  /** Whether `--account` must name the account that the secret belongs to. */
  needsAccount: boolean;
  /** For a platform that is one site: its address, unless `--api` gives another. A forum has `--forum`. */
  usualAddress?: string;
  /** Makes no request. */
  connect(connection: Connection): Platform;
};
