import { type Archive, type ArchivedFeed, archiveText, sealed } from '../../archive/format.ts';
import { writeArchivePage } from '../../archive/page/page.ts';
import { endingOf } from '../../archive/summary.ts';
import type { JournalEntry } from '../../engine/journal.ts';
import type { Checked } from '../../protocol/api/index.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { rulesetOf } from '../../rulesets/registry.ts';
import type { Db } from '../../store/database.ts';
import { journalAfter } from '../../store/games.ts';
import { postsIn } from '../../store/posts.ts';
import type { Context } from '../context.ts';
import { postOfRow } from '../games/posts/post-rows.ts';
import { feedsOf, type Viewer } from '../games/state/access.ts';
import { type Game, hostsOf } from '../games/state/game.ts';
import { entryOf } from '../games/state/journal.ts';
import { visitGame } from '../games/state/loading.ts';

export type Download = { name: string; text: string };

const LONGEST_FILE_NAME = 60;

/** The refusal is the same for everyone, a sighted host included: the archive holds the seed. */
async function finishedGame(context: Context, viewer: Viewer, id: string): Promise<Game> {
  const { game } = await visitGame(context, id, viewer);
  if (game.info.stage !== 'over') throw new Refusal('forbidden', 'The archive opens when the game is over.');
  return game;
}

async function journalOf(db: Db, { id }: Game): Promise<JournalEntry[]> {
  return (await journalAfter(db, id, 'number', 0)).map(entryOf);
}

async function feedOf(db: Db, game: Game, feed: string): Promise<ArchivedFeed> {
  const all = 2 ** 31 - 1;
  const rows = await postsIn(db, { game: game.id, feed }, { first: 1, last: all, order: 'asc' }, all);
  return { id: feed, posts: rows.map(postOfRow) };
}

async function archiveOf(db: Db, game: Game): Promise<Archive> {
  const { info, seed, play, counters } = game;
  // What an outsider may read of a finished game, and no more.
  const open = info.imported ? Object.keys(counters.feeds) : feedsOf(game, undefined).map(({ id }) => id);
  const feeds: ArchivedFeed[] = [];
  for (const feed of open) feeds.push(await feedOf(db, game, feed));
  const record = { commitment: info.commitment, seed, journal: await journalOf(db, game), feeds };
  // An import keeps the seal that it came with, or else passing through here would make an altered archive whole.
  if (info.imported) return { ...sealed({ ...info.imported.head, ...record }), seal: info.imported.head.seal };

  const setup = play.table.setup ?? info.setup;
  const { book, rulesPage } = rulesetOf(setup.rules);
  return sealed({
    title: info.hosting.title,
    description: info.hosting.description,
    kind: info.kind === 'imported' ? 'hosted' : info.kind,
    hosts: hostsOf(info).map(({ name }) => name),
    setup,
    rulebook: book,
    rulesPage: rulesPage(setup),
    ...record,
  });
}

function fileName(title: string): string {
  const words = title
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, LONGEST_FILE_NAME) ?? 'game';
}

export async function exportGame(
  context: Context,
  viewer: Viewer,
  id: string,
  form: 'json' | 'html',
): Promise<Download> {
  const game = await finishedGame(context, viewer, id);
  const archive = await context.store.snapshot((db) => archiveOf(db, game));
  const parts = form === 'json' ? [archiveText(archive)] : [];
  if (form === 'html') writeArchivePage(archive, (source) => parts.push(source));
  const text = parts.join('');
  return { name: `${fileName(archive.title)}.deathpost.${form}`, text };
}

export async function proofOf(
  context: Context,
  viewer: Viewer,
  id: string,
): Promise<Checked<'GET /games/:game/proof', 'response'>> {
  const game = await finishedGame(context, viewer, id);
  const { imported } = game.info;
  return {
    finalHash: endingOf(await journalOf(context.store.db, game))?.hash ?? '',
    imported: imported ? { verification: imported.verification, byYou: imported.by === viewer.account?.id } : null,
  };
}
