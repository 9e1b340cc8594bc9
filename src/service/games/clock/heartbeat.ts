import { makeAllDue } from '../../../store/games.ts';
import { insertOutage, lastHeartbeat, setHeartbeat } from '../../../store/heartbeat.ts';
import type { Store } from '../../../store/transaction.ts';
import { type Context, HOUR, MINUTE } from '../../context.ts';

const BEAT = 5000;
const SHORTEST_OUTAGE = 3 * BEAT;

/** Stores whose jobs run by themselves, so that any gap in the heartbeat is an outage, a sleeping laptop's included. */
const polled = new WeakSet<Store>();
/** Stores that answered when their heartbeat was last taken. */
const answered = new WeakSet<Store>();

export function expectSteadyHeartbeat({ store }: Context): void {
  polled.add(store);
}

export function hasHeartbeat({ store }: Context): boolean {
  return answered.has(store);
}

/** On PostgreSQL, a heartbeat a little ahead is another node's, whose clock runs fast. */
function isAhead({ flavour }: Store, last: number, now: number): boolean {
  return last - now > (flavour === 'postgres' ? HOUR : MINUTE);
}

function isStale(store: Store, last: number | undefined, now: number): boolean {
  return last === undefined || now - last >= BEAT || isAhead(store, last, now);
}

/** How far the clock has been set back since the last heartbeat, or 0. */
export async function leadOfHeartbeat({ store, clock }: Context): Promise<number> {
  const [last = 0, now] = [await lastHeartbeat(store.db), clock.now()];
  return isAhead(store, last, now) ? last - now : 0;
}

/** Notes that a server is up. If none has been for a while, that is recorded, and every running game is looked at. */
export async function takeHeartbeat({ store, clock }: Context): Promise<void> {
  try {
    if (isStale(store, await lastHeartbeat(store.db), clock.now())) {
      await store.write(async (tx) => {
        await tx.lock('pulse');
        const [last, now] = [await lastHeartbeat(tx.db), clock.now()];
        if (!isStale(store, last, now)) return;
        await setHeartbeat(tx.db, now);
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
