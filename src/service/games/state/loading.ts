import { Refusal } from '../../../protocol/refusal.ts';
import type { Db } from '../../../store/database.ts';
import { gameStamp, gameWithInfo, journalAfter, makeDue } from '../../../store/games.ts';
import type { Store, Tx } from '../../../store/transaction.ts';
import type { Context } from '../../context.ts';
import { admit, noSuchGame, type Viewer } from './access.ts';
import { lastCheckpoint } from './checkpoints.ts';
import type { Game, GameInfo, Member, Play } from './game.ts';
import { entryOf, unplayed, withEntry } from './journal.ts';

const GAMES_KEPT = 2000;

type Copy = { stamp: string; game: Game };

/** Each node's copies of the games last used. None is believed until its stamp is found in the game's row. */
const shelves = new WeakMap<Store, Map<string, Copy>>();

const sheets = new WeakMap<GameInfo, string>();

export function keepCopy(store: Store, copy: Copy): void {
  const shelf = shelves.get(store) ?? new Map<string, Copy>();
  shelves.set(store, shelf);
  shelf.delete(copy.game.id);
  shelf.set(copy.game.id, copy);
  const [oldest] = shelf.keys();
  if (oldest && shelf.size > GAMES_KEPT) shelf.delete(oldest);
}

/** Folds only the entries that `known` lacks. Gives nothing unless its last one is really in the journal. */
async function caughtUp(db: Db, id: string, known: Play | undefined): Promise<Play | undefined> {
  if (!known || known.entries === 0) return undefined;
  const [last, ...newer] = (await journalAfter(db, id, 'number', known.entries - 1)).map(entryOf);
  return last?.hash === known.head ? newer.reduce(withEntry, known) : undefined;
}

async function load(store: Store, db: Db, id: string): Promise<Game> {
  const old = shelves.get(store)?.get(id)?.game;
  const known = old?.play ?? (await lastCheckpoint(db, id));
  const [row, current] = await Promise.all([gameWithInfo(db, id), caughtUp(db, id, known)]);
  if (!row) throw noSuchGame();
  // Another node's posts leave the info as it was, and with it all that has been worked out from it.
  const info: GameInfo = old && sheets.get(old.info) === row.sheet ? old.info : JSON.parse(row.sheet);
  sheets.set(info, row.sheet);
  const play =
    current ?? (await journalAfter(db, id, 'number', 0)).map(entryOf).reduce(withEntry, unplayed(info.commitment));
  const game = { id, seed: row.seed, info, counters: JSON.parse(row.counters), play };
  keepCopy(store, { stamp: row.stamp, game });
  return game;
}

function copyOf(store: Store, id: string, stamp: string): Game | undefined {
  const copy = shelves.get(store)?.get(id);
  return copy?.stamp === stamp ? copy.game : undefined;
}

/** The whole truth about a game, as last committed. */
export async function readGame({ store, clock }: Context, id: string): Promise<Game> {
  const row = await gameStamp(store.db, id);
  if (!row) throw noSuchGame();
  try {
    return copyOf(store, id, row.stamp) ?? (await store.snapshot((db) => load(store, db, id)));
  } catch (fault) {
    // So that a game which nobody can open is halted now, and not only when its time has run out.
    if (!(fault instanceof Refusal)) await store.write((tx) => makeDue(tx.db, id, clock.now()));
    throw fault;
  }
}

export async function visitGame(
  context: Context,
  id: string,
  viewer: Viewer,
): Promise<{ game: Game; member: Member | undefined }> {
  const game = await readGame(context, id);
  return { game, member: admit(game, viewer) };
}

export function lockGame(tx: Tx, id: string): Promise<void> {
  return tx.lock(`game ${id}`);
}

export async function readLocked({ store }: Context, tx: Tx, id: string): Promise<{ game: Game; due: number | null }> {
  const [, row] = await Promise.all([lockGame(tx, id), gameStamp(tx.db, id)]);
  if (!row) throw noSuchGame();
  return { game: copyOf(store, id, row.stamp) ?? (await load(store, tx.db, id)), due: row.due };
}
