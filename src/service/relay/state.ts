import type { ListLine } from '../../forums/players/explanation.ts';
import type { ForumThread } from '../../forums/thread.ts';
import type { VoteSettings } from '../../protocol/declaration.ts';
import type { SeatId } from '../../protocol/setup.ts';
import type { PhaseClock, SeatLink } from '../games/state/game.ts';
import { newId, newToken } from '../tokens.ts';

/** Which of the forum's posts belong to the open phase. Posts are named by their serial. */
export type Window = Readonly<{
  opened: number;
  /** The deathpost that opened the phase, or else the first post that the host says counts. */
  first: number | null;
  /** How far the clock on zoneless pages is ahead of UTC, at most, by the deathpost's time. */
  offset: number | null;
  closed: number | null;
  /** The last post that counts, once the host has confirmed one. */
  last: number | null;
  /** When each seat last voted in the thread, at the earliest. */
  voted: Readonly<Record<SeatId, number>>;
  /** The last post that had been read, and the number of public notices, when the phase opened. */
  before?: Readonly<{ through: number | null; cursor: number }>;
  /** The votes that the host has entered or voided by hand. */
  entered?: readonly Readonly<{ seat: SeatId; act: string; at: number }>[];
  /** The latest death that cleared the votes. */
  cleared?: Readonly<{ names: string; at: number }>;
  /** The latest imports that added posts, which can be undone. */
  imports?: readonly ImportRecord[];
  /** The clock that a majority stopped, should that be undone. */
  stopped?: Pick<PhaseClock, 'deadline' | 'halt' | 'remindAt'>;
}>;

export type ImportRecord = Readonly<{ id: number; name: string; at: number; added: number }>;

/** A thread of which pages were taken, first by the import `by`. */
export type KnownThread = Readonly<Pick<ForumThread, 'identity' | 'title'> & { by: number }>;

export type Relay = Readonly<{
  threadUrl: string | null;
  /** Authors who are known not to be playing. */
  outsiders: readonly string[];
  /** The serial of the last post that was read, in whichever phase. */
  through: number | null;
  window: Window;
  /** The ids of the stored parts of the thread's copy, in order. A game of 1.0.0 has none until its copy changes. */
  parts?: readonly string[];
  lastImport?: number;
  threads?: readonly KnownThread[];
  voteSettings?: VoteSettings;
  /** The time zone of pages that name none, by the host's word. */
  zone?: string | null;
  /** The cursor of the last notice that is on the forum. */
  posted?: number;
  /** The last letter sent to each player. By name, so that a replacement is owed all that their seat was told. */
  sent?: readonly (readonly [name: string, number: number])[];
  /** How the player list was understood, until play begins. */
  list?: readonly ListLine[];
}>;

declare module '../games/state/game.ts' {
  interface VenueState {
    relay?: Relay;
  }
}

export function newWindow(opened: number): Window {
  return { opened, first: null, offset: null, closed: null, last: null, voted: {} };
}

export function newLink(earlier: Partial<SeatLink> = {}): SeatLink {
  return { claims: 0, holders: [], aliases: [], ...earlier, token: newToken(), claimed: false };
}

/** Stands in for an account while a link is unclaimed. Nobody can sign in as it. */
export function placeholderAccount(): string {
  return `unclaimed-${newId()}`;
}
