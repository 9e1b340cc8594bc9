import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { noTotals, sumOf, type Totals, type Trial } from '../../simulation/trial.ts';

const GAMES_A_BATCH = 100;

/** Threads that play games. Each takes the next batch when it is free. */
export class Pool {
  private readonly workers: Worker[];

  constructor(
    threads: number,
    private readonly games: number,
  ) {
    const length = Math.min(threads, Math.ceil(games / GAMES_A_BATCH));
    this.workers = Array.from({ length }, () => new Worker(new URL('./worker.js', import.meta.url)));
  }

  async play(trial: Trial, onProgress: (played: number) => void): Promise<Totals> {
    let totals = noTotals();
    let handedOut = 0;
    const work = async (worker: Worker): Promise<void> => {
      while (handedOut < this.games) {
        const count = Math.min(GAMES_A_BATCH, this.games - handedOut);
        worker.postMessage([trial, handedOut, count]);
        handedOut += count;
        const [batch] = await once(worker, 'message');
        totals = sumOf(totals, batch);
        onProgress(totals.games);
      }
    };
    await Promise.all(this.workers.map(work));
    return totals;
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }
}
