import type { Move } from '../../protocol/declaration.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { wagonsOf } from '../../protocol/tally.ts';
import { tradeOf } from './book-knowledge.ts';
import { publicSuspicion, suspicionOf } from './judging.ts';
import { slotsOf } from './random.ts';
import { bestOf } from './seeded.ts';
import type { Suspicion } from './suspicion.ts';
import { chanceOf, guard, targetFor } from './tactics.ts';
import type { Intent } from './types.ts';
import { alliesOf, deadlyCount, findingsOf, isGuilty, ownJob, type View, whim } from './view.ts';

const CHANCE_OF_A_BLUFF = 0.06;
const STRANGERS_ABROAD = 2.5;

/** The orders that a thinking bot would have standing now. */
export function ordersToGive(view: View): Intent[] {
  const { memory, hand } = view;
  const slots = slotsOf(hand.moves);
  if (slots.length === 0 || !memory.mayAct(hand.seat)) return [];
  const suspicion = isGuilty(view) ? publicSuspicion(memory) : suspicionOf(view);
  const orders: Intent[] = [];
  for (const rivals of slots) {
    if (rivals.some((move) => isSidesKill(view, move)) && staysHome(view)) continue;
    const order = firstOrder(view, suspicion, byPreference(view, rivals), orders);
    if (order) orders.push(order);
  }
  return orders;
}

export function isSidesKill(view: View, { act, slot }: Pick<Move, 'act' | 'slot'>): boolean {
  return isGuilty(view) && view.memory.roles.purposeOf(act) === 'attack' && (slot === undefined || slot === 'kill');
}

/** A kill asks for all that can go with it, and those come last. Other orders are taken in no set order. */
function byPreference(view: View, rivals: readonly Move[]): readonly Move[] {
  if (rivals.length === 1 || rivals.some((move) => isSidesKill(view, move))) return rivals.slice(-1);
  const random = whim(view, 'order');
  return rivals.toSorted((a, b) => random(rivals.indexOf(a)) - random(rivals.indexOf(b)));
}

function firstOrder(view: View, suspicion: Suspicion, moves: readonly Move[], given: readonly Intent[]): Intent | null {
  const { memory } = view;
  for (const move of moves) {
    const taken = move.slot === undefined ? [] : given.map(({ target }) => target);
    const targets = safeTargets(view, suspicion, move).filter((seat) => !taken.includes(seat));
    const target = targetFor({ view, suspicion, targets, move });
    if (target === undefined) continue;
    const isSpecial = tradeOf(memory.claimedBy(target)) !== undefined;
    const why = isSpecial ? 'claimed' : suspicion.of(target) < -0.5 ? 'vouched-for' : 'hunch';
    return { act: move.act, target, reason: { why } };
  }
  return null;
}

/** A protection declared in the thread by someone who has none to give, to scare the robots off or to keep up a cover. */
export function bluffToPost(view: View): Intent | null {
  const { memory, hand } = view;
  const move = memory.table.moves.find(({ act }) => act === 'protect');
  if (!move || tradeOf(ownJob(view)) === 'protector' || !memory.census.livingJob('protector')) return null;
  if (memory.declared.some(({ seat }) => seat === hand.seat)) return null;
  const posing = tradeOf(memory.claimedBy(hand.seat)) === 'protector';
  if (!posing && whim(view, 'bluff')(0) >= CHANCE_OF_A_BLUFF) return null;
  const suspicion = suspicionOf(view);
  const target = guard({ view, suspicion, targets: memory.living.filter((seat) => seat !== hand.seat), move });
  return target === undefined ? null : { act: move.act, target, reason: { why: 'hunch' } };
}

/** Nobody calls on an Itchy Trigger Finger, or wastes an order on whoever is about to be voted out. */
function safeTargets(view: View, suspicion: Suspicion, { excludesSelf, atOnce }: Move): SeatId[] {
  const { memory, hand } = view;
  const doomed = atOnce ? undefined : wagonsOf(deadlyCount(memory)?.votes ?? [])[0]?.choice;
  const legal = memory.living.filter((seat) => !excludesSelf || seat !== hand.seat);
  return legal.filter((seat) => seat !== doomed && chanceOf({ view, suspicion }, seat, 'gunman') < 0.4);
}

/** Every visit can be seen or shot, and one is enough to kill. So a team sends one member, and a crowd thins out. */
function staysHome(view: View): boolean {
  const { memory, hand, people = [] } = view;
  const { census, roles } = memory;
  if (!roles.areComposed && !census.livingJob('watcher') && !census.livingJob('gunman')) return false;
  const allies = alliesOf(view);
  const team = allies.filter((seat) => memory.isAlive(seat) && !people.includes(seat));
  const random = whim(view, 'errand', Math.min(...allies));
  if (roles.areComposed) return bestOf(team, (seat) => fitnessToKill(view, seat) + random(seat)) !== hand.seat;
  if (team.length > 1) return bestOf(team, random) !== hand.seat;
  return whim(view, 'errand')(0) * census.guilty > STRANGERS_ABROAD;
}

/** Whoever can make the kill strong or unseen carries it, or else whoever has nothing better to do. */
function fitnessToKill(view: View, seat: SeatId): number {
  const { hand } = view;
  const abilities = view.memory.roles.abilitiesOf(
    seat === hand.seat ? hand.role : (findingsOf(view).jobs.get(seat) ?? null),
  );
  if (abilities.includes('strongman') || abilities.includes('ninja')) return 1;
  return abilities.some((id) => tradeOf(id)) ? -1 : 0;
}
