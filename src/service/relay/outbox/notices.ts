import type { Checked } from '../../../protocol/api/index.ts';
import type { Format } from '../../../protocol/api/relay.ts';
import type { ForumPost } from '../../../protocol/api/relay-desk.ts';
import { THREAD } from '../../../protocol/feeds.ts';
import type { PublicNotice } from '../../../protocol/notice.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { Db } from '../../../store/database.ts';
import { postsNumbered } from '../../../store/posts.ts';
import { emptyTable, foldTable } from '../../../view/table.ts';
import type { Context } from '../../context.ts';
import type { Viewer } from '../../games/state/access.ts';
import type { GameChange } from '../../games/state/change.ts';
import { type Game, hostsOf } from '../../games/state/game.ts';
import { publicNoticesIn } from '../../games/state/journal.ts';
import { visitGame } from '../../games/state/loading.ts';
import { timeInWords } from '../../rendering/paragraphs.ts';
import { pictureOf } from '../copy/post.ts';
import { heardPosts } from '../copy/thread-copy.ts';
import { type Act, amendRelay, relayOf } from '../hosting.ts';
import { journalOf } from '../journal.ts';
import { type Rendered, renderCount, renderNotices, type Setting } from '../rendering.ts';

type Notices = Checked<'GET /games/:game/relay/notices', 'response'>;

/** These stay on the record here, and would only clutter the forum. */
const BOOKKEEPING = [
  'deal',
  'claim',
  'edit',
  'open-at',
  'skip-gap',
  'settle-timing',
  'undo-import',
  'confirm',
  'add-host',
  'remove-host',
];

const ANNOUNCE = 'announce';

const isForTheForum = (notice: PublicNotice): boolean =>
  notice.type !== 'host-acted' || !BOOKKEEPING.includes(notice.action);

function deadlineInWords({ info: { clock, hosting } }: Game): string | null {
  if (clock.deadline === null) return null;
  return timeInWords(clock.deadline, hosting.deadlineClock?.zone);
}

/** An announcement is a post, so a notice that points to it gives it its place among those for the forum. */
export function passOnAnnouncement(change: GameChange): void {
  change.note(ANNOUNCE, `The announcement in #${change.counters.feeds[THREAD]} goes to the forum too.`);
}

/** In the host's own markup, unless they have removed it since. */
async function announcementIn(db: Db, game: string, pointer: string): Promise<Rendered | null> {
  const [post] = await postsNumbered(db, { game, feed: THREAD }, [Number(/\d+/.exec(pointer))], 'asc');
  return post?.removed === null ? { title: 'An announcement', text: post.text } : null;
}

/** A tab that is behind cannot move the mark back. */
export function markPosted(change: GameChange, { cursor }: Act<'mark-posted'>): void {
  const posted = Math.max(relayOf(change).posted ?? 0, Math.min(cursor, change.play.table.cursor));
  amendRelay(
    change,
    { posted },
    hostsOf(change.info).map(({ account }) => account),
  );
}

/** Built from what is public alone, and numbered by its notices, so that anyone who may see the game may have it. */
export async function readRendered(
  context: Context,
  viewer: Viewer,
  id: string,
  { format, after }: { format: Format; after: number },
): Promise<Notices> {
  const { game } = await visitGame(context, id, viewer);
  const { posted = 0 } = relayOf(game);
  const { db } = context.store;
  const urls = new Map(
    [...(await heardPosts(db, game))].flatMap(([number, { url }]) => (url ? [[number, url] as const] : [])),
  );
  const deadline = deadlineInWords(game);
  const { commitment } = game.info;
  const notices: Notices['notices'] = [];
  let table = emptyTable;
  for await (const row of journalOf(db, game)) {
    const step = publicNoticesIn([row]).map((notice): [PublicNotice, Setting] => {
      const before = table;
      table = foldTable(table, notice);
      const isCurrent = table.phase?.number === game.play.table.phase?.number;
      return [notice, { format, commitment, table: before, urls, deadline: isCurrent ? deadline : null }];
    });
    const shown = row.cursor > after ? step.filter(([notice]) => isForTheForum(notice)) : [];
    const [notice] = shown[0] ?? [];
    const isAnnouncement = notice?.type === 'host-acted' && notice.action === ANNOUNCE;
    const rendered = isAnnouncement ? await announcementIn(db, id, notice.text) : renderNotices(shown, format);
    if (rendered) notices.push({ cursor: row.cursor, ...rendered });
  }
  return { notices, posted, count: renderCount({ format, commitment, table, urls, deadline }) };
}

export async function readForumPost(context: Context, viewer: Viewer, id: string, number: string): Promise<ForumPost> {
  const { game } = await visitGame(context, id, viewer);
  // The rest stay with the host, since a saved page may hold what only they could read.
  const heard = await heardPosts(context.store.db, game);
  const post = /^\d{1,9}$/.test(number) ? await heard.get(Number(number))?.load() : undefined;
  if (!post) throw new Refusal('not-found', 'No vote or order was read in that post. Look for it on the forum.');
  return { ...pictureOf(post), words: post.words.trim() };
}
