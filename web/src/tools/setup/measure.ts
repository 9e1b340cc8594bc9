import { playersIn } from '../../../../src/engine/setup.ts';
import type { BotKind } from '../../../../src/simulation/game.ts';
import { type Report, reportOf } from '../../../../src/simulation/report.ts';
import { type DealtSetup, noTotals, sumOf, type Totals, type Trial } from '../../../../src/simulation/trial.ts';

/** The command's default, so that `deathpost balance` gives the same figures. */
const SEED = '1';
const BATCHES_KEPT = 5000;
const LARGE_TABLE = 40;

type Waiter = { resolve: (totals: Totals) => void; reject: (fault: Error) => void };
type Measuring = { bots: BotKind; games: number; signal: AbortSignal; onProgress?: (report: Report) => void };

/** Started at once, so that it has loaded by the time that the editor is drawn. */
let worker: Worker | undefined = startWorker();
const waiters: Waiter[] = [];
/** The estimate, the plot and the suggestions often want the same games. */
const batches = new Map<string, Promise<Totals>>();

function startWorker(): Worker {
  const started = new Worker(new URL('./games.worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent<Totals>) => waiters.shift()?.resolve(data);
  started.onerror = () => {
    started.terminate();
    worker = undefined;
    batches.clear();
    const fault = new Error('The bots could not play. Check your connection, and reload the page.');
    for (const { reject } of waiters.splice(0)) reject(fault);
  };
  return started;
}

function batchOf(...request: [Trial, number, number]): Promise<Totals> {
  const key = JSON.stringify(request);
  let batch = batches.get(key);
  if (!batch) {
    if (batches.size >= BATCHES_KEPT) batches.clear();
    worker ??= startWorker();
    worker.postMessage(request);
    batch = new Promise((resolve, reject) => waiters.push({ resolve, reject }));
    batches.set(key, batch);
  }
  return batch;
}

/** Plays in small batches, so that figures come early and an edit is not kept waiting. Large tables get fewer games. */
export async function measure(setup: DealtSetup, { bots, games, signal, onProgress }: Measuring): Promise<Report> {
  const [size, wanted] = playersIn(setup.roles) > LARGE_TABLE ? [2, games / 5] : [10, games];
  let totals = noTotals();
  while (totals.games < wanted) {
    totals = sumOf(totals, await batchOf({ setup, bots: [bots, bots], seed: SEED }, totals.games, size));
    signal.throwIfAborted();
    onProgress?.(reportOf(setup, totals));
  }
  return reportOf(setup, totals);
}
