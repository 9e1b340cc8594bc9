import type { Db } from '../../store/database.ts';
import type { JournalRow } from '../../store/games.ts';
import type { Game } from '../games/state/game.ts';
import { journalPages } from '../games/state/journal-pages.ts';

/** The entries that made a game as it was read, and none that came since. */
export async function* journalOf(db: Db, { id, play }: Game): AsyncGenerator<JournalRow> {
  for await (const rows of journalPages(db, id)) yield* rows.filter(({ number }) => number <= play.entries);
}
