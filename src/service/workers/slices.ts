import { setTimeout } from 'node:timers/promises';

const SLICE_MS = 8;

/** For a long loop on the main thread: await what this returns at every turn, and others are served every few ms. */
export function createPause(): () => Promise<void> {
  let started = performance.now();
  return async () => {
    if (performance.now() - started < SLICE_MS) return;
    // Not `setImmediate`: only a loop that comes to rest knows that no request is waiting to be read.
    await setTimeout(2);
    started = performance.now();
  };
}
