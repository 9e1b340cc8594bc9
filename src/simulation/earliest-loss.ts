import type { Move } from '../protocol/declaration.ts';
import type { Phase } from '../protocol/notice.ts';
import type { SeatId } from '../protocol/setup.ts';
import { slotsOf } from './bots/random.ts';
import { bestOf, pick } from './bots/seeded.ts';
import { type View, whim } from './bots/view.ts';
import type { Match } from './match.ts';
import { contendersIn } from './report.ts';
import { type DealtSetup, newMatch } from './trial.ts';

/** Vests, revenge and Hiders make the quickest order of deaths hard to see, so many orders are tried. */
const TRIES = 60;
/** How often, in every second try, a third side is struck: a threat wins only once it is the last. */
const CHANCE_OF_A_STRAY = 0.3;

export type EarliestLoss = { side: string; phase: string | null };

/**
 * The first phase in which each side can be wiped out or beaten. It is found by playing games in which every vote and
 * shot goes against that side, so it can really happen. No team kills its own.
 */
export function earliestLosses(setup: DealtSetup): EarliestLoss[] {
  return contendersIn(setup).map(({ id: side }) => {
    const losses = Array.from({ length: TRIES }, (_, game) =>
      lossOf(newMatch(setup, side, game), side, game % 2 === 1),
    );
    const first = bestOf(
      losses.flatMap((phase) => phase ?? []),
      ({ round, number }) => -(round + number / 1000),
    );
    return { side, phase: first?.label ?? null };
  });
}

function lossOf(match: Match, side: string, strays: boolean): Phase | null {
  const isOfSide = (seat: SeatId): boolean => match.role(seat).side === side;
  if (!match.memory.living.some(isOfSide)) return null;
  while (!match.isOver) {
    const { phase } = match.state;
    playAgainst(match, isOfSide, strays);
    const { stage, winner } = match.state;
    if (stage === 'over' && (winner === side || winner === 'draw')) return null;
    if (stage === 'over' || !match.memory.living.some(isOfSide)) return phase;
  }
  return null;
}

function playAgainst(match: Match, isOfSide: (seat: SeatId) => boolean, strays: boolean): void {
  const { memory, views } = match;
  const struck = new Set<SeatId>();
  const victimFor = (view: View, spared: (seat: SeatId) => boolean): SeatId | undefined => {
    const random = whim(view, `victim ${struck.size}`);
    const isStray = strays && random(-1) < CHANCE_OF_A_STRAY;
    const open = memory.living.filter((seat) => !struck.has(seat) && !spared(seat));
    const victim = pick(isStray ? open : open.filter(isOfSide), random(0));
    if (victim !== undefined) struck.add(victim);
    return victim;
  };
  const teamsHeard = new Set<string | undefined>();
  const give = (view: View, { act, room }: Move): void => {
    const { seat, side } = view.hand;
    if (room !== undefined && teamsHeard.has(room)) return;
    teamsHeard.add(room);
    const isPartner = (other: SeatId): boolean => memory.roles.isThreat(side) && match.role(other).side === side;
    const target =
      memory.roles.purposeOf(act) === 'attack'
        ? victimFor(view, (other) => other === seat || isPartner(other))
        : pick(
            memory.living.filter((other) => other !== seat),
            whim(view, act)(0),
          );
    if (target !== undefined) match.declare(view, 'pm', [{ act, target, reason: { why: 'hunch' } }]);
  };
  // Any visit can be the death of a visitor who is Weak or hiding, so the side's own are tried half the time.
  const isHarmful = (view: View, { act, targets }: Move): boolean =>
    memory.roles.purposeOf(act) === 'attack' || (isOfSide(view.hand.seat) && targets !== 0 && whim(view, act)(1) < 0.5);

  for (const view of views) {
    for (const rivals of memory.mayAct(view.hand.seat) ? slotsOf(view.hand.moves) : []) {
      const move = rivals.findLast((each) => isHarmful(view, each));
      if (move) give(view, move);
    }
  }
  const act = memory.table.counts.find(({ ballot }) => ballot.eliminates)?.ballot.id;
  const target = act && views[0] ? victimFor(views[0], () => false) : undefined;
  if (act && target !== undefined) {
    for (const view of views) {
      if (memory.isAlive(view.hand.seat)) match.declare(view, 'thread', [{ act, target, reason: { why: 'hunch' } }]);
    }
  }
  match.closePhase();
}
