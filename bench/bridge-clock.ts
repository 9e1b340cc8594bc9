// Loaded into a forum's bridge before it starts. Hours of waiting for a forum's limits are skipped, and all else takes
// its real time. The size of a file holds the time skipped so far, so the stand-in's process keeps the same clock.

import { ftruncateSync, openSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';

const STEP = 1000;

const file = openSync(process.env.BENCH_CLOCK_FILE ?? '', 'r+');
const real = { now: Date.now, setInterval, clearInterval };
const intervals = new Map<unknown, { run(): void; every: number; due: number }>();
let skipped = 0;

Date.now = () => real.now() + skipped;

// The server's background jobs run for the skipped time too. Without its heartbeat it would see an outage.
Object.assign(globalThis, {
  setInterval(job: (...args: unknown[]) => void, every: number, ...args: unknown[]) {
    const timer = real.setInterval(job, every, ...args);
    intervals.set(timer, { run: () => job(...args), every, due: skipped + every });
    return timer;
  },
  clearInterval(timer: NodeJS.Timeout) {
    intervals.delete(timer);
    real.clearInterval(timer);
  },
});

async function skip(milliseconds: number): Promise<void> {
  for (let left = Math.ceil(milliseconds); left > 0; left -= STEP) {
    skipped += Math.min(left, STEP);
    ftruncateSync(file, skipped);
    for (const interval of intervals.values()) {
      if (interval.due > skipped) continue;
      interval.due = skipped + interval.every;
      interval.run();
    }
    await setImmediate();
  }
}

const { realTimer } = await import(process.env.BENCH_TIMER_MODULE ?? '');
Object.assign(realTimer, { now: Date.now, sleep: skip });
