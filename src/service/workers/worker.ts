import { isMainThread } from 'node:worker_threads';
import { move, transferableSymbol, valueSymbol } from 'piscina';
import { Refusal, type RefusalCode } from '../../protocol/refusal.ts';

export type Task = { module: string; name: string; args: unknown[] };
export type Outcome = { result: unknown } | { refusal: { code: RefusalCode; message: string } };

export function buffersIn(values: unknown[]): ArrayBuffer[] {
  return values.flat().filter((value) => value instanceof ArrayBuffer);
}

function moved(result: unknown): Outcome {
  const buffers = typeof result === 'object' ? buffersIn(Object.values(result ?? {})) : [];
  if (isMainThread || buffers.length === 0) return { result };
  return move({ [transferableSymbol]: buffers, [valueSymbol]: { result } }) as unknown as Outcome;
}

/** What each thread of the pool runs. A thrown `Refusal` would lose its class on the way back, so it is returned. */
export default async function runTask({ module, name, args }: Task): Promise<Outcome> {
  const work = (await import(/* @vite-ignore */ module))[name];
  if (!work) throw new Error(`${module} must export ${name} for it to run in a worker.`);
  try {
    return moved(await work(...args));
  } catch (fault) {
    if (fault instanceof Refusal) return { refusal: { code: fault.code, message: fault.message } };
    throw fault;
  }
}
