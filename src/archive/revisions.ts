import type { JournalEntry } from '../engine/journal.ts';
import { FIRST_REVISION } from '../engine/revision.ts';

type Additions = { types: string; fields: string };

/**
 * What each revision added to a journal: types of fact and notice, and optional fields. A game must have all that its
 * revision knew. What came later, or is not listed yet, is compared only where the game has it.
 */
const ADDED: Record<number, Additions> = {
  1: {
    types: `dealt traits-dealt phase-opened phase-decided vote-cast secret-vote-cast secret-vote-dropped order-given
      eliminated voice-changed haunted office-filled story-used renamed ended traits voted declared counted office story
      host-acted role letter may receipt standing learned saw room-opened voice visit drawn explained`,
    fields: '',
  },
  2: {
    types: 'order-dropped ruled rulings-withdrawn marked side-shown final-order phase-undecided hindered',
    fields: `revision winners setup setupCommitment second closed timedAs ability seats majorityDecides repeatKeepsPlace
      clearedByDeath targets slot room atOnce by`,
  },
};

export type Known = { types: ReadonlySet<string>; fields: ReadonlySet<string> };

export function knownIn(revision: number): Known {
  const earlier = Object.entries(ADDED).filter(([number]) => Number(number) <= revision);
  const all = (kind: keyof Additions): Set<string> => new Set(earlier.flatMap(([, added]) => added[kind].split(/\s+/)));
  return { types: all('types'), fields: all('fields') };
}

/** The revision that an entry deals its game under, if it is a deal. */
export function revisionDealt({ facts }: Pick<JournalEntry, 'facts'>): number | undefined {
  const dealt = facts.find((fact) => fact.type === 'dealt');
  return dealt && (dealt.revision ?? FIRST_REVISION);
}
