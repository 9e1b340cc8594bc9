import type { VoteFault } from '../../engine/ballots.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { listed } from '../../protocol/wording.ts';
import type { Reading } from '../../reader/scene.ts';
import type { Author } from './authors.ts';
import type { Doubt } from './types.ts';

/** What is doubtful about a vote, before it is tied to its post. */
export type Remark = Pick<Doubt, 'reason' | 'counted'> & { written?: string; seats?: readonly SeatId[] };

type NameOf = (seat: SeatId) => string;

export const uncounted = (reason: string): Remark => ({ reason, counted: false });

export function remarkOnAuthor(name: string, author: Author, nameOf: NameOf): Remark {
  if (author.kind !== 'player') {
    return { ...uncounted(`${name} is not on the player list, so no vote of theirs is counted.`), written: name };
  }
  const reason = `${name} is not on the player list, and is taken to be ${nameOf(author.seat)}.`;
  return { reason, counted: true, written: name, seats: [author.seat] };
}

export function remarkOnGuess(written: string, seat: SeatId, nameOf: NameOf): Remark {
  return { reason: `"${written}" is taken to mean ${nameOf(seat)}.`, counted: true, written, seats: [seat] };
}

export function remarkOnFault(fault: VoteFault, { match, written }: Reading, nameOf: NameOf): Remark {
  if (fault === 'not-bold') return uncounted('It is not in bold.');
  if (fault === 'needs-unvote') return uncounted('An earlier vote stands, as no Unvote came first.');
  if ('seat' in match) {
    return { ...uncounted(`${nameOf(match.seat)} is out of the game.`), ...(match.kind !== 'exact' && { written }) };
  }
  if (match.kind === 'ambiguous') {
    const names = listed(match.candidates.map(nameOf), 'or');
    return { ...uncounted(`"${written}" could be ${names}.`), written, seats: match.candidates };
  }
  return written ? { ...uncounted(`No player is called "${written}".`), written } : uncounted('It names nobody.');
}
