import { Refusal } from '../../protocol/refusal.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { createNameMatcher, type NameMatcher } from '../../reader/names.ts';
import { identifyAuthors } from './authors.ts';
import { Counter } from './counter.ts';
import { checkInput, distinctPlayers } from './input.ts';
import { rulesOf } from './rules.ts';
import { tallyOf } from './tally.ts';
import type { Count, CountOptions, Thread, ThreadPlayer } from './types.ts';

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
  for (const post of posts) counter.read(post, authors.get(post.author) ?? { kind: 'outsider' });
  const lastPost = counter.endedAt ?? posts.at(-1)?.number ?? null;
  const tallies = counter.boxes.map((box) => tallyOf(box, players, counter.urls, majority && box.ballot.eliminates));
  const eliminated = tallies[rules.ballots.findIndex(({ eliminates }) => eliminates)]?.chosen ?? null;
  return { eliminated, doubts: counter.doubts, tallies, lastPost };
}
