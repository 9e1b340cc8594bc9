import { type Context, HOUR } from './context.ts';
import { sweepSessions } from './sessions.ts';

/** Finds in the database whatever is due, and does it. Every node runs every job, so it must be safe to run twice. */
export type Job = { name: string; everyMs: number; run(context: Context): Promise<void> };

/** A tick runs them in this order, so those that notify come before those that deliver. */
export const jobs: Job[] = [{ name: 'sweep sessions', everyMs: HOUR, run: sweepSessions }];
