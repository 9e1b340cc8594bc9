import type { Checked } from '../../../protocol/api/index.ts';
import type { Format, ForumPost } from '../../../protocol/api/relay.ts';
import type { PublicNotice } from '../../../protocol/notice.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { journalAfter } from '../../../store/games.ts';
import { emptyTable, foldTable } from '../../../view/table.ts';
import type { Context } from '../../context.ts';
import type { Viewer } from '../../games/state/access.ts';
import type { Game } from '../../games/state/game.ts';
import { publicNoticesIn } from '../../games/state/journal.ts';
import { visitGame } from '../../games/state/loading.ts';
import { pictureOf, ThreadCopy } from '../copy/post.ts';
import { relayOf } from '../hosting.ts';
import { renderCount, renderNotices, type Setting } from '../rendering.ts';

type Notices = Checked<'GET /games/:game/relay/notices', 'response'>;

/** These stay on the record here, and would only clutter the forum. */
const BOOKKEEPING = ['deal', 'claim', 'edit', 'open-at', 'skip-gap', 'confirm', 'add-host', 'remove-host'];

const isForTheForum = (notice: PublicNotice): boolean =>
  notice.type !== 'host-acted' || !BOOKKEEPING.includes(notice.action);

function deadlineInWords({ info: { clock, hosting } }: Game): string | null {
  if (clock.deadline === null) return null;
  const timeZone = hosting.deadlineClock?.zone ?? 'UTC';
  const parts = { weekday: 'long', day: 'numeric', month: 'long', hour: '2-digit', minute: '2-digit' } as const;
  return new Date(clock.deadline).toLocaleString('en-GB', { ...parts, timeZone, timeZoneName: 'short' });
}

/** Built from the public notices alone, and numbered by them, so that anyone who may see the game may have it. */
export async function readRendered(
  context: Context,
  viewer: Viewer,
  id: string,
  { format, after }: { format: Format; after: number },
): Promise<Notices> {
  const { game } = await visitGame(context, id, viewer);
  relayOf(game);
  const { db } = context.store;
  const { posts } = await ThreadCopy.load(db, id);
  const urls = new Map(posts.flatMap(({ number, url, heard }) => (url && heard ? [[number, url] as const] : [])));
  const rows = (await journalAfter(db, id, 'number', 0)).slice(0, game.play.entries);
  const deadline = deadlineInWords(game);
  const { commitment } = game.info;
  const notices: Notices['notices'] = [];
  let table = emptyTable;
  for (const row of rows) {
    const step = publicNoticesIn([row]).map((notice): [PublicNotice, Setting] => {
      const before = table;
      table = foldTable(table, notice);
      const isCurrent = table.phase?.number === game.play.table.phase?.number;
      return [notice, { format, commitment, table: before, urls, deadline: isCurrent ? deadline : null }];
    });
    const shown = row.cursor > after ? step.filter(([notice]) => isForTheForum(notice)) : [];
    const rendered = renderNotices(shown, format);
    if (rendered) notices.push({ cursor: row.cursor, ...rendered });
  }
  return { notices, count: renderCount({ format, commitment, table, urls, deadline }) };
}

export async function readForumPost(context: Context, viewer: Viewer, id: string, number: string): Promise<ForumPost> {
  relayOf((await visitGame(context, id, viewer)).game);
  const held = /^\d{1,9}$/.test(number) ? (await ThreadCopy.load(context.store.db, id, Number(number))).posts : [];
  // The rest stay with the host, since a saved page may hold what only they could read.
  const post = held.find(({ heard }) => heard);
  if (!post) throw new Refusal('not-found', 'No vote or order was read in that post. Look for it on the forum.');
  return { ...pictureOf(post), words: post.words.trim() };
}
