import type { RunningCount } from '../../protocol/ballot.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { wagonsOf } from '../../protocol/tally.ts';
import { bestOf } from './luck.ts';
import { type Suspicion, suspicionOf } from './suspicion.ts';
import type { Intent, Reason } from './types.ts';
import {
  alliesOf,
  deadlyCount,
  isEndgame,
  isGuilty,
  knownGuilt,
  pressureOf,
  tradeOf,
  type View,
  whim,
} from './view.ts';

/** In log odds, like the evidence that they are weighed against. `wagon` is for a vote from every living player. */
const PULL = { whim: 0.8, wagon: 2.4, standing: 0.3, partnersVote: 0.35, sparePartner: 3.5, saveOwnNeck: 1.2 };
/** So that two bots cannot chase each other's votes for ever. */
const MOST_VOTES_A_PHASE = 4;

/** The votes that a smart bot would cast or change now. */
export function votesToCast(view: View): Intent[] {
  const { counts } = view.memory.table;
  if (counts.length === 0) return [];
  const suspicion = suspicionOf(view);
  return counts.flatMap(
    (count) => (count.ballot.eliminates ? voteOut(view, count, suspicion) : elect(view, count, suspicion)) ?? [],
  );
}

function voteOut(view: View, count: RunningCount, suspicion: Suspicion): Intent | null {
  const { memory, hand } = view;
  if (memory.voters.filter((voter) => voter === hand.seat).length >= MOST_VOTES_A_PHASE) return null;
  const standing = count.votes.find(({ voter }) => voter === hand.seat)?.choice;
  const pressure = pressureOf(memory, count, hand.seat);
  const on = (seat: SeatId): number => pressure[seat] ?? 0;
  const others = memory.living.filter((seat) => seat !== hand.seat);
  const front = Math.max(...others.map(on));
  const isCornered = on(hand.seat) >= Math.max(2, front);
  const scheme = isGuilty(view) ? schemeOf(view, count, suspicion, on) : () => 0;
  const luck = whim(view, 'vote');

  const target = bestOf(
    others,
    (seat) =>
      suspicion.of(seat) +
      scheme(seat) +
      PULL.whim * luck(seat) +
      (PULL.wagon * on(seat)) / memory.living.length +
      (seat === standing ? PULL.standing : 0) +
      (isCornered && on(seat) === front ? PULL.saveOwnNeck : 0),
  );
  if (target === undefined || target === standing) return null;
  const evidence = suspicion.reason(target);
  const crowd: Reason = { why: isCornered ? 'survival' : 'wagon' };
  return { act: count.ballot.id, target, reason: evidence.why === 'hunch' && on(target) > 0 ? crowd : evidence };
}

/** The guilty vote together, like any wagon on an innocent, and abandon a partner only when the case is hopeless and the game is not at stake. */
function schemeOf(
  view: View,
  { votes }: RunningCount,
  suspicion: Suspicion,
  on: (seat: SeatId) => number,
): (seat: SeatId) => number {
  const { memory, hand } = view;
  const allies = alliesOf(view);
  const known = knownGuilt(view);
  const allIn = isEndgame(memory);
  return (seat) => {
    if (allies.includes(seat)) {
      if (allIn) return -100;
      return on(seat) * 2 >= memory.living.length ? 0 : -PULL.sparePartner;
    }
    // Among strangers, whoever the evidence points to may well be a friend.
    const isStranger = !memory.guiltyAreTeam && !known.has(seat) && !suspicion.credits.has(seat);
    if (isStranger && suspicion.of(seat) > 1 && on(seat) * 2 < memory.living.length) return -2 * suspicion.of(seat);
    const backing = votes.filter(
      ({ voter, choice }) => choice === seat && voter !== hand.seat && allies.includes(voter),
    ).length;
    return (PULL.wagon * on(seat)) / memory.living.length + backing * PULL.partnersVote * (allIn ? 4 : 1);
  };
}

/** An office shields its holder, so the innocent give it to whoever they can least afford to lose. */
function elect(view: View, count: RunningCount, suspicion: Suspicion): Intent | null {
  const { memory, hand } = view;
  const { ballot, votes } = count;
  const standing = votes.find(({ voter }) => voter === hand.seat)?.choice;
  const pressure = pressureOf(memory, count, hand.seat);
  const friends = isGuilty(view) ? alliesOf(view) : [];
  const doomed = wagonsOf(deadlyCount(memory)?.votes ?? [])[0]?.choice;
  const luck = whim(view, 'elect');
  const isWorthShielding = (seat: SeatId): boolean => {
    const credit = suspicion.credits.get(seat);
    return credit !== undefined && credit.belief > 0.6 && tradeOf(credit.role) === 'investigator';
  };
  const target = bestOf(
    memory.living.filter((seat) => seat !== hand.seat && !ballot.nullFor.includes(seat)),
    (seat) =>
      -Math.max(suspicion.of(seat), -3) +
      (seat === doomed ? -PULL.wagon : 0) +
      (isWorthShielding(seat) ? 3 : 0) +
      (friends.includes(seat) ? 2 : 0) +
      PULL.whim * luck(seat) +
      (seat === standing ? PULL.whim : 0) +
      (PULL.wagon * (pressure[seat] ?? 0)) / memory.living.length,
  );
  if (target === undefined || target === standing) return null;
  return { act: ballot.id, target, reason: suspicion.reason(target, -1) };
}
