import type { Ballot, Candidate, Vote } from '../protocol/ballot.ts';
import type { Phase, PublicNotice } from '../protocol/notice.ts';
import type { SeatId } from '../protocol/setup.ts';
import { withVote } from '../protocol/tally.ts';
import { emptyTable, foldTable, livingAt } from './table.ts';

/** A vote cast or, when `vote` is null, withdrawn. `post` is null when the host entered it. */
export type VoteChange = { voter: SeatId; vote: Vote | null; post: number | null };

export type BallotHistory = {
  phase: Phase;
  ballot: Ballot;
  voters: SeatId[];
  carried: Vote[];
  changes: VoteChange[];
  /** The closing count, which alone shows votes by PM. */
  final: { votes: Vote[]; elected: Candidate | null } | null;
};

/** Every public ballot there has been, oldest first. */
export function historyOf(notices: Iterable<PublicNotice>): BallotHistory[] {
  const histories: BallotHistory[] = [];
  const latest = (id: string): BallotHistory | undefined => histories.findLast(({ ballot }) => ballot.id === id);
  let table = emptyTable;
  for (const notice of notices) {
    table = foldTable(table, notice);
    if (notice.type === 'phase-opened') {
      for (const { ballot, votes } of notice.counts) {
        const voters = livingAt(table);
        histories.push({ phase: notice.phase, ballot, voters, carried: votes, changes: [], final: null });
      }
    } else if (notice.type === 'voted') {
      latest(notice.ballot)?.changes.push({ voter: notice.voter, vote: notice.vote, post: notice.post });
    } else if (notice.type === 'counted') {
      const history = latest(notice.ballot);
      if (history) history.final = { votes: notice.votes, elected: notice.elected };
    }
  }
  return histories;
}

/** The standing votes before any change, and after each. */
export function countsOf({ carried, changes }: BallotHistory): Vote[][] {
  let votes = carried;
  const counts = [votes];
  for (const { voter, vote } of changes) {
    votes = withVote(votes, voter, vote);
    counts.push(votes);
  }
  return counts;
}

/**
 * The count once a post had been read. An entry by the host has no post, so it is known to be in only once a later
 * vote is; `unsure` says that one may be missing.
 */
export function countAsOf(history: BallotHistory, post: number): { votes: Vote[]; unsure: boolean } {
  const known = history.changes.findLastIndex((change) => change.post !== null && change.post <= post) + 1;
  return { votes: countsOf(history)[known] ?? [], unsure: history.changes[known]?.post === null };
}
