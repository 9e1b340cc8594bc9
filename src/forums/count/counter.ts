import { judgeVote } from '../../engine/ballots.ts';
import { DOUBT_WORDS } from '../../protocol/reasons.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { withVote } from '../../protocol/tally.ts';
import { readScene } from '../../reader/declarations.ts';
import type { NameMatcher } from '../../reader/names.ts';
import { type Reading, saidOf } from '../../reader/scene.ts';
import type { Author } from './authors.ts';
import { proseWithVotes } from './prefilter.ts';
import { type Remark, remarkOnAuthor, remarkOnFault, remarkOnGuess, uncounted } from './remarks.ts';
import type { CountRules } from './rules.ts';
import { type Box, hasMajority } from './tally.ts';
import type { Doubt, ThreadPlayer, ThreadPost } from './types.ts';

/** A vote or two after the deciding one is usual. From this many voters on, the players thought that the day went on. */
const LATE_VOTERS = 3;

/** Takes a thread's posts in order, and keeps the ballots and the doubts. */
export class Counter {
  readonly boxes: Box[];
  readonly doubts: Doubt[] = [];
  readonly urls = new Map<number, string>();
  /** The post in which a majority ended the count. */
  endedAt: number | null = null;
  private readonly raised = new Set<string>();
  private readonly lateVoters = new Set<SeatId>();
  private readonly players: readonly ThreadPlayer[];
  private readonly matcher: NameMatcher;
  private readonly rules: CountRules;
  private readonly byMajority: boolean;
  private readonly needsBold: boolean;

  constructor(players: readonly ThreadPlayer[], matcher: NameMatcher, rules: CountRules, byMajority: boolean) {
    this.players = players;
    this.matcher = matcher;
    this.rules = rules;
    this.byMajority = byMajority;
    this.needsBold = rules.ballots.every(({ needsBold }) => needsBold);
    this.boxes = rules.ballots.map((ballot) => ({ ballot, votes: [], majorityPost: null }));
  }

  read(post: ThreadPost, author: Author): void {
    if (author.kind === 'voteless' || this.lateVoters.size >= LATE_VOTERS) return;
    const prose = proseWithVotes(post, this.needsBold);
    if (!prose) return;
    const scene = { prose, matcher: this.matcher, author: author.kind === 'player' ? author.seat : -1 };
    for (const reading of readScene(scene, { grammar: this.rules.grammar, channel: 'thread' })) {
      if (!this.rules.ballots.some(({ id }) => id === reading.act)) continue;
      const objection = reading.doubt && DOUBT_WORDS[reading.doubt];
      const raise = (remark: Remark | null): void => {
        if (remark) this.raise(post, saidOf(reading, prose), remark);
      };
      const isVote = !objection && reading.written !== '' && (reading.bold || !this.needsBold);
      if (this.endedAt !== null) {
        if (isVote && author.kind === 'player') raise(this.noteLateVote(author.seat));
        continue;
      }
      if (isVote && (author.kind !== 'player' || author.guessed)) {
        raise(remarkOnAuthor(post.author, author, this.nameOf));
      }
      if (author.kind === 'player') raise(objection ? uncounted(objection) : this.cast(post, author.seat, reading));
    }
  }

  /** Casts the vote if it can be, and says what was doubtful about it. */
  private cast(post: ThreadPost, voter: SeatId, reading: Reading): Remark | null {
    const { act, match, written, bold } = reading;
    const box = this.boxes.find(({ ballot }) => ballot.id === act);
    if (!box) return null;
    const choice =
      match.kind === 'none' || match.kind === 'ambiguous' ? 'unclear' : 'seat' in match ? match.seat : match.kind;
    const standing = box.votes.find((cast) => cast.voter === voter);
    const isAlive = (seat: SeatId): boolean => !this.players[seat]?.out;
    const judgement = judgeVote(box.ballot, { choice, bold }, { voter, post: post.number, standing, isAlive });
    if ('fault' in judgement) {
      const changesNothing = choice === (standing?.choice ?? 'withdraw');
      return changesNothing ? null : remarkOnFault(judgement.fault, reading, this.nameOf);
    }
    const { vote } = judgement;
    box.votes = withVote(box.votes, voter, vote);
    if (post.url) this.urls.set(post.number, post.url);
    if (vote && this.byMajority && box.ballot.eliminates && hasMajority(box, vote.choice, this.players)) {
      box.majorityPost = post.number;
      this.endedAt = post.number;
    }
    return match.kind === 'weak' ? remarkOnGuess(written, match.seat, this.nameOf) : null;
  }

  private noteLateVote(voter: SeatId): Remark | null {
    if (this.lateVoters.has(voter) || this.lateVoters.add(voter).size !== LATE_VOTERS) return null;
    return uncounted(
      `The count ended with a majority at post ${this.endedAt}, but players went on voting. ` +
        'Check that majority, or start the count at a later post.',
    );
  }

  /** A guess, or a stranger, is raised once: settling the name settles every use of it. */
  private raise({ number, author, url }: ThreadPost, text: string, remark: Remark): void {
    const { seats = [], ...rest } = remark;
    const isOnce = remark.counted || remark.written === author;
    const key = isOnce ? remark.reason.toLowerCase() : `${number} ${text} ${remark.reason}`;
    if (this.raised.has(key)) return;
    this.raised.add(key);
    this.doubts.push({ post: number, ...(url && { url }), author, text, ...rest, candidates: seats.map(this.nameOf) });
  }

  private readonly nameOf = (seat: SeatId): string => this.players[seat]?.name ?? '';
}
