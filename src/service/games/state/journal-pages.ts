import type { Db } from '../../../store/database.ts';
import { type JournalRow, journalAfter } from '../../../store/games.ts';
import { createPause } from '../../workers/slices.ts';

const ENTRIES_A_PAGE = 100;

/** A journal, or the part past a place in the public notices, with pauses for others. Not for use in a write. */
export async function* journalPages(db: Db, game: string, cursor?: number): AsyncGenerator<JournalRow[]> {
  const pause = createPause();
  let rows = await journalAfter(db, game, cursor === undefined ? 'number' : 'cursor', cursor ?? 0, ENTRIES_A_PAGE);
  for (let last = rows.at(-1); last; last = rows.at(-1)) {
    yield rows;
    await pause();
    rows = await journalAfter(db, game, 'number', last.number, ENTRIES_A_PAGE);
  }
}
