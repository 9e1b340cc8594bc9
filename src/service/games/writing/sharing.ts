import { Refusal } from '../../../protocol/refusal.ts';
import type { Store } from '../../../store/transaction.ts';
import type { Context } from '../../context.ts';
import { readLocked } from '../state/loading.ts';
import { doJobs, type Job, type Outcome } from './jobs.ts';

/** Bounds how long one change holds the event loop. */
const LARGEST_GROUP = 32;

type Group = { jobs: Job[]; outcomes: Promise<Map<Job, Outcome>> };

/** For each game, the group that still waits for its lock, and so can be joined. */
const openGroups = new WeakMap<Store, Map<string, Group>>();

function openGroup(context: Context, id: string, groups: Map<string, Group>): Group {
  const jobs: Job[] = [];
  const close = (): void => {
    if (groups.get(id)?.jobs === jobs) groups.delete(id);
  };
  const outcomes = context.store
    .write(async (tx) => {
      const locked = await readLocked(context, tx, id);
      close();
      return doJobs(context, tx, locked, jobs);
    })
    .catch((fault) => {
      close();
      if (jobs.length === 1 || (fault instanceof Refusal && fault.code === 'unavailable')) throw fault;
      return new Map<Job, Outcome>();
    });
  return { jobs, outcomes };
}

/**
 * Posts that wait for one game's lock together are made in one change, and so share its reads, writes and commit.
 * Gives nothing for a job that was not done, and must be tried by itself.
 */
export async function doInGroup(context: Context, id: string, job: Job): Promise<Outcome | undefined> {
  const groups = openGroups.get(context.store) ?? new Map<string, Group>();
  const open = groups.get(id);
  const group = open && open.jobs.length < LARGEST_GROUP ? open : openGroup(context, id, groups);
  openGroups.set(context.store, groups.set(id, group));
  group.jobs.push(job);
  return (await group.outcomes).get(job);
}
