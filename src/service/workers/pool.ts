import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { Refusal } from '../../protocol/refusal.ts';
import runTask, { buffersIn, type Outcome, type Task } from './worker.ts';

const THREADS = Math.min(4, Math.max(2, availableParallelism() - 1));
/** Each waiting task holds its input in memory. */
const MOST_WAITING = 32;
const HEAP_MB = 1024;
const IDLE_MS = 60_000;
const LONGEST_TASK_MS = 120_000;

/** A thread cannot load TypeScript, so only the build has threads. From the source, a task runs in place on a copy. */
const IS_BUILT = import.meta.url.endsWith('.js');

let pool: Piscina<Task, Outcome> | undefined;

async function onAnotherThread(task: Task): Promise<Outcome> {
  pool ??= new Piscina({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  if (pool.queueSize >= MOST_WAITING) {
    throw new Refusal('unavailable', 'The server is busy with other large jobs. Try again in a minute.');
  }
  try {
    // Piscina infers this type from an overloaded method, and what it gets depends on the order in which tsc checks.
    const transferList = buffersIn(task.args) as never;
    return await pool.run(task, { transferList, signal: AbortSignal.timeout(LONGEST_TASK_MS) });
  } catch (fault) {
    const { name, code } = fault as NodeJS.ErrnoException;
    if (name === 'AbortError') throw new Refusal('unavailable', 'This took over two minutes, and was given up.');
    if (code !== 'ERR_WORKER_OUT_OF_MEMORY') throw fault;
    throw new Refusal('too-large', 'This is more than the server has memory for. Send less at once.');
  }
}

/**
 * Makes a function run on the pool of threads: `inWorker(import.meta.url, readPages)`. The module must export it under
 * its own name. Its arguments and result are copied, as by `structuredClone`, and a `Refusal` comes back as one.
 * Copying holds the event loop: bytes and long strings are cheap, and very many small objects are not. An `ArrayBuffer`, or
 * a list of them, that is an argument or a field of the result is moved, at no cost.
 */
export function inWorker<Args extends unknown[], Result>(
  module: string,
  work: (...args: Args) => Result,
): (...args: Args) => Promise<Awaited<Result>> {
  return async (...args): Promise<Awaited<Result>> => {
    const task = { module, name: work.name, args };
    const outcome = IS_BUILT ? await onAnotherThread(task) : structuredClone(await runTask(structuredClone(task)));
    if ('refusal' in outcome) throw new Refusal(outcome.refusal.code, outcome.refusal.message);
    return outcome.result as Awaited<Result>;
  };
}
