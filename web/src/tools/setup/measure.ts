import { playersIn } from '../../../../src/engine/setup.ts';
import type { EarliestLoss } from '../../../../src/simulation/earliest-loss.ts';
import type { BotKind } from '../../../../src/simulation/game.ts';
import { type Report, reportOf } from '../../../../src/simulation/report.ts';
import { type DealtSetup, noTotals, sumOf, type Totals, type Trial } from '../../../../src/simulation/trial.ts';

/** The command's default, so that `deathpost balance` gives the same figures. */
const SEED = '1';
const ANSWERS_KEPT = 5000;
const LARGE_TABLE = 40;
/** In games: a small first batch brings a figure soon, and the later ones spare the page a redraw for every few games. */
const BATCHES = { first: 5, second: 20, later: 25 };

/** Games to play, or a setup whose earliest losses are wanted. */
export type Task = [Trial, number, number] | DealtSetup;

type Waiter = { resolve: (answer: unknown) => void; reject: (fault: Error) => void };
type Measuring = { bots: BotKind; games: number; signal: AbortSignal; onProgress?: (report: Report) => void };

/** Started at once, so that it has loaded by the time that the editor is drawn. */
let worker: Worker | undefined = startWorker();
const waiters: Waiter[] = [];
/** The estimate, the plot and the suggestions often want the same games. */
const answers = new Map<string, Promise<unknown>>();

function startWorker(): Worker {
  const started = new Worker(new URL('./games.worker.ts', import.meta.url), { type: 'module' });
  started.onmessage = ({ data }: MessageEvent) => waiters.shift()?.resolve(data);
  started.onerror = () => {
    started.terminate();
    worker = undefined;
    answers.clear();
    const fault = new Error('The bots could not play. Check your connection, and reload the page.');
    for (const { reject } of waiters.splice(0)) reject(fault);
  };
  return started;
}

function ask<Answer>(task: Task): Promise<Answer> {
  const key = JSON.stringify(task);
  let answer = answers.get(key);
  if (!answer) {
    if (answers.size >= ANSWERS_KEPT) answers.clear();
    worker ??= startWorker();
    worker.postMessage(task);
    answer = new Promise((resolve, reject) => waiters.push({ resolve, reject }));
    answers.set(key, answer);
  }
  return answer as Promise<Answer>;
}

export function earliestLossesOf(setup: DealtSetup): Promise<EarliestLoss[]> {
  return ask(setup);
}

/** Plays in small batches, so that figures come early and an edit is not kept waiting. Large tables get fewer games. */
export async function measure(setup: DealtSetup, { bots, games, signal, onProgress }: Measuring): Promise<Report> {
  const isLarge = playersIn(setup.roles) > LARGE_TABLE;
  let totals = noTotals();
  while (totals.games < (isLarge ? games / 5 : games)) {
    const usual = totals.games === 0 ? BATCHES.first : totals.games === BATCHES.first ? BATCHES.second : BATCHES.later;
    const trial: Trial = { setup, bots: [bots, bots], seed: SEED };
    totals = sumOf(totals, await ask<Totals>([trial, totals.games, isLarge ? 2 : usual]));
    signal.throwIfAborted();
    onProgress?.(reportOf(setup, totals));
  }
  return reportOf(setup, totals);
}
