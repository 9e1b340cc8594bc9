import { setTimeout } from 'node:timers/promises';

/** In milliseconds. A test's timer sleeps by moving its clock. */
export type Timer = { now(): number; sleep(milliseconds: number): Promise<void> };

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

export const realTimer: Timer = { now: Date.now, sleep: (milliseconds) => setTimeout(milliseconds) };
