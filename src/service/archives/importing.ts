import type { Archive } from '../../archive/format.ts';
import { endingOf } from '../../archive/summary.ts';
import type { Account } from '../../protocol/api/accounts.ts';
import { DEFAULT_HOSTING } from '../../protocol/api/defaults.ts';
import { Hosting } from '../../protocol/api/games.ts';
import type { Checked } from '../../protocol/api/index.ts';
import { THREAD } from '../../protocol/feeds.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { addMemberships, appendToJournal, insertGame, type JournalRow } from '../../store/games.ts';
import { importsOf } from '../../store/imports.ts';
import { insertPosts } from '../../store/posts.ts';
import type { Tx } from '../../store/transaction.ts';
import type { Context } from '../context.ts';
import { blankInfo } from '../games/lobby/creating.ts';
import { rowOfPost } from '../games/posts/post-rows.ts';
import { indexIfBlockIsFull } from '../games/posts/search.ts';
import { noSuchGame } from '../games/state/access.ts';
import { leaveCheckpoint } from '../games/state/checkpoints.ts';
import { type Counters, type GameInfo, type Imported, type Member, newMember, type Play } from '../games/state/game.ts';
import { unplayed, withEntry } from '../games/state/journal.ts';
import { discard } from '../games/writing/change-game.ts';
import { newId } from '../tokens.ts';
import { examine } from './examining.ts';

type Unfolded = { play: Play; entries: Omit<JournalRow, 'game'>[] };

/** Every list of games reads it. An honest one is a fiftieth of this. */
const LONGEST_SHEET = 1_000_000;
const UNSTORABLE = /[\0\p{Cs}]/u;

function damaged(cause: string): Refusal {
  return new Refusal('invalid', `This archive is too damaged to open. ${cause} Download it again.`);
}

/** Takes only facts and notices, so it needs no rules. */
function unfold({ commitment, journal }: Archive): Unfolded {
  let play = unplayed(commitment);
  try {
    const entries = journal.map((entry) => {
      play = withEntry(play, entry);
      return { number: play.entries, cursor: play.table.cursor, entry: JSON.stringify(entry) };
    });
    return { play, entries };
  } catch {
    throw damaged(`Entry ${play.entries + 1} of its journal speaks of something that was never dealt.`);
  }
}

function refuseIfUnfit({ title, description, seed, journal, feeds }: Archive): void {
  if (!endingOf(journal)) throw damaged('Its journal stops before the end of the game.');
  if (!Hosting.pick({ title: true, description: true }).safeParse({ title, description }).success) {
    throw damaged('Its title or description is empty or too long.');
  }
  const texts = feeds.flatMap(({ posts }) =>
    posts.flatMap(({ author, phase, text, removed }) => [author, phase, text, removed]),
  );
  if ([seed, ...texts].some((text) => UNSTORABLE.test(text ?? ''))) throw damaged('It holds a broken character.');
}

/** Nobody in an imported game has an account here, so nobody can act in it. */
function castOf({ hosts }: Archive, { table }: Play): Member[] {
  const members = new Map<string, Member>();
  const member = (name: string): Member => members.get(name) ?? newMember({ id: `imported ${name}`, name });
  for (const [seat, { name }] of table.seats.entries()) {
    members.set(name, { ...member(name), seat, standing: 'player', confirmed: true });
  }
  for (const name of hosts) members.set(name, { ...member(name), host: 'blind' });
  return [...members.values()];
}

function countersOf({ feeds }: Archive, time: number): Counters {
  const activity: Counters['activity'] = {};
  for (const post of feeds.find(({ id }) => id === THREAD)?.posts ?? []) {
    const account = `imported ${post.author}`;
    activity[account] = { posts: (activity[account]?.posts ?? 0) + 1, last: Date.parse(post.time) };
  }
  return { time, feeds: Object.fromEntries(feeds.map(({ id, posts }) => [id, posts.length])), activity };
}

async function shelve(
  tx: Tx,
  archive: Archive,
  { play, entries }: Unfolded,
  imported: Imported,
  created: number,
): Promise<string> {
  const { title, description, setup, commitment, seed, feeds } = archive;
  const game = newId();
  const [kind, stage, visibility] = ['imported', 'over', 'invite-only'] as const;
  const info: GameInfo = {
    ...blankInfo({ kind, hosting: { ...DEFAULT_HOSTING, title, description, visibility }, setup }, commitment, created),
    members: castOf(archive, play),
    invited: [imported.by],
    stage,
    winner: play.state.winner,
    imported,
  };
  const written = JSON.stringify(info);
  if (written.length > LONGEST_SHEET) throw damaged('Its rules or its names are far longer than any game has.');
  await insertGame(
    tx.db,
    { id: game, stamp: newId(), due: null, counters: JSON.stringify(countersOf(archive, created)) },
    { game, kind, stage, visibility, created, seed, sheet: written },
  );
  await addMemberships(tx.db, game, [imported.by]);
  await appendToJournal(
    tx.db,
    entries.map((entry) => ({ game, ...entry })),
  );
  await leaveCheckpoint(tx.db, game, unplayed(commitment), play);
  const rows = feeds.flatMap(({ id: feed, posts }) => posts.map((post) => rowOfPost(game, { feed, post })));
  await insertPosts(tx.db, rows);
  for (const row of rows) await indexIfBlockIsFull(tx.db, row);
  return game;
}

/** An archive that does not verify is opened too, and says so. The same file twice leads to the same game. */
export async function importGame(
  context: Context,
  account: Account,
  json: unknown,
): Promise<Checked<'POST /imports', 'response'>> {
  if (account.guest) throw new Refusal('forbidden', 'A guest can only practise. Register to import a game.');
  const examination = await examine(json);
  if ('refusal' in examination) throw new Refusal('invalid', examination.refusal);
  if ('damage' in examination) throw damaged(examination.damage);
  const { verification, digest } = examination;
  // The examination has held it to the format, field for field.
  const archive = json as Archive;
  refuseIfUnfit(archive);
  const unfolded = unfold(archive);
  const { commitment: _commitment, seed: _seed, journal: _journal, feeds: _feeds, ...head } = archive;
  const imported = { by: account.id, digest, head, verification };

  return context.store.write(async (tx) => {
    await tx.lock(`games of ${account.id}`);
    const earlier = await importsOf(tx.db, account.id);
    const same = earlier.find(({ sheet }) => (JSON.parse(sheet) as GameInfo).imported?.digest === imported.digest);
    const most = context.settings.limits.importsPerAccount;
    if (!same && earlier.length >= most) {
      throw new Refusal(
        'too-many',
        `You have imported ${most} games, which is the limit. Open one and remove it first.`,
      );
    }
    return { id: same?.game ?? (await shelve(tx, archive, unfolded, imported, context.clock.now())), verification };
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
