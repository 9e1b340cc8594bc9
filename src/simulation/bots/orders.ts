import type { Candidate } from '../../protocol/ballot.ts';
import type { Move } from '../../protocol/declaration.ts';
import type { Purpose } from '../../protocol/rulebook.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { wagonsOf } from '../../protocol/tally.ts';
import type { Trade } from './book-knowledge.ts';
import { bestOf } from './seeded.ts';
import { publicSuspicion, type Suspicion, suspicionOf } from './suspicion.ts';
import type { Intent } from './types.ts';
import { alliesOf, deadlyCount, isGuilty, knownGuilt, livingRoleOf, tradeOf, type View, whim } from './view.ts';

const CHANCE = { bluff: 0.06, callTheBluff: 0.25 };

const STRANGERS_ABROAD = 2.5;

type Scene = { view: View; suspicion: Suspicion; targets: SeatId[] };

/** The orders that a smart bot would have standing now. */
export function ordersToGive(view: View): Intent[] {
  const moves = view.hand.moves.filter(({ kind }) => kind === 'order');
  if (moves.length === 0) return [];
  const suspicion = isGuilty(view) ? publicSuspicion(view.memory) : suspicionOf(view);
  return moves.flatMap((move): Intent[] => {
    const purpose = view.memory.purposeOf(move.act);
    const target = ((purpose && TACTICS[purpose]) ?? investigate)({
      view,
      suspicion,
      targets: safeTargets(view, suspicion, move),
    });
    if (target === undefined) return [];
    const isSpecial = tradeOf(view.memory.claimedBy(target)) !== undefined;
    const why = isSpecial ? 'claimed' : suspicion.of(target) < -0.5 ? 'vouched-for' : 'hunch';
    return [{ act: move.act, target, reason: { why } }];
  });
}

/** A protection declared in the thread by someone who has none to give, to scare the robots off or to keep up a cover. */
export function bluffToPost(view: View): Intent | null {
  const { memory, hand } = view;
  const move = memory.table.moves.find(({ act }) => act === 'protect');
  if (!move || tradeOf(hand.role) === 'protector' || !livingRoleOf(memory, 'protector')) return null;
  if (memory.declared.some(({ seat }) => seat === hand.seat)) return null;
  const posing = tradeOf(memory.claimedBy(hand.seat)) === 'protector';
  if (!posing && whim(view, 'bluff')(0) >= CHANCE.bluff) return null;
  const suspicion = suspicionOf(view);
  const target = guard({ view, suspicion, targets: memory.living.filter((seat) => seat !== hand.seat) });
  return target === undefined ? null : { act: move.act, target, reason: { why: 'hunch' } };
}

/** Nobody calls on an Itchy Trigger Finger, or wastes an order on whoever is about to be voted out. */
function safeTargets(view: View, suspicion: Suspicion, { excludesSelf }: Move): SeatId[] {
  const { memory, hand } = view;
  const doomed = wagonsOf(deadlyCount(memory)?.votes ?? [])[0]?.choice;
  const legal = memory.living.filter((seat) => !excludesSelf || seat !== hand.seat);
  return legal.filter((seat) => seat !== doomed && chanceOf({ view, suspicion }, seat, 'gunman') < 0.4);
}

function chanceOf({ view, suspicion }: Omit<Scene, 'targets'>, seat: SeatId, trade: Trade): number {
  const learned = view.hand.learned.find(({ about, is }) => about === seat && is !== null && is !== 'not-mafia');
  if (learned) return Number(tradeOf(learned.is) === trade);
  const credit = suspicion.credits.get(seat);
  return credit && tradeOf(credit.role) === trade ? credit.belief : 0;
}

/** How badly the guilty want a seat dead: power roles first, then those whom nobody will ever vote out. */
function prizeOf(scene: Scene, seat: SeatId): number {
  const powers =
    3 * chanceOf(scene, seat, 'investigator') +
    2.5 * chanceOf(scene, seat, 'protector') +
    1.5 * chanceOf(scene, seat, 'watcher');
  return powers - 0.6 * Math.max(-2, Math.min(3, scene.suspicion.of(seat)));
}

function holdsOffice({ memory }: View, seat: SeatId): boolean {
  return Object.values(memory.table.offices).includes(seat);
}

/** The claimed investigator, whom any living protector is likely to be guarding. */
function baitOf(scene: Scene): SeatId | undefined {
  const { view, suspicion, targets } = scene;
  if (!livingRoleOf(view.memory, 'protector')) return undefined;
  const allies = alliesOf(view);
  return targets.find((seat) => {
    const credit = suspicion.credits.get(seat);
    const isBelieved = credit !== undefined && credit.belief > 0.6 && tradeOf(credit.role) === 'investigator';
    return isBelieved && !allies.includes(seat) && !holdsOffice(view, seat);
  });
}

/**
 * Strangers who scatter their votes keep walking into the Itchy Trigger Finger, so they settle on someone whom all can
 * pick out: the favourite for office. If that is a robot, so much the better, since they all meet.
 */
function favouriteOf({ memory }: View): Candidate | undefined {
  return wagonsOf(memory.table.counts.find(({ ballot }) => !ballot.eliminates)?.votes ?? [])[0]?.choice;
}

/** Every visit can be seen or shot, and one vote is enough to kill. So a team sends one member, and a crowd thins out. */
function staysHome(view: View, allies: readonly SeatId[]): boolean {
  const { memory, hand } = view;
  if (!livingRoleOf(memory, 'watcher') && !livingRoleOf(memory, 'gunman')) return false;
  const team = allies.filter((seat) => memory.isAlive(seat));
  if (team.length > 1) return bestOf(team, whim(view, 'errand', Math.min(...allies))) !== hand.seat;
  return whim(view, 'errand')(0) * memory.guiltyLeft() > STRANGERS_ABROAD;
}

function attack(scene: Scene): SeatId | undefined {
  const { view, targets } = scene;
  const allies = alliesOf(view);
  if (staysHome(view, allies)) return undefined;
  const known = knownGuilt(view);
  const rallyingPoint = view.memory.guiltyAreTeam ? undefined : favouriteOf(view);
  const random = whim(view, 'attack', Math.min(...allies));
  const bait = random(-1) < CHANCE.callTheBluff ? undefined : baitOf(scene);
  const isShielded = (seat: SeatId): boolean =>
    seat === bait || view.memory.declared.some(({ act, target }) => act === 'protect' && target === seat);
  return bestOf(
    targets.filter((seat) => !allies.includes(seat) && !holdsOffice(view, seat) && !view.spared?.includes(seat)),
    (seat) =>
      (isShielded(seat) ? -1 : prizeOf(scene, seat)) +
      (seat === rallyingPoint ? 2.5 : 0) +
      (known.has(seat) ? 0.5 : 0) +
      random(seat),
  );
}

function guard(scene: Scene): SeatId | undefined {
  const { view, targets } = scene;
  const { seat: self } = view.hand;
  const random = whim(view, 'guard');
  const ownRisk = view.memory.claimedBy(self) === null ? 0.6 : 3;
  return bestOf(
    targets.filter((seat) => !holdsOffice(view, seat)),
    (seat) => (seat === self ? ownRisk : prizeOf(scene, seat)) + random(seat),
  );
}

function investigate({ view, suspicion, targets }: Scene): SeatId | undefined {
  const known = knownGuilt(view);
  const random = whim(view, 'investigate');
  return bestOf(
    targets.filter((seat) => !known.has(seat)),
    (seat) => Math.min(suspicion.of(seat), 1.5) + random(seat),
  );
}

/** Most visitors are robots, so a stalk is laid only where a protector is expected. Other orders go to a suspect. */
const TACTICS: Partial<Record<Purpose, (scene: Scene) => SeatId | undefined>> = {
  attack,
  guard,
  investigate,
  ambush: baitOf,
};
