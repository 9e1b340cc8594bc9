import { Refusal } from '../../../protocol/refusal.ts';
import type { Tx } from '../../../store/transaction.ts';
import type { Context } from '../../context.ts';
import { nextDue } from '../play/upkeep.ts';
import { GameChange } from '../state/change.ts';
import type { Game } from '../state/game.ts';
import { type Arrival, settledUpTo } from './arrivals.ts';
import { save } from './saving.ts';
import { LONGEST_LEAD } from './timekeeping.ts';

/** If the change `isShared`, work that fails is tried again by itself. */
export type Work<Result> = (change: GameChange, isShared: boolean) => Result | Promise<Result>;
export type Job = { work: Work<unknown>; arrival?: Arrival };
/** `isDue` says that the job has settled the phase, or has otherwise left something to be done at once. */
export type Outcome = { result: unknown; isDue: boolean };

const at = (context: Context, time: number): Context => ({ ...context, clock: { now: () => time } });

export function changeAt(context: Context, tx: Tx, game: Game, time: number): GameChange {
  const counters = game.counters.time - time > LONGEST_LEAD ? { ...game.counters, time } : game.counters;
  return new GameChange(at(context, time), tx, { ...game, counters });
}

/** Gives null for a refusal that has left the change as it was, so that the others need not be undone. */
async function tryShared(change: GameChange, work: Work<unknown>): Promise<{ result: unknown } | null> {
  const { info, play } = change;
  const posts = change.posts.length;
  try {
    return { result: await work(change, true) };
  } catch (fault) {
    const isUntouched = change.info === info && change.play === play && change.posts.length === posts;
    if (fault instanceof Refusal && fault.code !== 'unavailable' && isUntouched) return null;
    throw fault;
  }
}

/** Does jobs in one change of a locked game, each as of its own time, and stops where something falls due. */
export async function doJobs(
  context: Context,
  tx: Tx,
  { game, due }: { game: Game; due: number | null },
  jobs: readonly Job[],
): Promise<Map<Job, Outcome>> {
  const timeOf = (job?: Job): number => job?.arrival?.time ?? settledUpTo(context, game.id);
  const change = changeAt(context, tx, game, timeOf(jobs[0]));
  const outcomes = new Map<Job, Outcome>();
  let soonest = due ?? Infinity;
  for (const job of jobs) {
    if (job !== jobs[0]) {
      if (soonest <= Math.max(change.now, timeOf(job))) break;
      change.carryOn(at(context, timeOf(job)));
    }
    if (soonest <= change.now) break;
    const done = jobs.length > 1 ? await tryShared(change, job.work) : { result: await job.work(change, false) };
    if (!done) continue;
    // Only now, so that whoever may not see the game has been told that there is none.
    if (game.info.imported) throw new Refusal('forbidden', 'An imported game can only be read.');
    soonest = Math.min(soonest, nextDue(change) ?? Infinity);
    outcomes.set(job, { result: done.result, isDue: soonest <= change.now });
  }
  // A due time that is too early costs one idle look, which is less than moving it at every post.
  if (outcomes.size > 0) await save(change, soonest < (due ?? Infinity) ? soonest : undefined);
  return outcomes;
}
