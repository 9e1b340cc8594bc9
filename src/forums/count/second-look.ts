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
  const seats = [...new Set([...authors.values()].flatMap((author) => (author.kind === 'player' ? author.seat : [])))];
  const known: (Standing | undefined)[] = [];
  /** For each seat, the first place in `posts` that no clear vote or count has settled. */
  const openFrom: (number | undefined)[] = [];
  const found: (readonly Sighting[])[] = [];

  function lookAgain(voter: SeatId): void {
    for (let place = openFrom[voter] ?? 0; place < found.length; place++) {
      const post = posts[place];
      const author = post && authors.get(post.author);
      if (post && author?.kind === 'player' && author.seat === voter) found[place] = read(post, true);
    }
    openFrom[voter] = found.length;
  }

  function holdAgainst({ post, votes, addsUp }: HostCount): void {
    const earliest = Math.max(0, found.length - CROSSED_POSTS);
    let crossed = found.length;
    while (crossed > earliest && post.number - (posts[crossed - 1]?.number ?? 0) <= CROSSED_POSTS) crossed--;
    for (const voter of seats) {
      // Many counts leave out those who are not voting.
      if (!addsUp && !votes.has(voter)) continue;
      const placed = votes.get(voter) ?? null;
      if (placed !== (known[voter] ?? null)) lookAgain(voter);
      else openFrom[voter] = Math.max(crossed, openFrom[voter] ?? 0);
      known[voter] = placed;
    }
  }

  function note(sighting: Sighting): void {
    const standing = isMarked(sighting, rules) ? standingAfter(sighting) : undefined;
    if (sighting.voter === undefined || standing === undefined) return;
    known[sighting.voter] = standing;
    openFrom[sighting.voter] = found.length;
  }

  let next = 0;
  for (const post of posts) {
    const count = next < counts.length ? counts[next] : undefined;
    if (count?.post === post) {
      holdAgainst(count);
      if (++next === counts.length) seats.forEach(lookAgain);
    }
    const sightings = read(post, next === counts.length);
    if (sightings.length > 0) sightings.forEach(note);
    found.push(sightings);
  }
  const all: Sighting[] = [];
  for (const sightings of found) if (sightings.length > 0) for (const each of sightings) all.push(each);
  return all;
}
