import type { SeatId } from '../../protocol/setup.ts';
import type { SeatLink } from '../games/state/game.ts';
import { newId, newToken } from '../tokens.ts';

/** Which of the forum's posts belong to the open phase. Posts are named by their serial. */
export type Window = Readonly<{
  opened: number;
  /** The deathpost that opened the phase, or else the first post that the host says counts. */
  first: number | null;
  /** How far the clock on zoneless pages is ahead of UTC, at most. */
  offset: number | null;
  closed: number | null;
  /** The last post that counts, once the host has confirmed one. */
  last: number | null;
  /** When each seat last voted in the thread, at the earliest. */
  voted: Readonly<Record<SeatId, number>>;
}>;

export type Relay = Readonly<{
  threadUrl: string | null;
  /** Authors who are known not to be playing. */
  outsiders: readonly string[];
  /** The serial of the last post that was read, in whichever phase. */
  through: number | null;
  window: Window;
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
