import type { Draws } from '../engine/draws.ts';
import type { Bus } from '../store/bus.ts';
import type { Store } from '../store/transaction.ts';
import type { Log } from './log.ts';
import type { Settings } from './settings.ts';

/** Milliseconds since 1970. */
export type Clock = { now(): number };

/** Where a game's secret seed comes from, and its dice. */
export type Chance = { seed(): string; dice(seed: string, entropy: readonly string[]): Draws };

/** What every use case is given first. `games/state/venue.ts` adds the venues. */
export interface Context {
  store: Store;
  bus: Bus;
  clock: Clock;
  chance: Chance;
  log: Log;
  settings: Settings;
}

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}
