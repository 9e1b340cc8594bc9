import type { Memory } from './memory.ts';
import { Suspicion } from './suspicion.ts';
import { findingsOf, isGuilty, knownGuilt, ownJob, sightingsOf, type View } from './view.ts';

/** How things look from the thread alone. */
export function publicSuspicion(memory: Memory): Suspicion {
  return new Suspicion(memory, { guilt: new Map() });
}

/** The innocent judge by all they know. The guilty reason as an innocent in their seat would, to pass for one. */
export function suspicionOf(view: View): Suspicion {
  const { version } = view.memory;
  const findings = findingsOf(view);
  if (view.judgement?.version !== version || view.judgement.findings !== findings) {
    view.judgement = { version, findings, suspicion: isGuilty(view) ? feigned(view) : honest(view) };
  }
  return view.judgement.suspicion;
}

function feigned({ memory, hand: { seat } }: View): Suspicion {
  const guilt = new Map([[seat, false]]);
  for (const claim of memory.claims) {
    if (claim.kind === 'verdict' && claim.by === seat) guilt.set(claim.about, claim.guilty);
  }
  return new Suspicion(memory, { seat, role: memory.claimedBy(seat), guilt });
}

function honest(view: View): Suspicion {
  const { memory, hand } = view;
  const suspicion = new Suspicion(memory, { seat: hand.seat, role: ownJob(view), guilt: knownGuilt(view) });
  for (const { visitor, target } of sightingsOf(view)) suspicion.addVisit(visitor, target, 1);
  return suspicion;
}
