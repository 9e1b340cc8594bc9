import { endingOf } from '../../archive/summary.ts';
import type { Checked } from '../../protocol/api/index.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { rulesetFor } from '../../rulesets/registry.ts';
import type { Db } from '../../store/database.ts';
import { imageData, imagesIn } from '../../store/images.ts';
import { postsIn } from '../../store/posts.ts';
import type { Context } from '../context.ts';
import { feedsOf, type Viewer } from '../games/state/access.ts';
import { type Game, hostsOf } from '../games/state/game.ts';
import { entryOf } from '../games/state/journal.ts';
import { journalPages } from '../games/state/journal-pages.ts';
import { visitGame } from '../games/state/loading.ts';
import { pack } from '../workers/packing.ts';
import { createPause } from '../workers/slices.ts';
import { exportFileInWorker, type Form, type Head } from './export-file.ts';

export type Download = { name: string; chunks: ArrayBuffer[] };

/** To an archive, any game whose thread is elsewhere is a relay game. */
const ARCHIVED_AS = {
  hosted: 'hosted',
  imported: 'hosted',
  practice: 'practice',
  relay: 'relay',
  bridged: 'relay',
} as const;
const LONGEST_FILE_NAME = 60;
const POSTS_A_PAGE = 50;
const IMAGES_A_PAGE = { count: 1000, bytes: 20 * 1024 * 1024 };

/** The refusal is the same for everyone, a sighted host included: the archive holds the seed. */
async function finishedGame(context: Context, viewer: Viewer, id: string): Promise<Game> {
  const { game } = await visitGame(context, id, viewer);
  if (game.info.stage !== 'over') throw new Refusal('forbidden', 'The archive opens when the game is over.');
  return game;
}

/** The journal and the posts, packed. */
async function rowsOf(db: Db, game: string, feeds: readonly string[]): Promise<[ArrayBuffer[], ArrayBuffer[]]> {
  const pause = createPause();
  const [journal, posts]: [ArrayBuffer[], ArrayBuffer[]] = [[], []];
  for await (const rows of journalPages(db, game)) journal.push(pack(rows));
  for (const feed of feeds) {
    for (let first = 1, isMore = true; isMore; first += POSTS_A_PAGE) {
      const rows = await postsIn(db, { game, feed }, { first, last: 2 ** 31 - 1, order: 'asc' }, POSTS_A_PAGE);
      posts.push(pack(rows));
      isMore = rows.length === POSTS_A_PAGE;
      await pause();
    }
  }
  return [journal, posts];
}

/** The earliest images of these feeds, as many as a page holds, each packed. */
async function imagesOf(db: Db, game: string, feeds: readonly string[]): Promise<ArrayBuffer[]> {
  const pause = createPause();
  const images: ArrayBuffer[] = [];
  let room = IMAGES_A_PAGE.bytes;
  for (const { id, width, height, bytes } of await imagesIn(db, game, feeds, IMAGES_A_PAGE.count)) {
    room -= bytes;
    if (room < 0) break;
    images.push(pack({ id, width, height, base64: await imageData(db, id) }));
    await pause();
  }
  return images;
}

function headOf(game: Game): Head {
  const { info, seed, play, counters } = game;
  // What an outsider may read of a finished game, and no more.
  const feeds = info.imported ? Object.keys(counters.feeds) : feedsOf(game, undefined).map(({ id }) => id);
  const record = { commitment: info.commitment, seed, feeds };
  if (info.imported) return { ...info.imported.head, ...record };

  const setup = play.table.setup ?? info.setup;
  const { book, rulesPage } = rulesetFor(setup);
  return {
    title: info.hosting.title,
    description: info.hosting.description,
    kind: ARCHIVED_AS[info.kind],
    hosts: hostsOf(info).map(({ name }) => name),
    setup,
    rulebook: book,
    rulesPage: rulesPage(setup),
    ...record,
  };
}

function fileName(title: string): string {
  const words = title
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, LONGEST_FILE_NAME) ?? 'game';
}

export async function exportGame(context: Context, viewer: Viewer, id: string, form: Form): Promise<Download> {
  const head = headOf(await finishedGame(context, viewer, id));
  const rows = await context.store.snapshot((db) => rowsOf(db, id, head.feeds));
  const images = form === 'html' ? await imagesOf(context.store.db, id, head.feeds) : [];
  return {
    name: `${fileName(head.title)}.deathpost.${form}`,
    chunks: await exportFileInWorker(form, pack(head), ...rows, images),
  };
}

export async function proofOf(
  context: Context,
  viewer: Viewer,
  id: string,
): Promise<Checked<'GET /games/:game/proof', 'response'>> {
  const game = await finishedGame(context, viewer, id);
  const { imported } = game.info;
  let finalHash: string | undefined;
  for await (const rows of journalPages(context.store.db, id)) finalHash ??= endingOf(rows.map(entryOf))?.hash;
  return {
    finalHash: finalHash ?? '',
    imported: imported ? { verification: imported.verification, byYou: imported.by === viewer.account?.id } : null,
  };
}
