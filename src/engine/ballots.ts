import type { Ballot, Candidate, RunningCount, Vote } from '../protocol/ballot.ts';
import type { Declaration } from '../protocol/declaration.ts';
import type { SeatId } from '../protocol/setup.ts';
import { leadersOf, majorityOf, wagonsOf, withVote } from '../protocol/tally.ts';
import { livingSeats, type State } from './state.ts';
import type { Turn } from './turn.ts';

export type VoteFault = 'unclear' | 'dead' | 'not-bold' | 'needs-unvote';

/** The voter's vote from now on (null when withdrawn), or why the declaration changes nothing. */
export type Judgement = { vote: Vote | null } | { fault: VoteFault };

export type Casting = {
  voter: SeatId;
  post: number | null;
  standing: Vote | undefined;
  isAlive: (seat: SeatId) => boolean;
  /** Where the ballot does not show it. */
  weight?: number | undefined;
};

/** The rule for one declaration on one ballot. */
export function judgeVote(
  ballot: Ballot,
  { choice, bold }: Pick<Declaration, 'choice' | 'bold'>,
  { voter, post, standing, isAlive, weight = 1 }: Casting,
): Judgement {
  if (choice === 'unclear') return { fault: 'unclear' };
  if (typeof choice === 'number' && !isAlive(choice)) return { fault: 'dead' };
  if (ballot.needsBold && !bold) return { fault: 'not-bold' };
  if (choice === 'withdraw') return { vote: null };
  const abstains = choice === 'nobody' && !ballot.nobodyCanWin;
  if (ballot.needsUnvote && !abstains && standing && standing.weight > 0) return { fault: 'needs-unvote' };
  return { vote: { voter, choice, post, weight: abstains ? 0 : weight * weightOf(ballot, voter, choice) } };
}

/** A vote by PM, or one that the host enters, needs neither bold nor an Unvote. */
export function informal(ballot: Ballot): Ballot {
  return { ...ballot, needsBold: false, needsUnvote: false };
}

function weightOf(ballot: Ballot, voter: SeatId, choice: Candidate): number {
  const isNull = choice !== 'nobody' && ((ballot.selfIsNull && choice === voter) || ballot.nullFor.includes(choice));
  if (isNull) return 0;
  return ballot.doubled.includes(voter) ? 2 : 1;
}

export function runningCount(state: State, ballot: string | null): RunningCount | undefined {
  return state.counts.find((count) => count.ballot.id === ballot);
}

/** The votes as they would count now, those by PM included. */
export function trueVotes(state: State, ballot: string): Vote[] {
  return state.secretVotes
    .filter((secret) => secret.ballot === ballot)
    .reduce((votes, { voter, vote }) => withVote(votes, voter, vote), runningCount(state, ballot)?.votes ?? []);
}

export function setPublicVote(turn: Turn, ballot: string, voter: SeatId, vote: Vote | null, post: number | null): void {
  turn.record({ type: 'vote-cast', ballot, voter, vote });
  turn.announce({ type: 'voted', ballot, voter, vote, post });
}

export function dropSecretVote(turn: Turn, ballot: string, voter: SeatId): void {
  turn.record({ type: 'secret-vote-dropped', ballot, voter });
  turn.tell(voter, { type: 'standing', act: ballot, choice: null });
}

/** Only public votes are counted here: an early end must not betray a vote by PM. */
export function settleOnMajority(turn: Turn): void {
  const { state } = turn;
  const reached = ({ ballot, votes }: RunningCount): boolean =>
    ballot.majorityEnds && (wagonsOf(votes)[0]?.total ?? 0) >= majorityOf(livingSeats(state).length);
  if (!state.decided && state.counts.some(reached)) turn.record({ type: 'phase-decided' });
}

export type FinalCount = { votes: Vote[]; elected: Candidate | null; tied: Candidate[] };

/** Publishes a ballot's final count. Unless `elect` says otherwise, most votes wins, and a tie elects nobody. */
export function closeBallot(turn: Turn, id: string, elect?: (votes: Vote[]) => Candidate | null): FinalCount {
  const votes = trueVotes(turn.state, id);
  const leaders = leadersOf(votes);
  const elected = elect ? elect(votes) : leaders.length === 1 ? (leaders[0] ?? null) : null;
  const label = runningCount(turn.state, id)?.ballot.label ?? id;
  turn.announce({ type: 'counted', ballot: id, label, votes, elected });
  return { votes, elected, tied: leaders.length > 1 ? leaders : [] };
}
