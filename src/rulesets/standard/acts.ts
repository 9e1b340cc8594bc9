import { noteVisit } from '../../engine/orders.ts';
import type { Power } from '../../engine/ruleset.ts';
import { isAlive, livingSeats } from '../../engine/state.ts';
import type { Explanation, Turn } from '../../engine/turn.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { type Holding, Spending, usableOf } from './holdings.ts';
import { type Ability, type Effect, type Kind, SIDE_KILL } from './roles/ability.ts';
import { KILLS } from './roles/actions.ts';
import { isLimited } from './roles/modifiers.ts';
import { WORDS } from './wording.ts';

/** One of the night's orders on its way through the steps. An order without a target names its giver. */
export type Act = {
  by: SeatId;
  target: SeatId;
  power: Power;
  /** Absent from the side's kill. */
  ability?: Ability;
  modifiers: readonly string[];
  kind: Kind | undefined;
  effect: Effect | undefined;
  isStrong?: boolean;
  isUnseen?: boolean;
  /** Why it did not work, and whose order was the cause. */
  failure?: { how: 'blocked' | 'turned-away'; why: Explanation; cause?: SeatId };
};

export function groupedBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function working(acts: readonly Act[], effect: Effect): Act[] {
  return acts.filter((act) => act.effect === effect && !act.failure);
}

/** Any order with a target that worked, or was only turned away. */
export function isVisit({ power, failure }: Act): boolean {
  return power.targets !== 0 && failure?.how !== 'blocked';
}

/** The seats that the host has ruled this upon. */
export function ruled(turn: Turn, effect: 'block' | 'protect' | 'kill'): Set<SeatId> {
  return new Set(turn.state.rulings.filter((ruling) => ruling.effect === effect).map(({ seat }) => seat));
}

export function explainAct(
  turn: Turn,
  { by, target, power }: Pick<Act, 'by' | 'target' | 'power'>,
  why: Explanation,
  cause?: SeatId,
): void {
  const order = power.targets === 0 ? power.label : `${power.label}: ${turn.name(target)}`;
  turn.explainBy(by, why, { by: turn.name(by), target: turn.name(target), order, cause: turn.name(cause ?? by) });
}

function sideKill(turn: Turn, spending: Spending, by: SeatId, target: SeatId, power: Power): Act {
  const asks = KILLS.find((kill) => kill.power === power)?.asks ?? [];
  const uses = (id: string): boolean => {
    const [holding] = usableOf(turn, by, id);
    if (!holding || (isLimited(holding) && !asks.includes(id))) return false;
    spending.spend(holding);
    return true;
  };
  return {
    by,
    target,
    power,
    modifiers: [],
    kind: 'killing',
    effect: 'kill',
    isStrong: uses('strongman'),
    isUnseen: uses('ninja'),
  };
}

/** `living` holds `by` at `place`. */
function drawTarget(turn: Turn, living: readonly SeatId[], place: number): SeatId | undefined {
  const by = living[place] ?? 0;
  const others = living.length - 1;
  const face = turn.roll({ purpose: `compulsion:${by}`, sides: others });
  const target = living[face < place ? face : face + 1];
  if (target !== undefined)
    turn.report(turn.words(WORDS.night.compulsion, { by: turn.name(by) }), turn.name(target), `1/${others}`);
  return target;
}

/** Step 1: the orders that stand and those that are drawn, in seat order, with their shots spent. */
export function gatherActs(turn: Turn): Act[] {
  const { state } = turn;
  const powers = new Map(turn.phaseRules().powers.map((power) => [power.act, power]));
  const standing = state.orders.flatMap(({ by, act, target }) => {
    const power = powers.get(act);
    return power && target !== null && isAlive(state, target) ? [{ by, target, power }] : [];
  });
  const ordersOf = groupedBy(standing, ({ by }) => by);
  const living = livingSeats(state);
  const spending = new Spending(turn);
  const acts: Act[] = [];
  for (const [place, by] of living.entries()) {
    const kill = ordersOf.get(by)?.find(({ power }) => power.slot === SIDE_KILL);
    const own = ordersOf.get(by)?.find((order) => order !== kill);
    if (kill) acts.push(sideKill(turn, spending, by, kill.target, kill.power));
    if (kill && !turn.options.multitask) {
      if (own) explainAct(turn, own, WORDS.night.lapsed);
      continue;
    }
    const fits = ({ ability, modifiers }: Holding): boolean =>
      own ? ability.power === own.power : modifiers.includes('compulsive');
    const holding = usableOf(turn, by).find(fits);
    if (!holding?.ability.power) continue;
    const { ability, modifiers } = holding;
    const { power } = holding.ability;
    const target = own?.target ?? (power.targets === 0 ? by : drawTarget(turn, living, place));
    if (target === undefined) continue;
    spending.spend(holding);
    acts.push({ by, target, power, ability, modifiers, kind: ability.kind, effect: ability.effect });
  }
  spending.record();
  for (const act of acts) if (act.power.targets !== 0) noteVisit(turn, act);
  return acts;
}
