import type { RunningCount } from '../../protocol/ballot.ts';
import type { Hand } from '../../protocol/picture.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { majorityOf } from '../../protocol/tally.ts';
import { type Findings, type Sighting, study } from './findings.ts';
import type { Memory } from './memory.ts';
import { mix, type SeededRandom, seededRandom } from './seeded.ts';
import type { Style } from './styles.ts';
import type { Suspicion } from './suspicion.ts';

/** All that a bot has to go on. */
export type View = {
  memory: Memory;
  hand: Hand;
  seed: number;
  style: Style;
  /** The seats that bots do not hold. */
  people?: readonly SeatId[];
  /** They are neither attacked nor voted out on a guess. */
  spared?: readonly SeatId[];
  /** What it has worked out already, until there is news. */
  findings?: Findings;
  judgement?: { version: number; findings: Findings; suspicion: Suspicion };
};

/** A seat's whims for this phase. Partners who pass the same seat share them, as if they had talked it over. */
export function whim({ memory, hand, seed }: View, purpose: string, seat: SeatId = hand.seat): SeededRandom {
  return seededRandom(mix(mix(seed, memory.table.phase?.number ?? 0), seat), purpose);
}

export function isGuilty({ memory, hand }: View): boolean {
  return memory.roles.isThreat(hand.side);
}

export function ownJob({ memory, hand }: View): string {
  return memory.roles.jobOf(hand.role ?? '', hand.side);
}

export function findingsOf(view: View): Findings {
  if (view.findings?.learned !== view.hand.learned) view.findings = study(view.memory.roles, view.hand);
  return view.findings;
}

/** Whether each seat that this one has been told about is guilty, itself included. */
export function knownGuilt(view: View): ReadonlyMap<SeatId, boolean> {
  return findingsOf(view).guilt;
}

/** The seats known to be on this one's side, itself first. */
export function alliesOf(view: View): readonly SeatId[] {
  return findingsOf(view).allies;
}

export function sightingsOf(view: View): readonly Sighting[] {
  const { memory, hand } = view;
  const { tracked } = findingsOf(view);
  if (hand.saw.length + tracked.length === 0) return tracked;
  const watched = hand.saw.flatMap(({ target, visitors, round }) =>
    visitors.map((visitor) => ({ visitor, target, round })),
  );
  // Where half the town has an order, only a visit to that night's victim means anything.
  return [...watched, ...tracked].filter(
    ({ target, round }) => !memory.roles.areComposed || memory.murderedIn.get(target) === round,
  );
}

export function deadlyCount({ table }: Memory): RunningCount | undefined {
  return table.counts.find(({ ballot }) => ballot.eliminates);
}

/** The weight of the votes on each seat, one voter's left out. */
export function pressureOf({ table }: Memory, { votes }: RunningCount, without?: SeatId): number[] {
  const totals = table.seats.map(() => 0);
  for (const { voter, choice, weight } of votes) {
    if (voter !== without && choice !== 'nobody') totals[choice] = (totals[choice] ?? 0) + weight;
  }
  return totals;
}

/** Whether a seat leads the deadly count with enough votes to be in real danger. */
export function isOnTheBlock(memory: Memory, seat: SeatId): boolean {
  const count = deadlyCount(memory);
  if (!count) return false;
  const pressure = pressureOf(memory, count);
  const own = pressure[seat] ?? 0;
  const living = memory.living.length;
  const danger = count.ballot.majorityDecides ? majorityOf(living) - 1 : living / 4;
  return own >= Math.max(2, danger) && pressure.every((other) => other <= own);
}

/** Whether one more mistake could lose the game for the innocent. */
export function isEndgame(memory: Memory): boolean {
  return memory.living.length <= 2 * memory.census.guilty + 2;
}
