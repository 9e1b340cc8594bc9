import { claimsToMake } from './bots/claiming.ts';
import { bluffToPost, ordersToGive } from './bots/orders.ts';
import { randomOrders, randomVotes } from './bots/random.ts';
import { mix, seededRandom } from './bots/seeded.ts';
import { HUMAN, SMART } from './bots/styles.ts';
import { toneOf } from './bots/tone.ts';
import { deadlyCount, isGuilty, isOnTheBlock, type View, whim } from './bots/view.ts';
import { votesToCast } from './bots/voting.ts';
import type { Match } from './match.ts';

export const BOT_KINDS = ['smart', 'human', 'random'] as const;
export type BotKind = (typeof BOT_KINDS)[number];

/** The bots that play the town and the harmless sides, and those that play a threat. */
export type Bots = readonly [BotKind, BotKind];

/** All post once. As on a forum, not everyone is back for the later turns to answer a late claim. */
const TURNS_A_DAY = 3;
const ATTENDANCE = 1 / 3;
const CALLS_AT_DEADLINE = 2;

/** Has bots play a match to its end. */
export function playOut(match: Match, bots: Bots): Match {
  const kindOf = (view: View): BotKind => bots[isGuilty(view) ? 1 : 0];
  const randoms = match.views.filter((view) => kindOf(view) === 'random');
  const thinkers = match.views.filter((view) => kindOf(view) !== 'random');
  for (const view of thinkers) view.style = kindOf(view) === 'human' ? HUMAN : SMART;

  match.memory.weighs = thinkers.length > 0;

  while (!match.isOver) playPhase(match, randoms, thinkers);
  return match;
}

function playPhase(match: Match, randoms: readonly View[], thinkers: readonly View[]): void {
  const { memory } = match;
  const actsAtOnce = ({ hand }: View): boolean => hand.moves.some(({ atOnce }) => atOnce);
  for (const view of randoms) if (view.hand.moves.length > 0) match.declare(view, 'pm', randomOrders(view));
  for (const view of thinkers) if (actsAtOnce(view)) match.declare(view, 'pm', ordersToGive(view));

  if (memory.table.counts.length > 0) {
    const votes = randoms[0] ? randomVotes(randoms[0]) : [];
    for (const view of randoms) if (memory.isAlive(view.hand.seat)) match.declare(view, 'thread', votes);
    if (thinkers.length > 0) debate(match, thinkers);
  }
  for (const view of thinkers) if (match.isOpen && !actsAtOnce(view)) match.declare(view, 'pm', ordersToGive(view));
  match.closePhase();
}

function debate(match: Match, thinkers: readonly View[]): void {
  const { memory } = match;
  const random = seededRandom(mix(match.seed, match.state.phase.number), 'speaking order');
  const speakers = thinkers.filter(({ hand }) => memory.isAlive(hand.seat));
  speakers.sort((a, b) => random(a.hand.seat) - random(b.hand.seat));
  for (const view of speakers) if (view.style.talk) memory.hearTone(view.hand.seat, toneOf(view, view.style.talk));
  const { majorityDecides, majorityEnds } = deadlyCount(memory)?.ballot ?? {};

  for (let turn = 0; turn < TURNS_A_DAY + (majorityDecides ? CALLS_AT_DEADLINE : 0); turn++) {
    const isDeadline = turn >= TURNS_A_DAY;
    for (const view of speakers) {
      if (!match.isOpen) return;
      if (turn > 0 && !isDeadline && whim(view, 'look in')(turn) >= ATTENDANCE) continue;
      claim(view);
      const votes = votesToCast(view, isDeadline);
      const bluff = bluffToPost(view);
      match.declare(view, 'thread', bluff ? [...votes, bluff] : votes);
      // It is the custom to hear a claim before casting the vote that ends the day.
      const accused = majorityEnds && speakers.find(({ hand }) => hand.seat === votes[0]?.target);
      if (accused && match.isOpen && isOnTheBlock(memory, accused.hand.seat)) claim(accused);
    }
  }
}

function claim(view: View): void {
  for (const said of claimsToMake(view)) view.memory.hearClaim(said);
}
