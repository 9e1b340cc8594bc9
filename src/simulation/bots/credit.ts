import type { SeatId } from '../../protocol/setup.ts';
import { DISGUISES, givesResults, LOOKS_GUILTY, tradeOf } from './book-knowledge.ts';
import type { Memory } from './memory.ts';
import type { Lean } from './types.ts';

/** How far a claim to a special role is believed, and what making it says of its author. */
export type Credit = { role: string; belief: number; lean: Lean };

/** What the judge knows beyond the thread. An outsider knows nothing. */
export type Insight = { seat?: SeatId; role?: string | null; guilt: ReadonlyMap<SeatId, boolean> };

const LIAR = 5;
/** In a closed setup a false claim may meet no true one, so it is cheaper to make. */
const STANDING = {
  closed: { belief: 0.7, weight: -0.9 },
  unopposed: { belief: 0.88, weight: -1.8 },
  borneOut: { belief: 0.97, weight: -3 },
};

function guiltShown(memory: Memory, seat: SeatId): boolean | undefined {
  const side = memory.table.seats[seat]?.side;
  return side ? memory.roles.isThreat(side) : undefined;
}

export function creditsOf(memory: Memory, insight: Insight): Map<SeatId, Credit> {
  const claimed = new Map<SeatId, string>();
  for (const claim of memory.claims) if (claim.kind === 'role') claimed.set(claim.by, claim.role);

  const credits = new Map<SeatId, Credit>();
  const open: { seat: SeatId; role: string; borneOut: boolean }[] = [];
  for (const [seat, role] of claimed) {
    if (!tradeOf(role)) continue;
    const shown = memory.shownJob(seat);
    const { wrongAbout, borneOut } = checkResults(memory, insight, seat, role);
    const held = Number(insight.role === role && insight.seat !== seat);
    const settle = (belief: number, lean: Lean): void => void credits.set(seat, { role, belief, lean });
    if (shown) settle(Number(shown === role), { weight: 0, why: 'claimed' });
    else if (wrongAbout !== undefined) settle(0, { weight: LIAR, why: 'false-result', other: wrongAbout });
    else if (memory.census.unseen(role) <= held || (insight.guilt.get(seat) ?? guiltShown(memory, seat)))
      settle(0, { weight: LIAR, why: 'false-claim' });
    else open.push({ seat, role, borneOut });
  }

  for (const { seat, role, borneOut } of open) {
    const rivals = open.filter((other) => other.role === role && other.seat !== seat);
    const seats = memory.census.unseen(role);
    if (rivals.length < seats) {
      const { belief, weight } = STANDING[borneOut ? 'borneOut' : memory.census.isClosed ? 'closed' : 'unopposed'];
      credits.set(seat, { role, belief, lean: { weight, why: 'claimed' } });
      continue;
    }
    const standing = (proven: boolean): number => (proven ? 6 : 1);
    const field = rivals.reduce((sum, rival) => sum + standing(rival.borneOut), standing(borneOut));
    const belief = Math.min(STANDING.unopposed.belief, (seats * standing(borneOut)) / field);
    const weight = 1.2 + Math.log((1 - belief) / belief);
    credits.set(seat, { role, belief, lean: { weight, why: 'contested-claim', other: rivals[0]?.seat } });
  }
  return credits;
}

/** Whether an innocent with this job would give that one a guilty result. */
export function looksGuiltyTo(source: string | null, job: string | null): boolean {
  return LOOKS_GUILTY[source ?? '']?.includes(job ?? '') ?? false;
}

/** Whether what is known of a seat accounts for a wrong result on it. */
function misleads(memory: Memory, source: string, seat: SeatId): boolean {
  const abilities = memory.roles.abilitiesOf(memory.table.seats[seat]?.role ?? null);
  const job = memory.shownJob(seat) ?? memory.claimedBy(seat);
  return looksGuiltyTo(source, job) || abilities.some((id) => DISGUISES.includes(id));
}

/** One wrong result that nothing accounts for exposes a claim. */
function checkResults(
  memory: Memory,
  { guilt }: Insight,
  seat: SeatId,
  role: string,
): { wrongAbout?: SeatId; borneOut: boolean } {
  let borneOut = false;
  if (!givesResults(role)) return { borneOut };
  for (const claim of memory.claims) {
    if (claim.kind !== 'verdict' || claim.by !== seat) continue;
    const truth = guiltShown(memory, claim.about) ?? guilt.get(claim.about);
    if (truth !== undefined && truth !== claim.guilty && !misleads(memory, role, claim.about))
      return { wrongAbout: claim.about, borneOut: false };
    borneOut ||= truth === true && claim.guilty;
  }
  return { borneOut };
}
