import type { SeatId } from '../../protocol/setup.ts';
import { type Credit, creditsOf, givesResults, type Insight } from './credit.ts';
import type { Memory } from './memory.ts';
import type { Claim, Lean, Reason } from './types.ts';
import { isGuilty, knownGuilt, tradeOf, type View } from './view.ts';

const CERTAIN = 20;
const OPINION = 0.35;
/** Most visits are made by robots, and a visit to somebody who then died is worse. */
const VISIT = { plain: 1, toVictim: 2.4 };
const WORTH_SAYING = 0.15;

/** How guilty each seat looks to one player, in log odds beside a seat of whom nothing is known. */
export class Suspicion {
  readonly credits: ReadonlyMap<SeatId, Credit>;
  private readonly leans: Lean[][];
  private readonly scores: number[];

  constructor(
    private readonly memory: Memory,
    insight: Insight,
  ) {
    this.credits = creditsOf(memory, insight);
    this.leans = memory.leans.map(() => []);
    this.scores = memory.leans.map((leans) => leans.reduce((sum, { weight }) => sum + weight, 0));
    for (const [seat, { lean }] of this.credits) this.add(seat, lean);
    for (const claim of memory.claims) if (claim.by !== insight.seat) this.weigh(claim);
    for (const [seat, guilty] of insight.guilt) this.add(seat, { weight: guilty ? CERTAIN : -CERTAIN, why: 'known' });
  }

  of(seat: SeatId): number {
    return this.scores[seat] ?? 0;
  }

  /** The weightiest thing against a seat or, with a `sign` of -1, for it. */
  reason(seat: SeatId, sign: 1 | -1 = 1): Reason {
    let best: Lean = { weight: sign * WORTH_SAYING, why: 'hunch' };
    for (const lean of [...(this.memory.leans[seat] ?? []), ...(this.leans[seat] ?? [])]) {
      if (sign * lean.weight > sign * best.weight) best = lean;
    }
    return best;
  }

  addVisit(visitor: SeatId, target: SeatId, belief: number): void {
    const weight = belief * (this.memory.murderedIn.has(target) ? VISIT.toVictim : VISIT.plain);
    this.add(visitor, { weight, why: 'seen', other: target });
  }

  private weigh(claim: Claim): void {
    if (claim.kind === 'role') {
      if (this.memory.isGuiltyRole(claim.role)) this.add(claim.by, { weight: 3, why: 'false-claim' });
      return;
    }
    const { role = null, belief = 0 } = this.credits.get(claim.by) ?? {};
    if (claim.kind === 'sighting') {
      if (tradeOf(role) === 'watcher') this.addVisit(claim.about, claim.target, belief);
    } else if (!givesResults(role)) {
      const why = claim.guilty ? 'accused' : 'vouched-for';
      this.add(claim.about, { weight: claim.guilty ? OPINION : -OPINION, why, other: claim.by });
    } else if (claim.guilty) {
      const weight = belief === 0 ? -0.7 : 1 + Math.log((belief + 0.01) / (1.01 - belief));
      this.add(claim.about, { weight, why: 'reported', other: claim.by });
    } else {
      this.add(claim.about, { weight: Math.log(1.01 - belief), why: 'vouched-for', other: claim.by });
    }
  }

  private add(seat: SeatId, lean: Lean): void {
    this.leans[seat]?.push(lean);
    this.scores[seat] = this.of(seat) + lean.weight;
  }
}

/** How things look from the thread alone. */
export function publicSuspicion(memory: Memory): Suspicion {
  return new Suspicion(memory, { guilt: new Map() });
}

/** The innocent judge by all they know. The guilty reason as an innocent in their seat would, to pass for one. */
export function suspicionOf(view: View): Suspicion {
  const { memory, hand } = view;
  if (isGuilty(view)) {
    const role = memory.claimedBy(hand.seat);
    const guilt = new Map([[hand.seat, false]]);
    for (const claim of memory.claims) {
      if (claim.kind === 'verdict' && claim.by === hand.seat) guilt.set(claim.about, claim.guilty);
    }
    return new Suspicion(memory, { seat: hand.seat, role, guilt });
  }
  const suspicion = new Suspicion(memory, { seat: hand.seat, role: hand.role, guilt: knownGuilt(view) });
  for (const { target, visitors } of hand.saw) for (const visitor of visitors) suspicion.addVisit(visitor, target, 1);
  return suspicion;
}
