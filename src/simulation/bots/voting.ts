import type { RunningCount } from '../../protocol/ballot.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { wagonsOf } from '../../protocol/tally.ts';
import { bestOf } from './seeded.ts';
import { type Suspicion, suspicionOf } from './suspicion.ts';
import type { Intent, Reason, Why } from './types.ts';
import { alliesOf, deadlyCount, isEndgame, isGuilty, pressureOf, tradeOf, type View, whim } from './view.ts';

/** In log odds, like the evidence that they are weighed against. `wagon` is for a vote from every living player. */
const PULL = { whim: 0.8, wagon: 2.4, standing: 0.3, partners: 0.1, partnersAllIn: 1.4, saveOwnNeck: 1.2 };
const ON_A_PARTNER = { alone: 0.2, inDoubt: -0.5, sunk: 2 };
/** So that two bots cannot chase each other's votes for ever. */
const MOST_VOTES_A_PHASE = 4;
const PROOFS: readonly Why[] = ['known', 'reported', 'contested-claim', 'false-claim', 'false-result'];

type Worth = (seat: SeatId) => number;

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
  const scheme = isGuilty(view) ? schemeOf(view, count, on) : () => 0;
  const random = whim(view, 'vote');

  const target = bestOf(
    others.filter((seat) => !view.spared?.includes(seat) || PROOFS.includes(suspicion.reason(seat).why)),
    (seat) =>
      suspicion.of(seat) +
      scheme(seat) +
      PULL.whim * random(seat) +
      (PULL.wagon * on(seat)) / memory.living.length +
      (seat === standing ? PULL.standing : 0) +
      (isCornered && on(seat) === front ? PULL.saveOwnNeck : 0),
  );
  if (target === undefined || target === standing) return null;
  const evidence = suspicion.reason(target);
  const crowd: Reason = { why: isCornered ? 'survival' : 'wagon' };
  return { act: count.ballot.id, target, reason: evidence.why === 'hunch' && on(target) > 0 ? crowd : evidence };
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
  const { memory, hand } = view;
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
      (seat === doomed ? -PULL.wagon : 0) +
      (isWorthShielding(seat) ? 3 : 0) +
      (friends.includes(seat) ? 2 : 0) +
      PULL.whim * random(seat) +
      (seat === standing ? PULL.whim : 0) +
      (PULL.wagon * (pressure[seat] ?? 0)) / memory.living.length,
  );
  if (target === undefined || target === standing) return null;
  return { act: ballot.id, target, reason: suspicion.reason(target, -1) };
}
