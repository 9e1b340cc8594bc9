import { judgeVote, type VoteFault } from '../../engine/ballots.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { withVote } from '../../protocol/tally.ts';
import { listed } from '../../protocol/wording.ts';
import { readScene } from '../../reader/declarations.ts';
import { createNameMatcher, type NameMatcher } from '../../reader/names.ts';
import { type Reading, saidOf } from '../../reader/reading.ts';
import { type Author, identifyAuthors } from './authors.ts';
import { checkInput, distinctPlayers } from './input.ts';
import { type CountRules, NEAR_VOTE, rulesOf } from './rules.ts';
import { proseWithVotes } from './sieve.ts';
import { type Box, hasMajority, tallyOf } from './tally.ts';
import type { Count, CountOptions, Doubt, Thread, ThreadPlayer, ThreadPost } from './types.ts';

type Remark = Pick<Doubt, 'reason' | 'counted'> & { written?: string; seats?: readonly SeatId[] };

class Counter {
  readonly boxes: Box[];
  readonly doubts: Doubt[] = [];
  readonly urls = new Map<number, string>();
  private readonly doubtedAuthors = new Set<string>();
  private readonly players: readonly ThreadPlayer[];
  private readonly matcher: NameMatcher;
  private readonly rules: CountRules;
  private readonly byMajority: boolean;

  constructor(players: readonly ThreadPlayer[], matcher: NameMatcher, rules: CountRules, byMajority: boolean) {
    this.players = players;
    this.matcher = matcher;
    this.rules = rules;
    this.byMajority = byMajority;
    this.boxes = rules.ballots.map((ballot) => ({ ballot, votes: [], majorityPost: null }));
  }

  get isOver(): boolean {
    return this.boxes.some(({ ballot, majorityPost }) => ballot.eliminates && majorityPost !== null);
  }

  read(post: ThreadPost, author: Author): void {
    if (author.kind === 'voteless') return;
    const prose = proseWithVotes(
      post,
      this.boxes.every(({ ballot }) => ballot.needsBold),
    );
    if (!prose) return;
    const scene = { prose, matcher: this.matcher, author: author.kind === 'player' ? author.seat : -1 };
    for (const reading of readScene(scene, this.rules.grammar, 'thread')) {
      const remarks = [this.remarkOnAuthor(post, author, reading)];
      if (author.kind === 'player') remarks.push(this.cast(post, author.seat, reading));
      for (const remark of remarks) if (remark) this.doubt(post, saidOf(reading, prose), remark);
      if (this.isOver) return;
    }
  }

  /** Made once an author, at their first vote. */
  private remarkOnAuthor({ author: name }: ThreadPost, author: Author, reading: Reading): Remark | null {
    const box = this.boxOf(reading);
    const isVote = box && (reading.bold || !box.ballot.needsBold) && reading.written && !reading.isAside;
    if (!isVote || (author.kind === 'player' && !author.guessed) || this.doubtedAuthors.has(name)) return null;
    this.doubtedAuthors.add(name);
    if (author.kind !== 'player') {
      const reason = `${name} is not on the player list, so no vote of theirs is counted.`;
      return { reason, counted: false, written: name };
    }
    const reason = `${name} is not on the player list, and is taken to be ${this.nameOf(author.seat)}.`;
    return { reason, counted: true, written: name, seats: [author.seat] };
  }

  /** Casts the vote if it can be, and says what was doubtful about it. */
  private cast(post: ThreadPost, voter: SeatId, reading: Reading): Remark | null {
    const { act, match, written, bold, isAside } = reading;
    if (act === NEAR_VOTE) {
      const isNear = bold && !isAside && ['exact', 'partial', 'nobody'].includes(match.kind);
      return isNear ? { reason: 'It may be meant as a vote, but does not say "vote".', counted: false } : null;
    }
    const box = this.boxOf(reading);
    if (!box) return null;
    if (isAside) return { reason: 'It reads as talk about a vote, not as one.', counted: false };
    const choice =
      match.kind === 'none' || match.kind === 'ambiguous' ? 'unclear' : 'seat' in match ? match.seat : match.kind;
    const standing = box.votes.find((vote) => vote.voter === voter);
    const isAlive = (seat: SeatId): boolean => !this.players[seat]?.out;
    const judgement = judgeVote(box.ballot, { choice, bold }, { voter, post: post.number, standing, isAlive });
    if ('fault' in judgement) {
      const changesNothing = choice === (standing?.choice ?? 'withdraw');
      return changesNothing ? null : this.remarkOnFault(judgement.fault, reading);
    }
    box.votes = withVote(box.votes, voter, judgement.vote);
    if (post.url) this.urls.set(post.number, post.url);
    if (this.byMajority && box.ballot.eliminates && hasMajority(box, this.players)) box.majorityPost = post.number;
    if (match.kind !== 'weak') return null;
    return {
      reason: `"${written}" is taken to mean ${this.nameOf(match.seat)}.`,
      counted: true,
      written,
      seats: [match.seat],
    };
  }

  private remarkOnFault(fault: VoteFault, { match, written }: Reading): Remark {
    const counted = false;
    if (fault === 'not-bold') return { reason: 'It is not in bold.', counted };
    if (fault === 'needs-unvote') return { reason: 'An earlier vote stands, as no Unvote came first.', counted };
    if ('seat' in match) {
      return {
        reason: `${this.nameOf(match.seat)} is out of the game.`,
        counted,
        ...(match.kind !== 'exact' && { written }),
      };
    }
    if (match.kind === 'ambiguous') {
      const names = match.candidates.map((seat) => this.nameOf(seat));
      return { reason: `"${written}" could be ${listed(names, 'or')}.`, counted, written, seats: match.candidates };
    }
    return written
      ? { reason: `No player is called "${written}".`, counted, written }
      : { reason: 'It names nobody.', counted };
  }

  private doubt({ number, author, url }: ThreadPost, text: string, { seats = [], ...remark }: Remark): void {
    const candidates = seats.map((seat) => this.nameOf(seat));
    this.doubts.push({ post: number, ...(url && { url }), author, text, ...remark, candidates });
  }

  private boxOf({ act }: Reading): Box | undefined {
    return this.boxes.find(({ ballot }) => ballot.id === act);
  }

  private nameOf(seat: SeatId): string {
    return this.players[seat]?.name ?? '';
  }
}

function leaderOf(name: string | undefined, matcher: NameMatcher, players: readonly ThreadPlayer[]): SeatId | null {
  if (name === undefined) return null;
  const match = matcher.match(name);
  if (match.kind === 'exact' || match.kind === 'partial') return players[match.seat]?.out ? null : match.seat;
  throw new Refusal('invalid', `The Team Leader "${name}" is not one player on the list. Give their full name.`);
}

/** Counts the votes in a thread. What it is not sure of, it lists in `doubts`. */
export function countVotes(thread: Thread, options: CountOptions): Count {
  checkInput(thread, options);
  const { from = 0, to = Number.POSITIVE_INFINITY, majority = false } = options;
  const players = distinctPlayers(thread.players);
  const matcher = createNameMatcher(players);
  const rules = rulesOf(options.rules, leaderOf(options.teamLeader, matcher, players));
  const authors = identifyAuthors(thread, matcher);
  const counter = new Counter(players, matcher, rules, majority);
  const posts = thread.posts.filter(({ number }) => number >= from && number <= to).sort((a, b) => a.number - b.number);
  let lastPost: number | null = null;
  for (const post of posts) {
    if (counter.isOver) break;
    counter.read(post, authors.get(post.author) ?? { kind: 'outsider' });
    lastPost = post.number;
  }
  const tallies = counter.boxes.map((box) => tallyOf(box, players, counter.urls, majority && box.ballot.eliminates));
  const eliminated = tallies[rules.ballots.findIndex(({ eliminates }) => eliminates)]?.chosen ?? null;
  return { eliminated, doubts: counter.doubts, tallies, lastPost };
}
