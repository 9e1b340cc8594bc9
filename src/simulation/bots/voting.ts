import type { RunningCount } from '../../protocol/ballot.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { majorityOf, wagonsOf } from '../../protocol/tally.ts';
import { tradeOf } from './book-knowledge.ts';
import { suspicionOf } from './judging.ts';
import { bestOf } from './seeded.ts';
import type { Suspicion } from './suspicion.ts';
import type { Intent, Reason, Why } from './types.ts';
import { alliesOf, deadlyCount, isEndgame, isGuilty, pressureOf, type View, whim } from './view.ts';

/** In log odds, like the evidence that they are weighed against. */
const PULL = { standing: 0.3, partners: 0.1, partnersAllIn: 1.4, saveOwnNeck: 1.2, ownWagon: 20 };
/** Where it takes a majority, a wagon pulls harder as the day wears on, and this much harder at the deadline. */
const HASTE_AT_DEADLINE = 6;
const ON_A_PARTNER = { alone: 0.2, inDoubt: -0.5, sunk: 2 };
/** So that two bots cannot chase each other's votes for ever. */
const MOST_VOTES_A_PHASE = 4;
const PROOFS: readonly Why[] = ['known', 'reported', 'contested-claim', 'false-claim', 'false-result'];

type Worth = (seat: SeatId) => number;

/** The votes that a thinking bot would cast or change now. */
export function votesToCast(view: View, isDeadline = false): Intent[] {
  const { counts } = view.memory.table;
  if (counts.length === 0) return [];
  const suspicion = suspicionOf(view);
  const votes: Intent[] = [];
  for (const count of counts) {
    const vote = count.ballot.eliminates ? voteOut(view, count, suspicion, isDeadline) : elect(view, count, suspicion);
    if (vote) votes.push(vote);
  }
  return votes;
}

function voteOut(view: View, count: RunningCount, suspicion: Suspicion, isDeadline: boolean): Intent | null {
  const { memory, hand, style } = view;
  const { living, voters } = memory;
  if (!isDeadline && voters.filter((voter) => voter === hand.seat).length >= MOST_VOTES_A_PHASE) return null;
  const standing = count.votes.find(({ voter }) => voter === hand.seat)?.choice;
  const pressure = pressureOf(memory, count, hand.seat);
  const on = (seat: SeatId): number => pressure[seat] ?? 0;
  const isJester = hand.side === 'jester';
  const candidates = living.filter((seat) => seat !== hand.seat || (isJester && on(seat) > 1));
  const front = candidates.reduce((most, seat) => Math.max(most, on(seat)), 0);
  const isCornered = on(hand.seat) >= Math.max(2, front);
  const scheme = isGuilty(view) ? schemeOf(view, count, on) : () => 0;
  const haste = !count.ballot.majorityDecides ? 1 : isDeadline ? HASTE_AT_DEADLINE : 1 + voters.length / living.length;
  const random = whim(view, 'vote');

  const target = bestOf(
    view.spared?.length ? candidates.filter((seat) => isFairGame(view, suspicion, seat)) : candidates,
    (seat) =>
      (seat === hand.seat ? PULL.ownWagon : suspicion.of(seat) + scheme(seat)) +
      style.gut * random(seat) +
      (haste * style.herd * on(seat)) / living.length +
      (seat === standing ? PULL.standing : 0) +
      (isCornered && on(seat) === front ? PULL.saveOwnNeck : 0),
  );
  if (target === undefined || target === standing) return null;
  if (!isDeadline && waitsForPeople(view, count, target, on(target))) return null;
  const evidence = suspicion.reason(target);
  const crowd: Reason = { why: isCornered ? 'survival' : 'wagon' };
  return { act: count.ballot.id, target, reason: evidence.why === 'hunch' && on(target) > 0 ? crowd : evidence };
}

function isFairGame({ spared }: View, suspicion: Suspicion, seat: SeatId): boolean {
  return !spared?.includes(seat) || PROOFS.includes(suspicion.reason(seat).why);
}

/** Bots leave the vote that would end the day until the people at the table have joined that wagon. */
function waitsForPeople(view: View, { ballot, votes }: RunningCount, target: SeatId, votesOnIt: number): boolean {
  const { memory, hand, people = [] } = view;
  if (!ballot.majorityEnds || people.length === 0) return false;
  const weight = memory.roles.abilitiesOf(hand.role).includes('doublevoter') ? 2 : 1;
  if (votesOnIt + weight < majorityOf(memory.living.length)) return false;
  return !people.every((seat) => votes.some(({ voter, choice }) => voter === seat && choice === target));
}

/**
 * What the guilty add to an honest reading. Their votes are read once one of them is shown, so partners keep their
 * distance, and join in when one is sunk. With the game at stake they vote as one.
 */
function schemeOf(view: View, { votes }: RunningCount, on: Worth): Worth {
  const { memory, hand } = view;
  const allies = alliesOf(view);
  const allIn = isEndgame(memory);
  return (seat) => {
    if (!allies.includes(seat)) {
      const backers = votes.filter(
        ({ voter, choice }) => choice === seat && voter !== hand.seat && allies.includes(voter),
      );
      return backers.length * (allIn ? PULL.partnersAllIn : PULL.partners);
    }
    if (allIn) return Number.MIN_SAFE_INTEGER;
    if (on(seat) === 0) return ON_A_PARTNER.alone;
    return on(seat) * 3 >= memory.living.length ? ON_A_PARTNER.sunk : ON_A_PARTNER.inDoubt;
  };
}

/** An office shields its holder, so the innocent give it to whoever they can least afford to lose. */
function elect(view: View, count: RunningCount, suspicion: Suspicion): Intent | null {
  const { memory, hand, style } = view;
  const { ballot, votes } = count;
  const standing = votes.find(({ voter }) => voter === hand.seat)?.choice;
  const pressure = pressureOf(memory, count, hand.seat);
  const friends = isGuilty(view) ? alliesOf(view) : [];
  const doomed = wagonsOf(deadlyCount(memory)?.votes ?? [])[0]?.choice;
  const random = whim(view, 'elect');
  const isWorthShielding = (seat: SeatId): boolean => {
    const credit = suspicion.credits.get(seat);
    return credit !== undefined && credit.belief > 0.6 && tradeOf(credit.role) === 'investigator';
  };
  const target = bestOf(
    memory.living.filter((seat) => seat !== hand.seat && !ballot.nullFor.includes(seat)),
    (seat) =>
      -Math.max(suspicion.of(seat), -3) +
      (seat === doomed ? -style.herd : 0) +
      (isWorthShielding(seat) ? 3 : 0) +
      (friends.includes(seat) ? 2 : 0) +
      style.gut * random(seat) +
      (seat === standing ? style.gut : 0) +
      (style.herd * (pressure[seat] ?? 0)) / memory.living.length,
  );
  if (target === undefined || target === standing) return null;
  return { act: ballot.id, target, reason: suspicion.reason(target, -1) };
}
