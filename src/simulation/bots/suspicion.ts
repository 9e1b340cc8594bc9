import type { SeatId } from '../../protocol/setup.ts';
import { givesResults, tradeOf } from './book-knowledge.ts';
import { type Credit, creditsOf, type Insight, looksGuiltyTo } from './credit.ts';
import type { Memory } from './memory.ts';
import type { Claim, Lean, Reason } from './types.ts';

const CERTAIN = 20;
const OPINION = 0.35;
/** Most visits are made by robots, and a visit to somebody who then died is worse. */
const VISIT = { plain: 1, toVictim: 2.4 };
const WORTH_SAYING = 0.15;

/** How guilty each seat looks to one player, in log odds beside a seat of whom nothing is known. */
export class Suspicion {
  readonly credits: ReadonlyMap<SeatId, Credit>;
  private readonly leans: { seat: SeatId; lean: Lean }[] = [];
  private readonly scores: number[];

  constructor(
    private readonly memory: Memory,
    insight: Insight,
  ) {
    this.credits = creditsOf(memory, insight);
    this.scores = memory.leans.map((leans, seat) =>
      leans.reduce((sum, { weight }) => sum + weight, memory.tones[seat]?.weight ?? 0),
    );
    for (const [seat, { lean }] of this.credits) this.add(seat, lean);
    for (const claim of memory.claims) if (claim.by !== insight.seat) this.weigh(claim);
    for (const [seat, guilty] of insight.guilt) {
      if (guilty && looksGuiltyTo(insight.role ?? null, memory.claimedBy(seat))) continue;
      this.add(seat, { weight: guilty ? CERTAIN : -CERTAIN, why: 'known' });
    }
  }

  of(seat: SeatId): number {
    return this.scores[seat] ?? 0;
  }

  /** The weightiest thing against a seat or, with a `sign` of -1, for it. */
  reason(seat: SeatId, sign: 1 | -1 = 1): Reason {
    let best: Lean = { weight: sign * WORTH_SAYING, why: 'hunch' };
    for (const lean of this.memory.leans[seat] ?? []) if (sign * lean.weight > sign * best.weight) best = lean;
    for (const { seat: about, lean } of this.leans) {
      if (about === seat && sign * lean.weight > sign * best.weight) best = lean;
    }
    return best;
  }

  addVisit(visitor: SeatId, target: SeatId, belief: number): void {
    const died = this.memory.murderedIn.has(target);
    const weight = belief * (died ? VISIT.toVictim : VISIT.plain);
    this.add(visitor, { weight, why: died ? 'seen-at-a-death' : 'seen', other: target });
  }

  private weigh(claim: Claim): void {
    if (claim.kind === 'role') {
      if (this.memory.roles.job(claim.role)?.isGuilty) this.add(claim.by, { weight: 3, why: 'false-claim' });
      return;
    }
    const { role = null, belief = 0 } = this.credits.get(claim.by) ?? {};
    if (claim.kind === 'sighting') {
      if (tradeOf(role) === 'watcher' || tradeOf(role) === 'reserve') this.addVisit(claim.about, claim.target, belief);
    } else if (!givesResults(role)) {
      const why = claim.guilty ? 'accused' : 'vouched-for';
      this.add(claim.about, { weight: claim.guilty ? OPINION : -OPINION, why, other: claim.by });
    } else if (claim.guilty) {
      if (looksGuiltyTo(role, this.memory.claimedBy(claim.about))) return;
      const weight = belief === 0 ? -0.7 : 1 + Math.log((belief + 0.01) / (1.01 - belief));
      this.add(claim.about, { weight, why: 'reported', other: claim.by });
    } else {
      this.add(claim.about, { weight: Math.log(1.01 - belief), why: 'vouched-for', other: claim.by });
    }
  }

  private add(seat: SeatId, lean: Lean): void {
    this.leans.push({ seat, lean });
    this.scores[seat] = this.of(seat) + lean.weight;
  }
}
