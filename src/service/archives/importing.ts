import type { Account } from '../../protocol/api/accounts.ts';
import type { Checked } from '../../protocol/api/index.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Db } from '../../store/database.ts';
import { addMemberships, appendToJournal, insertGame, type JournalRow, setCheckpoint } from '../../store/games.ts';
import { importsOf } from '../../store/imports.ts';
import { addLeftovers, keepLeftovers } from '../../store/leftovers.ts';
import { insertPosts, type PostRow } from '../../store/posts.ts';
import type { Tx } from '../../store/transaction.ts';
import { addUnindexed } from '../../store/words.ts';
import { type Context, HOUR } from '../context.ts';
import { BLOCK } from '../games/posts/word-index.ts';
import { noSuchGame } from '../games/state/access.ts';
import { FOLD_FORMAT } from '../games/state/checkpoints.ts';
import type { GameInfo } from '../games/state/game.ts';
import { discard } from '../games/writing/change-game.ts';
import { refuseSuspended } from '../standing.ts';
import { unpack } from '../workers/packing.ts';
import { createPause } from '../workers/slices.ts';
import { type ImportRows, importRowsInWorker } from './import-rows.ts';

export function requireImporter(account: Account): void {
  if (account.guest) throw new Refusal('forbidden', 'A guest can only practise. Register to import a game.');
  refuseSuspended(account);
}

/** The game that this archive is already. If there is none, there must be room for it. */
async function sameImport({ settings }: Context, db: Db, by: string, digest: string): Promise<string | undefined> {
  const earlier = await importsOf(db, by);
  const same = earlier.find(({ sheet }) => (JSON.parse(sheet) as GameInfo).imported?.digest === digest);
  const most = settings.limits.importsPerAccount;
  if (same || earlier.length < most) return same?.game;
  throw new Refusal('too-many', `You have imported ${most} games, which is the limit. Open one and remove it first.`);
}

/** In many short writes. Until the game itself is stored nobody can see these rows, and if it never is they are swept. */
async function storeBulk({ store, clock }: Context, { game, journal, posts }: ImportRows): Promise<void> {
  const pause = createPause();
  const write = (work: (db: Db) => Promise<void>): Promise<void> => store.write((tx) => work(tx.db)).then(pause);
  await write((db) => addLeftovers(db, game.id, clock.now() + HOUR));
  for (const rows of journal) await write((db) => appendToJournal(db, unpack<JournalRow[]>(rows)));
  for (const rows of posts) await write((db) => insertPosts(db, unpack<PostRow[]>(rows)));
}

async function storeGame(db: Db, by: string, { game, sheet, play, feeds }: ImportRows): Promise<void> {
  if (!(await keepLeftovers(db, game.id))) throw new Refusal('unavailable', 'The import took too long. Try again.');
  await insertGame(db, game, sheet);
  await addMemberships(db, game.id, [by]);
  await setCheckpoint(db, { game: game.id, format: FOLD_FORMAT, play });
  const blocks = Object.entries(feeds).flatMap(([feed, length]) =>
    Array.from({ length: Math.floor(length / BLOCK) }, (_, block) => ({ game: game.id, feed, block })),
  );
  await addUnindexed(db, blocks);
}

/** An archive that does not verify is opened too, and says so. The same file twice leads to the same game. */
export async function importGame(
  context: Context,
  account: Account,
  file: Uint8Array,
): Promise<Checked<'POST /imports', 'response'>> {
  requireImporter(account);
  const { store, clock } = context;
  const rows = await importRowsInWorker(file, account.id, clock.now());
  const { verification, digest } = rows;
  const known = await sameImport(context, store.db, account.id, digest);
  if (known) return { id: known, verification };
  await storeBulk(context, rows);
  return store.write(async (tx) => {
    await tx.lock(`games of ${account.id}`);
    const same = await sameImport(context, tx.db, account.id, digest);
    if (!same) await storeGame(tx.db, account.id, rows);
    return { id: same ?? rows.game.id, verification };
  });
}

export function removeImport({ store }: Context, account: Account, id: string): Promise<void> {
  return store.write(async (tx) => {
    if (!(await importsOf(tx.db, account.id)).some(({ game }) => game === id)) throw noSuchGame();
    await discard(tx, id);
  });
}

export async function removeImportsOf(tx: Tx, account: Account): Promise<void> {
  for (const { game } of await importsOf(tx.db, account.id)) await discard(tx, game);
}
