import type { Work } from '../../protocol/api/couriers.ts';
import type { Errand, Outcome } from '../../protocol/carrying.ts';
import { isFault } from '../platform/faults.ts';
import type { Platform } from '../platform/platform.ts';
import { MINUTE } from '../platform/timer.ts';
import { hasStatus, type Site } from './site.ts';

export type Parcel = Work['parcels'][number];

/** The platform's clock may be behind the server's. */
const SKEW = 15 * MINUTE;

async function perform(platform: Platform, errand: Errand): Promise<Outcome> {
  switch (errand.type) {
    case 'send':
      return { outcome: 'done', sent: await platform.send(errand.to, errand.message) };
    case 'edit':
      return { outcome: (await platform.live?.edit(errand.thread, errand.post, errand.message)) ? 'done' : 'reopen' };
    case 'pin':
      await platform.live?.pin(errand.thread, errand.post, errand.earlier);
      return { outcome: 'done' };
    case 'lock':
      await platform.setLocked(errand.place, errand.locked);
      return { outcome: 'done' };
    case 'members': {
      const { conversation, members, leaving } = errand;
      // A room that keeps someone who should be out of it must not be used again, whatever the cause.
      const isDone = await platform.setMembers(conversation, members, leaving).catch(unlessPassing);
      if (!isDone) await platform.setLocked({ conversation }, true).catch(unlessPassing);
      return { outcome: isDone ? 'done' : 'reopen' };
    }
  }
}

const LASTING = ['refused', 'thread-gone', 'conversation-gone', 'undeliverable', 'person-gone'] as const;

function unlessPassing(error: unknown): false {
  if (isFault(error, ...LASTING)) return false;
  throw error;
}

/** A fault that another try may not meet is thrown on. */
function outcomeOfFault(errand: Errand, error: unknown): Outcome {
  if (!isFault(error, ...LASTING)) throw error;
  const isNew = errand.type === 'send' && (errand.to.kind === 'thread' || errand.to.conversation === null);
  if (error.kind === 'conversation-gone' && !isNew) return { outcome: 'reopen' };
  return { outcome: error.kind === 'person-gone' ? 'person-gone' : 'failed', trouble: error.message };
}

/**
 * The server is told before a parcel leaves. So one that it has as `tried` may have arrived, and is looked for first,
 * unless it is in `unsent`: those that this run knows to have been turned away.
 */
export async function deliver(
  platform: Platform,
  site: Site,
  parcel: Parcel,
  unsent: Set<string>,
): Promise<Outcome | null> {
  const { id, tried, errand } = parcel;
  const report = (body: Outcome): Promise<boolean> =>
    site('POST /courier/parcels/:parcel', { params: { parcel: id }, body }).then(
      () => true,
      (error) => (hasStatus(error, 404) ? false : Promise.reject(error)),
    );

  async function attempt(): Promise<Outcome> {
    const mayHaveArrived = errand.type === 'send' && tried !== null && !unsent.delete(id);
    const sent = mayHaveArrived && (await platform.findSent(errand.to, errand.message, tried - SKEW));
    if (sent) return { outcome: 'done', sent };
    return perform(platform, errand).catch((error) => {
      if (isFault(error, 'rate-limit')) unsent.add(id);
      throw error;
    });
  }

  if (!(await report({ outcome: 'begun' }))) return null;
  const outcome = await attempt().catch((error) => outcomeOfFault(errand, error));
  await report(outcome);
  return outcome;
}
