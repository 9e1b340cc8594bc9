import type { VoteFault } from '../../engine/ballots.ts';
import type { Candidate } from '../../protocol/ballot.ts';
import { DOUBT_WORDS } from '../../protocol/doubt-words.ts';
import type { ReadingDoubt, ReasonCode } from '../../protocol/reasons.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { listed } from '../../protocol/wording.ts';
import type { Reading } from '../../reader/scene.ts';
import type { Author } from './authors.ts';
import type { HostCount } from './host-counts.ts';
import type { Difference, Doubt, ThreadPost } from './types.ts';

/** What is doubtful about a vote, before it is tied to its post. */
export type Remark = Pick<Doubt, 'code' | 'reason' | 'counted'> & { written?: string; seats?: readonly SeatId[] };

export type NameOf = (seat: SeatId) => string;

const NOT_BOLD = 'It is not in bold.';

const uncounted = (code: ReasonCode, reason: string): Remark => ({ code, reason, counted: false });
const counted = (code: ReasonCode, reason: string): Remark => ({ code, reason, counted: true });

export function remarkOnAuthor(name: string, author: Author, nameOf: NameOf): Remark {
  const unlisted = `${name} is not on the player list`;
  if (author.kind !== 'player') {
    return { ...uncounted('unknown-author', `${unlisted}, so no vote of theirs is counted.`), written: name };
  }
  const reason = `${unlisted}, and is taken to be ${nameOf(author.seat)}.`;
  return { ...counted('guessed-author', reason), written: name, seats: [author.seat] };
}

export function remarkOnGuess(written: string, seat: SeatId, nameOf: NameOf, rivals: readonly SeatId[] = []): Remark {
  const seats = [...new Set([seat, ...rivals])];
  return { ...counted('guessed-name', `"${written}" is taken to mean ${nameOf(seat)}.`), written, seats };
}

export function remarkOnHostsName(written: string, seat: SeatId, { post }: HostCount, nameOf: NameOf): Remark {
  const reason = `"${written}" is taken to mean ${nameOf(seat)}, as in the host's count at post ${post.number}.`;
  return { ...remarkOnGuess(written, seat, nameOf), reason };
}

export function remarkOnHostsVote(code: ReadingDoubt | 'not-bold', { post }: HostCount): Remark {
  const fault = code === 'not-bold' ? NOT_BOLD : DOUBT_WORDS[code];
  return counted(code, `${fault} But the host's count at post ${post.number} has it.`);
}

export function remarkOnDoubt(doubt: ReadingDoubt, { match, written }: Reading): Remark {
  const remark = uncounted(doubt, DOUBT_WORDS[doubt]);
  return doubt === 'look-alike' && match.kind === 'ambiguous'
    ? { ...remark, written, seats: match.candidates }
    : remark;
}

export function remarksOnSource({ edited, caution }: ThreadPost): Remark[] {
  return [
    ...(edited ? [counted('edited', 'The post was edited after it was made.')] : []),
    ...(caution ? [counted('unsure-source', String(caution))] : []),
  ];
}

export function remarkOnFault(fault: VoteFault, { match, written }: Reading, nameOf: NameOf): Remark {
  if (fault === 'not-bold') return uncounted(fault, NOT_BOLD);
  if (fault === 'needs-unvote') return uncounted(fault, 'An earlier vote stands, as no Unvote came first.');
  if ('seat' in match) {
    const reason = `${nameOf(match.seat)} is out of the game.`;
    return { ...uncounted('dead-target', reason), ...(match.kind !== 'exact' && { written }) };
  }
  if (match.kind === 'ambiguous') {
    const names = listed(match.candidates.map(nameOf), 'or');
    return { ...uncounted('unclear-name', `"${written}" could be ${names}.`), written, seats: match.candidates };
  }
  if (!written) return uncounted('unknown-name', 'It names nobody.');
  return { ...uncounted('unknown-name', `No player is called "${written}".`), written };
}

export function remarkOnLateVotes(endedAt: number): Remark {
  const advice = 'Check that majority, or start the count at a later post.';
  return uncounted(
    'late-votes',
    `The count ended with a majority at post ${endedAt}, but players went on voting. ${advice}`,
  );
}

export function remarkOnFalseMajority(target: Candidate, nameOf: NameOf): Remark {
  const whom = target === 'nobody' ? 'no lynch' : nameOf(target);
  return counted(
    'false-majority',
    `This makes a majority for ${whom} here, but the day went on, and so does the count.`,
  );
}

export function differencesInWords(differences: readonly Difference[]): string {
  const place = (side: Difference['ours']): string => (side ? `on ${side.target ?? 'no lynch'}` : 'not voting');
  return differences
    .map(({ voter, ours, hosts }) => `${voter} is ${place(hosts)} there, and ${place(ours)} here`)
    .join('; ');
}

export function remarkOnDifferences(differences: readonly Difference[]): Remark {
  return uncounted('host-count', `The host's count differs from this one: ${differencesInWords(differences)}.`);
}
