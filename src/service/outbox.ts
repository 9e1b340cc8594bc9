import type { OutboxRow } from '../store/notifications.ts';
import { claimDeliveries, deleteDelivery, dueDeliveries, postponeDelivery } from '../store/outbox.ts';
import { type Context, MINUTE } from './context.ts';

/** Waits double from a minute, so the last try comes some eight and a half hours after the first. */
const MOST_ATTEMPTS = 10;
/** If a node dies while sending, another takes over after this long. */
const LEASE = 5 * MINUTE;

export type Courier = {
  channel: OutboxRow['channel'];
  atOnce: number;
  /** Resolves when the message is delivered or never can be. Throws when it is worth another try. */
  send(context: Context, message: OutboxRow): Promise<void>;
  /** What an operator should know of a fault, in words that hold nothing of the message. */
  causeOf?(fault: unknown): string | undefined;
};

async function attempt(context: Context, { channel, send, causeOf }: Courier, message: OutboxRow): Promise<void> {
  const { store, clock, log } = context;
  const { id, attempts, expires } = message;
  try {
    if (expires === null || clock.now() < expires) await send(context, message);
  } catch (fault) {
    const again = attempts < MOST_ATTEMPTS;
    const cause = causeOf?.(fault);
    log.fault(again ? 'delivery failed' : 'delivery given up', fault, { channel, ...(cause && { cause }) });
    if (again) return store.write((tx) => postponeDelivery(tx.db, id, clock.now() + MINUTE * 2 ** (attempts - 1)));
  }
  await store.write((tx) => deleteDelivery(tx.db, id));
}

/** The job that empties one channel of the outbox. No transaction is open while it waits on the network. */
export function deliveries(courier: Courier): (context: Context, stopping: AbortSignal) => Promise<void> {
  return async (context, stopping) => {
    const { store, clock } = context;
    while (!stopping.aborted) {
      const due = await dueDeliveries(store.db, courier.channel, clock.now(), courier.atOnce);
      if (due.length === 0) return;
      const claimed = await store.write(async (tx) => {
        await tx.lock('outbox');
        return claimDeliveries(tx.db, due, clock.now(), clock.now() + LEASE);
      });
      await Promise.all(claimed.map((message) => attempt(context, courier, message)));
    }
  };
}
