import type { Ballot, Candidate, Vote } from '../../protocol/ballot.ts';
import { leadersOf, majorityOf, wagonsOf } from '../../protocol/tally.ts';
import type { CountedVote, Tally, ThreadPlayer } from './types.ts';

/** One ballot as it stands. */
export type Box = { ballot: Ballot; votes: Vote[]; majorityPost: number | null };

export function votesNeeded(players: readonly ThreadPlayer[]): number {
  return majorityOf(players.filter(({ out }) => !out).length);
}

export function hasMajority({ votes }: Box, candidate: Candidate, players: readonly ThreadPlayer[]): boolean {
  const total = votes.reduce((sum, { choice, weight }) => (choice === candidate ? sum + weight : sum), 0);
  return total >= votesNeeded(players);
}

export function tallyOf(
  { ballot, votes, majorityPost }: Box,
  players: readonly ThreadPlayer[],
  urls: ReadonlyMap<number, string>,
  needsMajority: boolean,
): Tally {
  const nameOf = (choice: Candidate): string | null => (choice === 'nobody' ? null : (players[choice]?.name ?? null));
  const counted = ({ voter, weight, post }: Vote): CountedVote => {
    const url = urls.get(post ?? 0);
    return { voter: nameOf(voter) ?? '', weight, post: post ?? 0, ...(url && { url }) };
  };
  const [leader, ...tied] = leadersOf(votes);
  const isDecided = leader !== undefined && tied.length === 0 && (!needsMajority || majorityPost !== null);
  return {
    ballot: ballot.id,
    label: ballot.label,
    wagons: wagonsOf(votes).map(({ choice, total, votes }) => ({
      target: nameOf(choice),
      total,
      votes: votes.map(counted),
    })),
    abstaining: votes.filter(({ weight }) => weight === 0).map(counted),
    notVoting: players
      .filter(({ out }, seat) => !out && !votes.some(({ voter }) => voter === seat))
      .map(({ name }) => name),
    chosen: isDecided ? nameOf(leader) : null,
    majority: votesNeeded(players),
    majorityPost,
  };
}
