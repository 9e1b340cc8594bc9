import { deleteSomeLeftovers, dueLeftovers } from '../../../store/leftovers.ts';
import type { Context } from '../../context.ts';
import { createPause } from '../../workers/slices.ts';

/** Deletes the rows of discarded games, and of imports that never finished, in many short writes. */
export async function sweepLeftovers({ store, clock }: Context, stopping: AbortSignal): Promise<void> {
  const pause = createPause();
  for (const game of await dueLeftovers(store.db, clock.now())) {
    while (!stopping.aborted && (await store.write((tx) => deleteSomeLeftovers(tx.db, game)))) await pause();
  }
}
