import { verifyReading } from '../../archive/checks/verify.ts';
import type { Archive } from '../../archive/format.ts';
import { readArchive } from '../../archive/parse.ts';
import { endingOf } from '../../archive/summary.ts';
import { digestOf } from '../../engine/journal.ts';
import { DEFAULT_HOSTING } from '../../protocol/api/defaults.ts';
import { Hosting } from '../../protocol/api/games.ts';
import { LONGEST_POST } from '../../protocol/api/limits.ts';
import type { Post } from '../../protocol/api/posts.ts';
import { THREAD } from '../../protocol/feeds.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Verification } from '../../protocol/verification.ts';
import type { GameRow, InfoRow, JournalRow } from '../../store/games.ts';
import { blankInfo } from '../games/lobby/creating.ts';
import { rowOfPost } from '../games/posts/post-rows.ts';
import { type Counters, type GameInfo, type Member, newMember, type Play } from '../games/state/game.ts';
import { unplayed, withEntry } from '../games/state/journal.ts';
import { newId } from '../tokens.ts';
import { pack } from '../workers/packing.ts';
import { inWorker } from '../workers/pool.ts';

/** An archive as the rows of a game. The journal and the posts are packed, for one write each. */
export type ImportRows = {
  verification: Verification;
  digest: string;
  game: GameRow;
  sheet: InfoRow;
  play: string;
  feeds: Counters['feeds'];
  journal: ArrayBuffer[];
  posts: ArrayBuffer[];
};

type Unfolded = { play: Play; entries: Omit<JournalRow, 'game'>[] };

/** Every list of games reads it. An honest one is a fiftieth of this. */
const LONGEST_SHEET = 1_000_000;
/** The main thread handles each of these whole. Honest ones are far shorter. */
const LONGEST = { entry: 2_000_000, play: 4_000_000, notice: 100_000, label: 5000 };
const WRITE = { rows: 200, characters: 200_000 };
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

function isOutsize({ text, notice, author, phase, removed }: Post): boolean {
  if ([author, phase, removed].some((label) => (label?.length ?? 0) > LONGEST.label)) return true;
  // A character may be two code units.
  return text.length > 2 * LONGEST_POST || JSON.stringify(notice).length > LONGEST.notice;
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
  for (const { id, posts } of feeds) {
    const long = posts.find(isOutsize);
    if (long) throw new Refusal('too-large', `The post at ${id} #${long.number} is longer than any post can be.`);
  }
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

function packedInWrites(rows: readonly object[]): ArrayBuffer[] {
  const writes: ArrayBuffer[] = [];
  let [start, characters] = [0, 0];
  for (const [place, row] of rows.entries()) {
    characters += JSON.stringify(row).length;
    const end = place + 1;
    if (end < rows.length && end - start < WRITE.rows && characters < WRITE.characters) continue;
    writes.push(pack(rows.slice(start, end)));
    [start, characters] = [end, 0];
  }
  return writes;
}

export function importRows(file: Uint8Array, by: string, created: number): ImportRows {
  const reading = readArchive(file);
  if ('damage' in reading) throw damaged(reading.damage);
  const { archive } = reading;
  refuseIfUnfit(archive);
  const { play, entries } = unfold(archive);
  const [verification, digest] = [verifyReading(reading), digestOf('', archive)];
  const { commitment, seed, journal: _, feeds, ...head } = archive;
  const { title, description, setup } = head;
  const game = newId();
  const [kind, stage, visibility] = ['imported', 'over', 'invite-only'] as const;
  const info: GameInfo = {
    ...blankInfo({ kind, hosting: { ...DEFAULT_HOSTING, title, description, visibility }, setup }, commitment, created),
    members: castOf(archive, play),
    invited: [by],
    stage,
    winner: play.state.winner,
    imported: { by, digest, head, verification },
  };
  const [sheet, folded] = [JSON.stringify(info), JSON.stringify(play)];
  if (sheet.length > LONGEST_SHEET) throw damaged('Its rules or its names are far longer than any game has.');
  if (folded.length > LONGEST.play || entries.some(({ entry }) => entry.length > LONGEST.entry)) {
    throw damaged('Its journal holds far more than any game has.');
  }
  const counters = countersOf(archive, created);
  const posts = feeds.flatMap(({ id: feed, posts }) => posts.map((post) => rowOfPost(game, { feed, post })));
  return {
    verification,
    digest,
    game: { id: game, stamp: newId(), due: null, counters: JSON.stringify(counters) },
    sheet: { game, kind, stage, visibility, created, seed, sheet },
    play: folded,
    feeds: counters.feeds,
    journal: packedInWrites(entries.map((entry) => ({ game, ...entry }))),
    posts: packedInWrites(posts),
  };
}

export const importRowsInWorker = inWorker(import.meta.url, importRows);
