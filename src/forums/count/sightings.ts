import type { SeatId } from '../../protocol/setup.ts';
import { readScene, saysNoMore } from '../../reader/declarations.ts';
import type { NameMatcher } from '../../reader/names.ts';
import type { Prose } from '../../reader/prose.ts';
import { type Reading, saidOf } from '../../reader/scene.ts';
import { isSelfWord } from '../../reader/targets.ts';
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
  /** The host's next count left its author where they were. */
  isPassedOver?: true;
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

/** Finds the sightings in a post. With `hints`, they include what only hints at a vote, which takes longer. */
export type PostReader = (post: ThreadPost, hints: boolean) => readonly Sighting[];

const BARE_LABEL = /^(?:vote:|unvote)/i;
const NONE: readonly Sighting[] = [];

export function postReader(
  authors: ReadonlyMap<string, Author>,
  matcher: NameMatcher,
  rules: CountRules,
  { plainVotes, voteWords = [], notVotes = [] }: CountOptions,
): PostReader {
  const prefilter = prefilterFor(rules, voteWords, plainVotes);
  const dismissed = new Set(notVotes.map(({ post, text }) => (text === undefined ? post : `${post} ${text}`)));
  const { grammar } = rules;
  const bareVotes = new Map<Prose, readonly Reading[]>();

  /** A bare "Vote: Ann" reads the same whoever posts it, and many do. */
  function readingsIn(prose: Prose, author: SeatId, hints: boolean): readonly Reading[] {
    const known = bareVotes.get(prose);
    if (known) return known;
    const readings = readScene(
      { prose, matcher, author },
      { grammar, channel: 'thread', plainVotes, voteWords, hints },
    );
    const isImpersonal = ({ start, written, doubt }: Reading): boolean =>
      !doubt && !isSelfWord(written) && BARE_LABEL.test(prose.text.slice(start, start + 8));
    if (readings.length > 0 && readings.every(isImpersonal) && saysNoMore(prose, readings))
      bareVotes.set(prose, readings);
    return readings;
  }

  return (post, hints) => {
    const author = authors.get(post.author) ?? { kind: 'outsider' };
    if (author.kind === 'voteless' || (dismissed.size > 0 && dismissed.has(post.number))) return NONE;
    const prose = prefilter.proseWithVotes(post, hints ? matcher : null);
    if (!prose) return NONE;
    const voter = author.kind === 'player' ? author.seat : undefined;
    const sightings: Sighting[] = [];
    for (const reading of readingsIn(prose, voter ?? -1, hints)) {
      const said = saidOf(reading, prose);
      const isVote =
        rules.ballots.some(({ id }) => id === reading.act) &&
        !(dismissed.size > 0 && dismissed.has(`${post.number} ${said}`));
      if (isVote) sightings.push({ post, author, voter, said, reading });
    }
    return sightings;
  };
}
