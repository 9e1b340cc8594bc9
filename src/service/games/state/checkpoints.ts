import type { Db } from '../../../store/database.ts';
import { checkpointOf, setCheckpoint } from '../../../store/games.ts';
import type { Play } from './game.ts';

/** Goes up whenever the same journal would fold to something else. Older checkpoints are then passed over. */
export const FOLD_FORMAT = 2;
const ENTRIES_APART = 64;

/** Now and then stores the fold of a game's journal, so that loading a long game reads only its last few entries. */
export async function leaveCheckpoint(db: Db, game: string, before: Play, play: Play): Promise<void> {
  if (Math.floor(play.entries / ENTRIES_APART) === Math.floor(before.entries / ENTRIES_APART)) return;
  await setCheckpoint(db, { game, format: FOLD_FORMAT, play: JSON.stringify(play) });
}

export async function lastCheckpoint(db: Db, game: string): Promise<Play | undefined> {
  const row = await checkpointOf(db, game);
  return row?.format === FOLD_FORMAT ? JSON.parse(row.play) : undefined;
}
