import type { SeatId } from '../../protocol/setup.ts';
import type { Author } from './authors.ts';
import { CROSSED_POSTS } from './by-host-counts.ts';
import type { HostCount, Standing } from './host-counts.ts';
import type { CountRules } from './rules.ts';
import { isMarked, type PostReader, type Sighting, standingAfter } from './sightings.ts';
import type { ThreadPost } from './types.ts';

/**
 * The sightings of a thread, in order. A hint, such as a name in bold, matters only if the host may have counted it.
 * So posts are searched for hints unless the host's next count has their author where the clear votes left them.
 */
export function sightingsIn(
  posts: readonly ThreadPost[],
  read: PostReader,
  authors: ReadonlyMap<string, Author>,
  counts: readonly HostCount[],
  rules: CountRules,
): Sighting[] {
  const lastCount = counts.at(-1)?.post.number ?? -1;
  const known = new Map<SeatId, Standing>();
  /** Each voter's posts since their last clear vote or count, by their places in `posts`. */
  const waiting = new Map<SeatId, number[]>();
  const found: (readonly Sighting[])[] = [];

  function lookAgain(place: number): void {
    const post = posts[place];
    if (post) found[place] = read(post, true);
  }

  function holdAgainst({ post, votes }: HostCount): void {
    const mayHaveCrossed = (place: number): boolean => post.number - (posts[place]?.number ?? 0) <= CROSSED_POSTS;
    for (const [voter, placed] of votes) {
      const theirs = waiting.get(voter) ?? [];
      const differs = placed !== (known.get(voter) ?? null);
      if (differs) theirs.forEach(lookAgain);
      if (theirs.length > 0) waiting.set(voter, differs ? [] : theirs.filter(mayHaveCrossed));
      known.set(voter, placed);
    }
  }

  function note(voter: SeatId, place: number, sightings: readonly Sighting[]): void {
    for (const sighting of sightings) {
      const standing = isMarked(sighting, rules) ? standingAfter(sighting) : undefined;
      if (standing === undefined) continue;
      known.set(voter, standing);
      waiting.delete(voter);
    }
    if (!waiting.get(voter)?.push(place)) waiting.set(voter, [place]);
  }

  let next = 0;
  for (const post of posts) {
    const count = counts[next];
    if (count?.post === post) {
      holdAgainst(count);
      next++;
    }
    const author = authors.get(post.author);
    const isPlayers = author?.kind === 'player';
    const sightings = read(post, isPlayers && post.number > lastCount);
    if (isPlayers && post.number <= lastCount) note(author.seat, found.length, sightings);
    found.push(sightings);
  }
  for (const theirs of waiting.values()) theirs.forEach(lookAgain);
  const all: Sighting[] = [];
  for (const sightings of found) for (const sighting of sightings) all.push(sighting);
  return all;
}
