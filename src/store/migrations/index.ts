import { Refusal } from '../../protocol/refusal.ts';
import { listTables } from '../catalogue.ts';
import type { Db, Flavour } from '../database.ts';
import type { Tx } from '../transaction.ts';
import { addAccountChecks } from './account-checks.ts';
import { createAccounts } from './accounts.ts';
import { createBacklog } from './backlog.ts';
import { createBridges } from './bridges.ts';
import { createCheckpoints } from './checkpoints.ts';
import { createCommunity } from './community.ts';
import { addEditTimes } from './edited-posts.ts';
import { createGames } from './games.ts';
import { createImages } from './images.ts';
import { createNotifications } from './notifications.ts';
import { createRelay } from './relay.ts';
import { eraseRemovedWords } from './removed-posts.ts';
import { createThreadParts } from './thread-parts.ts';

/** In the order that they run. One that has shipped is never edited or renamed. */
const migrations: Record<string, (db: Db, flavour: Flavour) => Promise<void>> = {
  accounts: createAccounts,
  notifications: createNotifications,
  games: createGames,
  relay: createRelay,
  checkpoints: createCheckpoints,
  accountChecks: addAccountChecks,
  backlog: createBacklog,
  removedPosts: eraseRemovedWords,
  threadParts: createThreadParts,
  bridges: createBridges,
  community: createCommunity,
  images: createImages,
  editedPosts: addEditTimes,
};

export async function appliedMigrations(db: Db): Promise<string[]> {
  const applied = (await db.selectFrom('migrations').select('name').execute()).map(({ name }) => name);
  if (applied.every((name) => Object.hasOwn(migrations, name))) return applied;
  throw new Refusal('conflict', 'This database was written by a newer version of Deathpost. Upgrade to open it.');
}

/** Runs the migrations that the database lacks: all of them, or those among `only`. */
export async function migrate(tx: Tx, only?: readonly string[]): Promise<void> {
  await tx.lock('migrations');
  // Not `if not exists`, for which PostgreSQL asks the right to create even when the table is there.
  if (!(await listTables(tx.db, tx.flavour)).some(({ name }) => name === 'migrations')) {
    await tx.db.schema
      .createTable('migrations')
      .addColumn('name', 'text', (column) => column.primaryKey())
      .execute();
  }
  const applied = await appliedMigrations(tx.db);
  for (const [name, run] of Object.entries(migrations)) {
    if (applied.includes(name) || (only && !only.includes(name))) continue;
    await run(tx.db, tx.flavour);
    await tx.db.insertInto('migrations').values({ name }).execute();
  }
}
