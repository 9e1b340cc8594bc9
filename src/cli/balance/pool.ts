import { on } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { noTotals, playGames, sumOf, type Totals, type Trial } from '../../simulation/trial.ts';

const GAMES_A_BATCH = 25;
/** A worker cannot be handed more while the main thread is playing, so it is kept a batch or two ahead. */
const BATCHES_AHEAD = 3;
/** A new thread takes about this many games to get up to speed, and fewer are not worth its start. */
const GAMES_A_THREAD = 400;

/** Threads that play games, the main one among them. Each takes the next batch when it is free. */
export class Pool {
  private readonly workers: Worker[];

  constructor(
    threads: number,
    private readonly games: number,
  ) {
    // A run lasts seconds. Left alone, V8 spends a third of them inlining the rules into one another, on every thread,
    // and is slow to make room for garbage.
    setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
    setFlagsFromString('--semi-space-growth-factor=16');
    const length = Math.min(threads, Math.ceil(games / GAMES_A_THREAD)) - 1;
    this.workers = Array.from({ length }, () => new Worker(new URL('./worker.js', import.meta.url)));
  }

  async play(trial: Trial, onProgress: (played: number) => void): Promise<Totals> {
    let totals = noTotals();
    let handedOut = 0;
    const nextBatch = (): Parameters<typeof playGames> => {
      const count = Math.min(GAMES_A_BATCH, this.games - handedOut);
      handedOut += count;
      return [trial, handedOut - count, count];
    };
    const add = (batch: Totals): void => {
      totals = sumOf(totals, batch);
      onProgress(totals.games);
    };
    const supply = async (worker: Worker): Promise<void> => {
      const answers = on(worker, 'message');
      for (let waiting = 0; handedOut < this.games || waiting > 0; waiting--) {
        for (; waiting < BATCHES_AHEAD && handedOut < this.games; waiting++) worker.postMessage(nextBatch());
        add((await answers.next()).value[0]);
      }
      await answers.return?.();
    };
    const playHere = async (): Promise<void> => {
      while (handedOut < this.games) {
        add(playGames(...nextBatch()));
        await setImmediate();
      }
    };
    await Promise.all([...this.workers.map(supply), playHere()]);
    return totals;
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }
}
