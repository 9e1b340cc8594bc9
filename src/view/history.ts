import type { Ballot, Candidate, Vote } from '../protocol/ballot.ts';
import type { Phase, PublicNotice } from '../protocol/notice.ts';
import type { Table } from '../protocol/picture.ts';
import type { SeatId } from '../protocol/setup.ts';
import { withVote } from '../protocol/tally.ts';
import { tableIn } from './recap.ts';
import { emptyTable, foldTable, livingAt } from './table.ts';

/** A vote cast or, when `vote` is null, withdrawn. `post` is null when the host entered it, or a death cleared it. */
export type VoteChange = { voter: SeatId; vote: Vote | null; post: number | null; clearedBy?: SeatId };

export type BallotHistory = {
  phase: Phase;
  ballot: Ballot;
  voters: SeatId[];
  /** Those who died while it was open, each after so many changes. */
  deaths: { seat: SeatId; after: number }[];
  carried: Vote[];
  changes: VoteChange[];
  /** The closing count, which alone shows votes by PM. */
  final: { votes: Vote[]; elected: Candidate | null } | null;
  /** Who held each seat as it closed, where that seat has changed hands since. */
  heldBy?: Record<SeatId, string>;
};

/** Every public ballot there has been, oldest first. */
export function historyOf(notices: Iterable<PublicNotice>): BallotHistory[] {
  const histories: BallotHistory[] = [];
  const latest = (id: string): BallotHistory | undefined => histories.findLast(({ ballot }) => ballot.id === id);
  let table = emptyTable;
  /** The voters whose votes a death is about to clear, and whose death it is. */
  const clearing = new Map<SeatId, SeatId>();
  for (const notice of notices) {
    if (notice.type === 'renamed') keepHolder(histories, table, notice.seat);
    table = foldTable(table, notice);
    if (notice.type === 'phase-opened') {
      for (const { ballot, votes } of notice.counts) {
        const voters = livingAt(table);
        histories.push({ phase: notice.phase, ballot, voters, deaths: [], carried: votes, changes: [], final: null });
      }
      clearing.clear();
    } else if (notice.type === 'eliminated') {
      for (const { ballot, votes } of table.counts) {
        const history = latest(ballot.id);
        if (!history || history.final) continue;
        history.deaths.push({ seat: notice.seat, after: history.changes.length });
        for (const { voter } of ballot.clearedByDeath ? votes : [])
          clearing.set(voter, clearing.get(voter) ?? notice.seat);
      }
    } else if (notice.type === 'voted') {
      const { voter, vote, post } = notice;
      const clearedBy = clearing.get(voter);
      clearing.delete(voter);
      latest(notice.ballot)?.changes.push({ voter, vote, post, ...(clearedBy !== undefined && { clearedBy }) });
    } else if (notice.type === 'counted') {
      const history = latest(notice.ballot);
      if (history) history.final = { votes: notice.votes, elected: notice.elected };
    }
  }
  return histories;
}

/** The ballots that have closed keep the name that a seat is about to lose. */
function keepHolder(histories: BallotHistory[], { seats, phase }: Table, seat: SeatId): void {
  const name = seats[seat]?.name ?? '';
  for (const history of histories) {
    if (history.final || history.phase !== phase) history.heldBy = { [seat]: name, ...history.heldBy };
  }
}

/** The table under the names that it had at a ballot's final count, in the phase with this label. */
export function tableAtCount(table: Table, histories: BallotHistory[], phase: string | null, ballot: string): Table {
  const history = histories.find((each) => each.phase.label === phase && each.ballot.id === ballot);
  return history?.heldBy ? tableIn(table, history) : table;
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

/** Those who could vote once so many changes were made. A death counts from the change that follows it, or the end. */
export function votersAt({ voters, deaths, changes }: BallotHistory, step: number): SeatId[] {
  const gone = deaths.filter(({ after }) => after < step || step === changes.length);
  return voters.filter((voter) => !gone.some(({ seat }) => seat === voter));
}

/** How many changes are known to have been made once a post had been read. */
export function stepOf({ changes }: BallotHistory, post: number): number {
  return changes.findLastIndex((change) => change.post !== null && change.post <= post) + 1;
}

/**
 * The count once a post had been read. An entry by the host has no post, so it is known to be in only once a later
 * vote is; `unsure` says that one may be missing.
 */
export function countAsOf(history: BallotHistory, post: number): { votes: Vote[]; unsure: boolean } {
  const known = stepOf(history, post);
  return { votes: countsOf(history)[known] ?? [], unsure: history.changes[known]?.post === null };
}
