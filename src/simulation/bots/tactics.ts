import type { Candidate } from '../../protocol/ballot.ts';
import type { Move } from '../../protocol/declaration.ts';
import type { Purpose } from '../../protocol/rulebook.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { wagonsOf } from '../../protocol/tally.ts';
import { type Trade, tradeOf } from './book-knowledge.ts';
import { bestOf } from './seeded.ts';
import { SMART } from './styles.ts';
import type { Suspicion } from './suspicion.ts';
import { alliesOf, findingsOf, isEndgame, isGuilty, knownGuilt, type View, whim } from './view.ts';

const CHANCE = { callTheBluff: 0.25, shootOnAGuess: 0.5, commute: 0.5 };
/** In log odds: a suspect whom a Vigilante shoots whatever the state of the game. */
const WORTH_A_SHOT = 1.5;
const HINTED_ROLE = 2.5;

export type Scene = { view: View; suspicion: Suspicion; targets: SeatId[]; move: Move };

/** Whom to name in an order. None, if it is better not given. */
export function targetFor(scene: Scene): SeatId | undefined {
  const { view, move } = scene;
  const tactics = isGuilty(view) ? FOR_THE_GUILTY : FOR_THE_INNOCENT;
  return tactics[view.memory.roles.purposeOf(move.act) ?? 'investigate'](scene);
}

export function chanceOf({ view, suspicion }: Pick<Scene, 'view' | 'suspicion'>, seat: SeatId, trade: Trade): number {
  const job = findingsOf(view).jobs.get(seat);
  if (job) return Number(tradeOf(job) === trade);
  const credit = suspicion.credits.get(seat);
  return credit && tradeOf(credit.role) === trade ? credit.belief : 0;
}

/** The target that is worth most, once a whim has had its say. */
function choose({ view, targets, move }: Scene, worth: (seat: SeatId) => number, whose?: SeatId): SeatId | undefined {
  const random = whim(view, move.act, whose);
  return bestOf(targets, (seat) => worth(seat) + (view.style.gut / SMART.gut) * random(seat));
}

function among(scene: Scene, isFit: (seat: SeatId) => boolean): Scene {
  return { ...scene, targets: scene.targets.filter(isFit) };
}

function outsiders(scene: Scene): Scene {
  const allies = alliesOf(scene.view);
  return among(scene, (seat) => !allies.includes(seat));
}

/** How badly the guilty want a seat dead: power roles first, then those whom nobody will ever vote out. */
function prizeOf(scene: Scene, seat: SeatId): number {
  const powers =
    3 * chanceOf(scene, seat, 'investigator') +
    2.5 * chanceOf(scene, seat, 'protector') +
    1.5 * (chanceOf(scene, seat, 'watcher') + chanceOf(scene, seat, 'reserve'));
  const hint = isGuilty(scene.view) && scene.view.memory.tones[seat]?.hintsAtRole ? HINTED_ROLE : 0;
  return Math.max(powers, hint) - 0.6 * Math.max(-2, Math.min(3, scene.suspicion.of(seat)));
}

function holdsOffice({ memory }: View, seat: SeatId): boolean {
  return Object.values(memory.table.offices).includes(seat);
}

/** The claimed investigator, whom any living protector is likely to be guarding. */
function baitOf(scene: Scene): SeatId | undefined {
  const { view, suspicion } = scene;
  if (!view.memory.census.livingJob('protector')) return undefined;
  return outsiders(scene).targets.find((seat) => {
    const credit = suspicion.credits.get(seat);
    const isBelieved = credit !== undefined && credit.belief > 0.6 && tradeOf(credit.role) === 'investigator';
    return isBelieved && !holdsOffice(view, seat);
  });
}

/**
 * Strangers who scatter their votes keep walking into the Itchy Trigger Finger, so they settle on someone whom all can
 * pick out: the favourite for office. If that is a robot, so much the better, since they all meet.
 */
function favouriteOf({ memory }: View): Candidate | undefined {
  return wagonsOf(memory.table.counts.find(({ ballot }) => !ballot.eliminates)?.votes ?? [])[0]?.choice;
}

function attack(scene: Scene): SeatId | undefined {
  const { view } = scene;
  const known = knownGuilt(view);
  const rallyingPoint = view.memory.guiltyAreTeam ? undefined : favouriteOf(view);
  const first = Math.min(...alliesOf(view));
  const bait = whim(view, 'attack', first)(0) < CHANCE.callTheBluff ? undefined : baitOf(scene);
  const isShielded = (seat: SeatId): boolean =>
    seat === bait || view.memory.declared.some(({ act, target }) => act === 'protect' && target === seat);
  return choose(
    among(outsiders(scene), (seat) => !holdsOffice(view, seat) && !view.spared?.includes(seat)),
    (seat) =>
      (isShielded(seat) ? -1 : prizeOf(scene, seat)) + (seat === rallyingPoint ? 2.5 : 0) + (known.has(seat) ? 0.5 : 0),
    first,
  );
}

/** A guess is not worth the game, unless the shooter has just been voted out and has no other use. */
function shoot(scene: Scene): SeatId | undefined {
  const { view, suspicion, move } = scene;
  const { memory, hand } = view;
  const target = suspect(among(scene, (seat) => !view.spared?.includes(seat)));
  if (target === undefined || suspicion.of(target) >= WORTH_A_SHOT || !memory.isAlive(hand.seat)) return target;
  const isTooSoon = memory.round < (move.atOnce ? 2 : 1);
  return isTooSoon || isEndgame(memory) || whim(view, 'shoot')(0) >= CHANCE.shootOnAGuess ? undefined : target;
}

function suspect(scene: Scene): SeatId | undefined {
  return choose(outsiders(scene), (seat) => scene.suspicion.of(seat));
}

function trusted(scene: Scene): SeatId | undefined {
  return choose(scene, (seat) => -scene.suspicion.of(seat));
}

function prize(scene: Scene): SeatId | undefined {
  return choose(outsiders(scene), (seat) => prizeOf(scene, seat));
}

export function guard(scene: Scene): SeatId | undefined {
  const { view } = scene;
  const { seat: self } = view.hand;
  const ownRisk = view.memory.claimedBy(self) === null ? 0.6 : 3;
  return choose(
    among(scene, (seat) => !holdsOffice(view, seat)),
    (seat) => (seat === self ? ownRisk : prizeOf(scene, seat)),
  );
}

function guardPartner(scene: Scene): SeatId | undefined {
  const allies = alliesOf(scene.view);
  return suspicious(among(scene, (seat) => allies.includes(seat)));
}

function suspicious(scene: Scene): SeatId | undefined {
  return choose(scene, (seat) => Math.min(scene.suspicion.of(seat), 1.5));
}

function investigate(scene: Scene): SeatId | undefined {
  const { hand } = scene.view;
  const known = knownGuilt(scene.view);
  const isChecked = (seat: SeatId): boolean =>
    hand.learned.some(({ about, is, ability }) => about === seat && ability !== undefined && is !== 'no-result');
  return suspicious(among(scene, (seat) => !known.has(seat) && !isChecked(seat)));
}

/** Behind somebody trusted, but not somebody worth killing. A Commuter leaves once it is known, and else on a whim. */
function hide(scene: Scene): SeatId | undefined {
  const { memory, hand } = scene.view;
  if (scene.move.targets !== 0) return trusted(among(scene, (seat) => !tradeOf(memory.claimedBy(seat))));
  return memory.claimedBy(hand.seat) || whim(scene.view, 'commute')(0) < CHANCE.commute ? hand.seat : undefined;
}

type Tactics = Record<Purpose, (scene: Scene) => SeatId | undefined>;

/** Most visitors are robots, so a stalk is laid only where a protector is expected. Framing never helps the town. */
const FOR_THE_INNOCENT: Tactics = {
  attack: shoot,
  investigate,
  guard,
  ambush: baitOf,
  block: suspect,
  follow: suspect,
  hide,
  frame: () => undefined,
  befriend: trusted,
};

const FOR_THE_GUILTY: Tactics = {
  ...FOR_THE_INNOCENT,
  attack,
  guard: guardPartner,
  block: prize,
  follow: prize,
  frame: suspect,
  befriend: prize,
};
