import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Verification } from '../../protocol/verification.ts';

export type Examination = { refusal: string } | { damage: string } | { verification: Verification; digest: string };

// A thread cannot run TypeScript. This path leads to the built file from the source and from the build alike.
const EXAMINER = new URL('../../../dist/service/archives/examiner.js', import.meta.url);

let previous: Promise<unknown> = Promise.resolve();

/** Replaying a long game takes seconds, so it is done on another thread, one archive at a time, while games go on. */
export function examine(json: unknown): Promise<Examination> {
  const examination = previous.then(() => onAnotherThread(json));
  previous = examination.catch(() => undefined);
  return examination;
}

async function onAnotherThread(json: unknown): Promise<Examination> {
  try {
    const [answer] = await once(new Worker(EXAMINER, { workerData: json }), 'message');
    return answer;
  } catch (fault) {
    if (fault instanceof RangeError) return { damage: 'It is nested far deeper than any archive is.' };
    throw fault;
  }
}
