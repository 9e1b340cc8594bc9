import { Refusal } from '../../protocol/refusal.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { createNameMatcher, type NameMatcher } from '../../reader/names.ts';
import { identifyAuthors, postsOfHosts } from './authors.ts';
import { settleByHostCounts } from './by-host-counts.ts';
import { settleByUsage } from './by-usage.ts';
import { Counter } from './counter.ts';
import { Doubts } from './doubts.ts';
import { HostCountReader } from './host-counts.ts';
import { checkInput, distinctPlayers } from './input.ts';
import { type CountRules, rulesOf } from './rules.ts';
import { sightingsIn } from './second-look.ts';
import { postReader, type Sighting, standingAfter } from './sightings.ts';
import { tallyOf } from './tally.ts';
import type { Count, CountOptions, Thread, ThreadPlayer, ThreadPost } from './types.ts';

function leaderOf(name: string | undefined, matcher: NameMatcher, players: readonly ThreadPlayer[]): SeatId | null {
  if (name === undefined) return null;
  const match = matcher.match(name);
  if (match.kind === 'exact' || match.kind === 'partial') return players[match.seat]?.out ? null : match.seat;
  throw new Refusal('invalid', `The Team Leader "${name}" is not one player on the list. Give their full name.`);
}

/** With fewer, a thread's plain votes may be a few slips. */
const FEWEST_PLAIN_VOTES = 2;

function hasMostlyPlainVotes(sightings: readonly Sighting[], { needsBold }: CountRules): boolean {
  const votes = sightings.filter((each) => !each.reading.doubt && typeof standingAfter(each) === 'number');
  const plain = votes.filter(({ reading }) => !reading.bold).length;
  return needsBold && plain >= FEWEST_PLAIN_VOTES && 2 * plain > votes.length;
}

function inOrder(posts: ThreadPost[]): ThreadPost[] {
  const isSorted = posts.every(({ number }, index) => index === 0 || number >= (posts[index - 1]?.number ?? 0));
  return isSorted ? posts : posts.sort((a, b) => a.number - b.number);
}

/** Counts the votes in a thread. What it is not sure of, it lists in `doubts`. */
export function countVotes(thread: Thread, options: CountOptions): Count {
  checkInput(thread, options);
  const { from = 0, to = Number.POSITIVE_INFINITY, majority = false } = options;
  const players = distinctPlayers(thread.players);
  const nameOf = (seat: SeatId): string => players[seat]?.name ?? '';
  const matcher = createNameMatcher(players);
  const rules = rulesOf(options.rules, leaderOf(options.teamLeader, matcher, players));
  const authors = identifyAuthors(thread, matcher);
  const posts = inOrder(thread.posts.filter(({ number }) => number >= from && number <= to));

  const reader = new HostCountReader(matcher);
  // A count of two ballots does not say which of its lines is for which.
  const hostCounts =
    rules.ballots.length > 1 ? [] : postsOfHosts(thread, posts).flatMap((post) => reader.read(post) ?? []);
  const sightings = sightingsIn(posts, postReader(authors, matcher, rules, options), authors, hostCounts, rules);
  const suggestsPlainVotes = hasMostlyPlainVotes(sightings, rules);
  settleByUsage(sightings, settleByHostCounts(sightings, hostCounts, rules, nameOf), matcher, rules, nameOf);

  const doubts = new Doubts(nameOf);
  const counter = new Counter({ players, rules, byMajority: majority, sightings, hostCounts, doubts, nameOf });
  counter.run();
  const lastPost = counter.endedAt ?? posts.at(-1)?.number ?? null;
  const tallies = counter.boxes.map((box) => tallyOf(box, players, counter.urls, majority && box.ballot.eliminates));
  const eliminated = tallies[rules.ballots.findIndex(({ eliminates }) => eliminates)]?.chosen ?? null;
  return { eliminated, doubts: doubts.inOrder, tallies, lastPost, hostCounts: counter.checks, suggestsPlainVotes };
}
