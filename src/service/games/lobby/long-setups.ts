import type { SetupDraft } from '../../../protocol/setup.ts';
import { inWorker } from '../../workers/pool.ts';
import { setupFrom } from './creating.ts';

/** The costliest roles of this length are read in some tens of milliseconds. */
const LONGEST_READ_IN_PLACE = 3000;

export function readSetup(draft: SetupDraft): SetupDraft {
  return setupFrom(draft);
}

const readInWorker = inWorker(import.meta.url, readSetup);

/** A long draft is read, or refused, on another thread. It comes back in the book's own words, which cost little. */
export async function withRolesRead(draft: SetupDraft): Promise<SetupDraft> {
  return JSON.stringify(draft).length > LONGEST_READ_IN_PLACE ? readInWorker(draft) : draft;
}
