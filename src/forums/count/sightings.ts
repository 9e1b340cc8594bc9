import type { SeatId } from '../../protocol/setup.ts';
import { readScene } from '../../reader/declarations.ts';
import type { NameMatcher } from '../../reader/names.ts';
import { type Reading, saidOf } from '../../reader/scene.ts';
import type { Author } from './authors.ts';
import type { Standing } from './host-counts.ts';
import { prefilterFor } from './prefilter.ts';
import type { Remark } from './remarks.ts';
import type { CountRules } from './rules.ts';
import type { CountOptions, ThreadPost } from './types.ts';

/** Words in a post that are a vote, or look like one. */
export type Sighting = {
  post: ThreadPost;
  author: Author;
  /** The author's seat, if they have one. */
  voter: SeatId | undefined;
  said: string;
  reading: Reading;
  /** How the rest of the thread settled what the post alone left open. */
  remark?: Remark;
};

/** Whether it is duly marked as a vote, whomever it names. */
export function isMarked({ reading }: Sighting, { needsBold }: CountRules): boolean {
  return !reading.doubt && (reading.bold || !needsBold);
}

/** Where it would leave its author, if that is sure. */
export function standingAfter({ reading: { match } }: Sighting): Standing | undefined {
  if (match.kind === 'exact' || match.kind === 'partial') return match.seat;
  return match.kind === 'withdraw' ? null : match.kind === 'nobody' ? 'nobody' : undefined;
}

export function sightingsIn(
  posts: readonly ThreadPost[],
  authors: ReadonlyMap<string, Author>,
  matcher: NameMatcher,
  rules: CountRules,
  { plainVotes, voteWords = [], notVotes = [] }: CountOptions,
): Sighting[] {
  const prefilter = prefilterFor(rules, voteWords, plainVotes);
  const dismissed = new Set(notVotes.map(({ post, text }) => (text === undefined ? post : `${post} ${text}`)));
  const sightings: Sighting[] = [];
  for (const post of posts) {
    const author = authors.get(post.author) ?? { kind: 'outsider' };
    const prose = author.kind === 'voteless' || dismissed.has(post.number) ? null : prefilter.proseWithVotes(post);
    if (!prose) continue;
    const voter = author.kind === 'player' ? author.seat : undefined;
    const scene = { prose, matcher, author: voter ?? -1 };
    for (const reading of readScene(scene, { grammar: rules.grammar, channel: 'thread', plainVotes, voteWords })) {
      const said = saidOf(reading, prose);
      const isVote =
        rules.ballots.some(({ id }) => id === reading.act) &&
        !(dismissed.size > 0 && dismissed.has(`${post.number} ${said}`));
      if (isVote) sightings.push({ post, author, voter, said, reading });
    }
  }
  return sightings;
}
