import { judgeVote } from '../../engine/ballots.ts';
import type { Candidate } from '../../protocol/ballot.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { withVote } from '../../protocol/tally.ts';
import { CROSSED_POSTS } from './by-host-counts.ts';
import type { Doubts } from './doubts.ts';
import type { HostCount, Standing } from './host-counts.ts';
import { isFalseMajority, LATE_VOTERS } from './majority.ts';
import * as remarks from './remarks.ts';
import type { CountRules } from './rules.ts';
import { isMarked, type Sighting } from './sightings.ts';
import { type Box, hasMajority, votesNeeded } from './tally.ts';
import type { HostCountCheck, ThreadPlayer } from './types.ts';

export type Counting = {
  players: readonly ThreadPlayer[];
  rules: CountRules;
  byMajority: boolean;
  sightings: readonly Sighting[];
  hostCounts: readonly HostCount[];
  doubts: Doubts;
  nameOf: remarks.NameOf;
};

/** Each costs a look through the rest of the thread. */
const MOST_FALSE_MAJORITIES = 50;

/** Casts a thread's votes in order, and holds the result against each of the host's counts. */
export class Counter {
  readonly boxes: Box[];
  readonly urls = new Map<number, string>();
  readonly checks: HostCountCheck[] = [];
  /** The post in which a majority ended the count. */
  endedAt: number | null = null;
  private readonly votes: Sighting[];
  private readonly lastMoves = new Map<SeatId, { post: number; from: Standing }>();
  private readonly falseMajorities: Candidate[] = [];

  constructor(private readonly counting: Counting) {
    const { rules, sightings } = counting;
    this.boxes = rules.ballots.map((ballot) => ({ ballot, votes: [], majorityPost: null }));
    this.votes = sightings.filter((each) => each.voter !== undefined && isMarked(each, rules) && each.reading.written);
  }

  run(): void {
    const { sightings, hostCounts } = this.counting;
    let checked = 0;
    for (const sighting of sightings) {
      for (
        let count = hostCounts[checked];
        count && count.post.number < sighting.post.number;
        count = hostCounts[++checked]
      ) {
        this.check(count);
      }
      this.take(sighting);
      if (this.endedAt !== null) break;
    }
    const left = hostCounts.slice(checked, this.endedAt === null ? undefined : checked + 1);
    // After a majority, only the count that closes the day is about the same votes.
    const target = this.boxes[0]?.votes.at(-1)?.choice;
    for (const count of left)
      if (this.endedAt === null || [...count.votes.values()].includes(target ?? null)) this.check(count);
    this.doubtDifferences();
    this.doubtLateVotes();
  }

  private take(sighting: Sighting): void {
    const { rules, doubts, nameOf } = this.counting;
    const { post, author, voter, said, reading } = sighting;
    const isVote = isMarked(sighting, rules) && reading.written !== '';
    if (isVote && (author.kind !== 'player' || author.guessed)) {
      doubts.raise(post, said, remarks.remarkOnAuthor(post.author, author, nameOf));
    }
    if (voter !== undefined) for (const remark of this.cast(sighting, voter)) doubts.raise(post, said, remark);
  }

  /** Casts the vote if it can be, and says what was doubtful about it. */
  private cast({ post, reading, remark }: Sighting, voter: SeatId): remarks.Remark[] {
    const { players, nameOf } = this.counting;
    const { act, match, written, bold, doubt } = reading;
    const box = this.boxes.find(({ ballot }) => ballot.id === act);
    if (!box) return [];
    const choice =
      match.kind === 'none' || match.kind === 'ambiguous' ? 'unclear' : 'seat' in match ? match.seat : match.kind;
    const standing = box.votes.find((cast) => cast.voter === voter);
    const changesNothing = choice === (standing?.choice ?? 'withdraw') && doubt !== 'no-ballot';
    if (doubt) return changesNothing ? [] : [remarks.remarkOnDoubt(doubt, reading)];
    const isAlive = (seat: SeatId): boolean => !players[seat]?.out;
    const judgement = judgeVote(box.ballot, { choice, bold }, { voter, post: post.number, standing, isAlive });
    if ('fault' in judgement) return changesNothing ? [] : [remarks.remarkOnFault(judgement.fault, reading, nameOf)];
    const { vote } = judgement;
    box.votes = withVote(box.votes, voter, vote);
    this.lastMoves.set(voter, { post: post.number, from: standing?.choice ?? null });
    if (post.url) this.urls.set(post.number, post.url);
    const guess = remark ?? (match.kind === 'weak' ? remarks.remarkOnGuess(written, match.seat, nameOf) : undefined);
    const onMajority = vote ? this.heedMajority(box, vote.choice, post.number) : [];
    return [...(guess ? [guess] : []), ...remarks.remarksOnSource(post), ...onMajority];
  }

  private heedMajority(box: Box, target: Candidate, post: number): remarks.Remark[] {
    const { players, byMajority, hostCounts, nameOf } = this.counting;
    if (!byMajority || !box.ballot.eliminates || !hasMajority(box, target, players)) return [];
    const voters = box.votes.filter(({ choice }) => choice === target).map(({ voter }) => voter);
    const majority = { post, target, voters, needed: votesNeeded(players) };
    if (this.falseMajorities.length < MOST_FALSE_MAJORITIES && isFalseMajority(majority, this.votes, hostCounts)) {
      const isNew = !this.falseMajorities.includes(target);
      this.falseMajorities.push(target);
      return isNew ? [remarks.remarkOnFalseMajority(target, nameOf)] : [];
    }
    box.majorityPost = post;
    this.endedAt = post;
    return [];
  }

  private check({ post, votes }: HostCount): void {
    const { players, nameOf } = this.counting;
    const sideOf = (standing: Standing): { target: string | null } | null =>
      standing === null ? null : { target: standing === 'nobody' ? null : nameOf(standing) };
    const differences: HostCountCheck['differences'] = [];
    for (const [voter, theirs] of votes) {
      const vote = this.boxes[0]?.votes.find((cast) => cast.voter === voter);
      const ours = vote?.weight ? vote.choice : null;
      const move = this.lastMoves.get(voter);
      const hasCrossed = move?.from === theirs && post.number - move.post <= CROSSED_POSTS;
      if (ours === theirs || hasCrossed || players[voter]?.out || (vote?.weight === 0 && theirs === 'nobody')) continue;
      differences.push({ voter: nameOf(voter), ours: sideOf(ours), hosts: sideOf(theirs) });
    }
    this.checks.push({ post: post.number, ...(post.url && { url: post.url }), differences });
  }

  /** Only the latest count's differences can still matter, and not those of a voter who has moved since. */
  private doubtDifferences(): void {
    const { hostCounts, doubts, nameOf } = this.counting;
    const latest = this.checks.at(-1);
    const count = hostCounts.find(({ post }) => post.number === latest?.post);
    if (!latest || !count) return;
    const moved = [...this.lastMoves].filter(([, { post }]) => post > latest.post).map(([seat]) => nameOf(seat));
    const differences = latest.differences.filter(({ voter }) => !moved.includes(voter));
    if (differences.length > 0) doubts.raise(count.post, 'Vote count', remarks.remarkOnDifferences(differences));
  }

  private doubtLateVotes(): void {
    const { endedAt } = this;
    const voters = new Set<SeatId | undefined>();
    if (endedAt === null) return;
    const late = this.votes.find(({ post, voter }) => post.number > endedAt && voters.add(voter).size >= LATE_VOTERS);
    if (late) this.counting.doubts.raise(late.post, late.said, remarks.remarkOnLateVotes(endedAt));
  }
}
