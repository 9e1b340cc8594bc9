import { randomBytes } from 'node:crypto';
import { keyedDraws } from '../../engine/dice.ts';
import { type Location, openStore } from '../../store/lifecycle/store.ts';
import { bridgedVenue } from '../bridge/desk/venue.ts';
import type { Chance, Clock, Context } from '../context.ts';
import { expectSteadyHeartbeat, hasHeartbeat } from '../games/clock/heartbeat.ts';
import { watchBacklog } from '../games/writing/arrivals.ts';
import { keepTimeOrLog } from '../games/writing/timekeeping.ts';
import { jsonLog, type Log } from '../log.ts';
import { relayVenue } from '../relay/desk/venue.ts';
import { completeSettings, type SettingsDraft } from '../settings.ts';
import { type Job, jobs } from './jobs.ts';

export type ServiceOptions = {
  database: Location;
  settings?: SettingsDraft;
  clock?: Clock;
  chance?: Partial<Chance>;
  log?: Log;
};

export type Service = Context & {
  /** Runs every background job once, in order. */
  tick(): Promise<void>;
  /** Runs each job at its own pace from now on, so that a slow one holds up no other. */
  poll(): void;
  /** Lets the running jobs finish, then closes the database. */
  close(): Promise<void>;
};

export async function openService(options: ServiceOptions): Promise<Service> {
  const { clock = Date, log = jsonLog(console.error, Date.now) } = options;
  const store = await openStore(options.database, (fault) => log.fault('database fault', fault));
  const running = new Map<Job, Promise<void>>();
  const stopping = new AbortController();
  const timers: NodeJS.Timeout[] = [];

  function run(job: Job): Promise<void> {
    const current =
      running.get(job) ??
      job
        .run(service, stopping.signal)
        .catch((fault) => log.fault('job failed', fault, { job: job.name }))
        .finally(() => running.delete(job));
    running.set(job, current);
    return current;
  }

  const service: Service = {
    store,
    bus: store.bus,
    clock,
    chance: { seed: () => randomBytes(32).toString('hex'), dice: keyedDraws, ...options.chance },
    log,
    venues: { relay: relayVenue, bridged: bridgedVenue },
    settings: completeSettings(options.settings ?? {}),
    async tick() {
      for (const job of jobs) {
        await running.get(job);
        await run(job);
      }
    },
    poll() {
      expectSteadyHeartbeat(service);
      timers.push(watchBacklog(service));
      for (const job of jobs) {
        void run(job);
        timers.push(setInterval(run, job.everyMs, job));
      }
    },
    async close() {
      stopping.abort();
      for (const timer of timers) clearInterval(timer);
      await Promise.all(running.values());
      if (hasHeartbeat(service)) await keepTimeOrLog(service);
      await store.close();
    },
  };
  return service;
}

export async function checkHealth({ store }: Context): Promise<void> {
  await store.db.selectFrom('migrations').select('name').limit(1).execute();
}
