import { noteHindrance } from '../../engine/orders.ts';
import type { Explanation, Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { type Act, explainAct, groupedBy, ruled, working } from './acts.ts';
import { has, isSameSide } from './holdings.ts';
import { WORDS } from './wording.ts';

/** In the order in which they are let through when all wait on each other. */
const HINDRANCES = ['block', 'jail', 'stop'] as const;

/** The hindrances that work, and for each seat the first that blocks it and the first that stops orders on it. */
export type Hindrances = { all: Set<Act>; blockerOf: Map<SeatId, Act>; stopperOf: Map<SeatId, Act> };

function whyBlocked(
  turn: Turn,
  { by, target, effect, modifiers }: Act,
  commuters: ReadonlySet<SeatId>,
): Explanation | null {
  if (effect === 'commute') return null;
  if (commuters.has(target)) return WORDS.night.commuter;
  if (modifiers.includes('loyal') && !isSameSide(turn, by, target)) return WORDS.night.loyal;
  return modifiers.includes('disloyal') && isSameSide(turn, by, target) ? WORDS.night.disloyal : null;
}

/** Step 2: the failures that wait on no other order. The host's blocks come before all else. */
export function failOutright(turn: Turn, acts: readonly Act[]): void {
  const blocked = ruled(turn, 'block');
  for (const act of acts) if (blocked.has(act.by)) act.failure = { how: 'blocked', why: WORDS.night.byHost };
  const commuters = new Set(working(acts, 'commute').map(({ by }) => by));
  for (const act of acts.filter(({ failure }) => !failure)) {
    const why = whyBlocked(turn, act, commuters);
    if (why) act.failure = { how: 'blocked', why };
    else if (act.effect === 'commute') explainAct(turn, act, WORDS.night.commuted);
    else if (act.effect !== 'kill' && has(turn, act.target, 'ascetic'))
      act.failure = { how: 'turned-away', why: WORDS.night.ascetic };
  }
}

/** Step 3. An order is looked at again only when one that bears on it is decided, so the work follows their number. */
export function decideHindrances(turn: Turn, acts: readonly Act[]): Hindrances {
  const undecided = new Set(HINDRANCES.flatMap((effect) => working(acts, effect)));
  const givenBy = groupedBy(undecided, ({ by }) => by);
  const aimedAt = groupedBy(undecided, ({ target }) => target);
  const found: Hindrances = { all: new Set(), blockerOf: new Map(), stopperOf: new Map() };
  const open = { blocks: new Map<SeatId, number>(), stops: new Map<SeatId, number>() };
  const count = ({ effect, target }: Act, by: number): number => {
    const counts = effect === 'stop' ? open.stops : open.blocks;
    counts.set(target, (counts.get(target) ?? 0) + by);
    return counts.get(target) ?? 0;
  };
  for (const act of undecided) count(act, 1);
  const queue = [...undecided];

  const settle = (act: Act, works: boolean): void => {
    const { effect, target } = act;
    const firsts = effect === 'stop' ? found.stopperOf : found.blockerOf;
    const isFirst = works && !firsts.has(target);
    undecided.delete(act);
    if (works) found.all.add(act);
    if (isFirst) firsts.set(target, act);
    if (count(act, -1) === 0 || isFirst) queue.push(...((effect === 'stop' ? aimedAt : givenBy).get(target) ?? []));
  };
  const decideQueued = (): void => {
    for (let act = queue.pop(); act; act = queue.pop()) {
      if (!undecided.has(act)) continue;
      const canBeStopped = act.effect !== 'stop';
      if (found.blockerOf.has(act.by) || (canBeStopped && found.stopperOf.has(act.target))) settle(act, false);
      else if (!open.blocks.get(act.by) && !(canBeStopped && open.stops.get(act.target))) settle(act, true);
    }
  };

  decideQueued();
  for (const effect of HINDRANCES) {
    for (const act of working([...undecided], effect)) {
      explainAct(turn, act, WORDS.night.stalled);
      settle(act, true);
    }
    decideQueued();
  }
  return found;
}

/** Step 4. An order that is both blocked and turned away counts as blocked. */
export function hinder(turn: Turn, acts: readonly Act[], { all, blockerOf, stopperOf }: Hindrances): void {
  for (const act of acts) {
    const { by, target, effect, isStrong, failure } = act;
    if (!all.has(act) && !isStrong && effect !== 'commute' && failure?.how !== 'blocked') {
      const blocker = blockerOf.get(by);
      const passesStops = effect === 'stop' || (effect === 'kill' && has(turn, target, 'macho'));
      const stopper = passesStops ? undefined : stopperOf.get(target);
      if (blocker)
        act.failure = {
          how: 'blocked',
          why: WORDS.night[blocker.effect === 'jail' ? 'jail' : 'block'],
          cause: blocker.by,
        };
      else if (stopper) act.failure ??= { how: 'turned-away', why: WORDS.night.stop, cause: stopper.by };
    }
    if (act.failure) {
      noteHindrance(turn, act);
      explainAct(turn, act, act.failure.why, act.failure.cause);
    } else if (effect === 'frame') explainAct(turn, act, WORDS.night.framed);
  }
}
