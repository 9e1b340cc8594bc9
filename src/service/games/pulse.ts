import { makeAllDue } from '../../store/games.ts';
import { insertOutage, lastPulse, setPulse } from '../../store/pulse.ts';
import type { Store } from '../../store/transaction.ts';
import { type Context, HOUR } from '../context.ts';

const BEAT = 5000;
const SHORTEST_OUTAGE = 3 * BEAT;

/** Stores whose jobs run by themselves, so that any gap in the pulse is an outage, a sleeping laptop's included. */
const polled = new WeakSet<Store>();
/** Stores that answered when their pulse was last taken. */
const answered = new WeakSet<Store>();

export function expectSteadyPulse({ store }: Context): void {
  polled.add(store);
}

export function hasPulse({ store }: Context): boolean {
  return answered.has(store);
}

/** A pulse a little ahead is another node's, whose clock runs fast. */
function isStale(last: number | undefined, now: number): boolean {
  return last === undefined || now - last >= BEAT || last - now > HOUR;
}

/** Notes that a server is up. If none has been for a while, that is recorded, and every running game is looked at. */
export async function takePulse({ store, clock }: Context): Promise<void> {
  try {
    if (isStale(await lastPulse(store.db), clock.now())) {
      await store.write(async (tx) => {
        await tx.lock('pulse');
        const [last, now] = [await lastPulse(tx.db), clock.now()];
        if (!isStale(last, now)) return;
        await setPulse(tx.db, now);
        const wasUp = answered.has(store) && !polled.has(store);
        if (wasUp || last === undefined || now - last < SHORTEST_OUTAGE) return;
        await insertOutage(tx.db, { began: last, ended: now });
        await makeAllDue(tx.db, now);
      });
    }
    answered.add(store);
  } catch (fault) {
    answered.delete(store);
    throw fault;
  }
}

export function takePulseOrLog(context: Context): Promise<void> {
  return takePulse(context).catch((fault) => context.log.fault('pulse not taken', fault));
}
