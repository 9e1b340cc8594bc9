import type { Vote } from '../protocol/ballot.ts';
import type { CommandOf } from '../protocol/command.ts';
import type { SeatId } from '../protocol/setup.ts';
import { setPublicVote, settleOnMajority } from './ballots.ts';
import { isAlive } from './state.ts';
import type { Turn } from './turn.ts';

/** Puts back what stood before some posts were counted. Whatever names a player who has died since stays void. */
export function takeBack(
  turn: Turn,
  { votes, secretVotes, orders, action, text, reason }: CommandOf<'take-back'>,
): void {
  const lives = (seat: SeatId): boolean => isAlive(turn.state, seat);
  const ifStanding = (vote: Vote | null): Vote | null =>
    vote?.choice === 'nobody' || (vote && lives(vote.choice)) ? vote : null;
  turn.announce({ type: 'host-acted', action, text, reason });
  if (turn.state.decided) turn.record({ type: 'phase-undecided' });
  for (const { ballot, voter, vote } of votes.filter(({ voter }) => lives(voter))) {
    const standing = ifStanding(vote);
    setPublicVote(turn, ballot, voter, standing, standing?.post ?? null);
  }
  for (const secret of secretVotes.filter(({ voter }) => lives(voter))) {
    const vote = ifStanding(secret.vote);
    turn.record({ type: 'secret-vote-cast', secret: { ...secret, vote } });
    turn.tell(secret.voter, { type: 'standing', act: secret.ballot, choice: vote?.choice ?? null });
  }
  for (const order of orders.filter(({ by }) => lives(by))) {
    const target = order.target !== null && lives(order.target) ? order.target : null;
    turn.record({ type: 'order-given', order: { ...order, target } });
    turn.tell(order.by, { type: 'standing', act: order.act, choice: target });
  }
  settleOnMajority(turn);
}
