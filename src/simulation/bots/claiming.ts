import type { SeatId } from '../../protocol/setup.ts';
import { givesResults, type Trade, tradeOf } from './book-knowledge.ts';
import { publicSuspicion } from './judging.ts';
import type { Memory } from './memory.ts';
import { bestOf } from './seeded.ts';
import { type Claim, isSame } from './types.ts';
import {
  alliesOf,
  deadlyCount,
  isEndgame,
  isGuilty,
  isOnTheBlock,
  knownGuilt,
  ownJob,
  sightingsOf,
  type View,
  whim,
} from './view.ts';

const CHANCE = { gunmanWarns: 0.15, counterWhenCaught: 0.7, endgameGambit: 0.3, poseAsInvestigator: 0.4 };
const CLEARS_WORTH_A_CLAIM = 3;
/** With a lead of no more than this, the innocent cannot afford to have one of their own shot. */
const TIGHT_GAME = 4;

/** What a thinking bot would claim now and has not yet. */
export function claimsToMake(view: View): Claim[] {
  if (!deadlyCount(view.memory)) return [];
  return isGuilty(view) ? lies(view) : truths(view);
}

/** The role and all that it has found out, less what has been said already. */
export function untold(view: View): Claim[] {
  const { memory, hand } = view;
  const by = hand.seat;
  const all: Claim[] = [{ kind: 'role', by, role: ownJob(view) }];
  for (const [about, guilty] of knownGuilt(view)) {
    if (about !== by && memory.isAlive(about)) all.push({ kind: 'verdict', by, about, guilty });
  }
  for (const { visitor: about, target } of sightingsOf(view)) {
    if (memory.isAlive(about)) all.push({ kind: 'sighting', by, about, target });
  }
  return all.filter((claim, at) => ![...memory.claims, ...all.slice(0, at)].some((said) => isSame(said, claim)));
}

function truths(view: View): Claim[] {
  const { memory, hand } = view;
  const job = ownJob(view);
  const trade = tradeOf(job);
  if (!trade) return [];
  const speaks =
    memory.claimedBy(hand.seat) !== null ||
    isOnTheBlock(memory, hand.seat) ||
    isDisputed(memory, job, trade) ||
    accuserOf(memory, hand.seat) !== undefined ||
    hasNews(view, trade);
  return speaks ? untold(view) : [];
}

/** Partners back each other's claim. Others speak up when the claims leave no room for their own. */
function isDisputed(memory: Memory, job: string, trade: Trade): boolean {
  const claimants = memory.living.filter((seat) => memory.claimedBy(seat) === job).length;
  return claimants > 0 && (trade === 'partner' || claimants >= memory.census.unseen(job));
}

function hasNews(view: View, trade: Trade): boolean {
  const { memory, hand } = view;
  const known = [...knownGuilt(view)].filter(([seat]) => seat !== hand.seat && memory.isAlive(seat));
  const savesFriend = known.some(([seat, guilty]) => !guilty && isOnTheBlock(memory, seat));
  switch (trade) {
    case 'investigator':
    case 'reserve':
      if (known.some(([, guilty]) => guilty) || known.length >= CLEARS_WORTH_A_CLAIM) return true;
      return savesFriend || (known.length > 0 && isEndgame(memory));
    case 'partner':
      return savesFriend || isEndgame(memory);
    case 'watcher':
      return sightingsOf(view).some(
        ({ visitor, target, round }) => memory.murderedIn.get(target) === round && memory.isAlive(visitor),
      );
    case 'gunman':
      return (
        memory.living.length <= 2 * memory.census.guilty + TIGHT_GAME || whim(view, 'warn')(0) < CHANCE.gunmanWarns
      );
    case 'helper':
      // A Miller who waits for the Cop's result is never believed.
      return ownJob(view) === 'miller';
    case 'protector':
      return false;
  }
}

function accuserOf(memory: Memory, seat: SeatId): SeatId | undefined {
  return memory.claims.find(
    (claim) =>
      claim.kind === 'verdict' &&
      claim.about === seat &&
      claim.guilty &&
      memory.isAlive(claim.by) &&
      givesResults(memory.claimedBy(claim.by)),
  )?.by;
}

function lies(view: View): Claim[] {
  const { memory, hand } = view;
  const by = hand.seat;
  const cover = memory.claimedBy(by);
  if (cover !== null) return tradeOf(cover) === 'investigator' ? forgedResults(view) : [];

  const accuser = accuserOf(memory, by);
  const isCornered = isOnTheBlock(memory, by);
  if (accuser === undefined && !isCornered && !isEndgame(memory)) return [];
  const allies = alliesOf(view);
  const free = (trade: Trade): string | undefined => {
    const role = memory.census.livingJob(trade);
    return allies.some((ally) => memory.isAlive(ally) && memory.claimedBy(ally) === role) ? undefined : role;
  };
  const random = whim(view, 'lie');
  const badge = memory.round > 1 || hand.moves.length === 0 ? free('investigator') : undefined;
  if (badge && accuser !== undefined && random(0) < CHANCE.counterWhenCaught) {
    return [
      { kind: 'role', by, role: badge },
      { kind: 'verdict', by, about: accuser, guilty: true },
    ];
  }
  if (badge && isEndgame(memory) && random(1) < CHANCE.endgameGambit) {
    return [{ kind: 'role', by, role: badge }, ...forgedResults(view)];
  }
  if (!isCornered) return [];
  if (badge && random(2) < CHANCE.poseAsInvestigator)
    return [{ kind: 'role', by, role: badge }, ...forgedResults(view)];
  const role = (random(3) < 0.5 ? free('watcher') : undefined) ?? free('protector') ?? free('gunman') ?? free('helper');
  return role ? [{ kind: 'role', by, role }] : [];
}

/** A false investigator clears the innocent, which cannot be disproved, until one wrong lynch would win the game. */
function forgedResults(view: View): Claim[] {
  const { memory, hand } = view;
  const by = hand.seat;
  const told = memory.claims.flatMap((claim) => (claim.kind === 'verdict' && claim.by === by ? [claim] : []));
  const chancesSoFar = memory.round - Number(memory.table.setup?.options.opening !== 'night');
  const framing = told.some(({ about, guilty }) => guilty && memory.isAlive(about));
  const allies = alliesOf(view);
  const suspicion = publicSuspicion(memory);
  const random = whim(view, 'forge');
  const marks = memory.living
    .filter((seat) => !allies.includes(seat) && !told.some(({ about }) => about === seat))
    .filter((seat) => memory.claimedBy(seat) !== memory.claimedBy(by) || memory.claimedBy(by) === null);
  const forged: Claim[] = [];
  for (let count = told.length; count < chancesSoFar; count++) {
    const guilty = isEndgame(memory) && !framing && forged.length === 0;
    const about = bestOf(marks, (seat) => (guilty ? 1 : -1) * suspicion.of(seat) + random(seat));
    if (about === undefined) break;
    marks.splice(marks.indexOf(about), 1);
    forged.push({ kind: 'verdict', by, about, guilty });
  }
  return forged;
}
