import type { Account } from '../../protocol/api/accounts.ts';
import type { Checked } from '../../protocol/api/index.ts';
import type { Report, Standing } from '../../protocol/api/moderation.ts';
import { type AccountRow, accountBy } from '../../store/accounts.ts';
import type { Db } from '../../store/database.ts';
import { gameWithInfo } from '../../store/games.ts';
import { usesIn } from '../../store/images.ts';
import {
  accountsWithMeasures,
  hiddenGames,
  logBefore,
  logEntry,
  openReports,
  type ReportRow,
} from '../../store/moderation.ts';
import { type PostRow, postsNumbered } from '../../store/posts.ts';
import { rowNamed } from '../accounts.ts';
import { type Context, isoTime } from '../context.ts';
import { isMasked } from '../games/state/anonymity.ts';
import type { GameInfo } from '../games/state/game.ts';
import { accountOf } from '../sessions.ts';
import { gamesWithheldFrom, isPrivate } from './discretion.ts';

const PAGE = 50;
const MOST_MEASURES = 500;
const LAST_PLACE = 2 ** 31 - 1;

/** A redeal clears the private feeds, after which the same number is another message. */
export async function reportedPost(db: Db, report: ReportRow): Promise<PostRow | undefined> {
  const { game, feed, post, text } = report;
  if (game === null || feed === null || post === null) return undefined;
  const [row] = await postsNumbered(db, { game, feed }, [post], 'asc');
  return !isPrivate(report) || row?.removed !== null || row.text === text ? row : undefined;
}

export function needsHost(info: GameInfo): boolean {
  return info.lostHost === true && info.owner === null && info.stage !== 'over';
}

/** Null for a guest or a deleted account, neither of which a moderator can act on. */
async function nameOf(db: Db, account: string | null): Promise<string | null> {
  const row = account === null ? undefined : await accountBy(db, 'id', account);
  return row?.nameKey ? row.name : null;
}

/**
 * Of a private message in a running game it gives the words and their signature, but not the room, the number or the
 * reporter: who shares a room is a secret of its own.
 */
export async function describeReport(db: Db, report: ReportRow): Promise<Report> {
  const { id, type, note, text } = report;
  const game = report.game === null ? undefined : await gameWithInfo(db, report.game);
  const info: GameInfo | undefined = game && JSON.parse(game.sheet);
  const isRunning = info !== undefined && info.stage !== 'over';
  const masked = info !== undefined && isMasked(info);
  const post = await reportedPost(db, report);
  return {
    id,
    type,
    time: isoTime(report.time),
    reporter: masked || (isRunning && isPrivate(report)) ? null : await nameOf(db, report.reporter),
    note,
    text,
    images: post ? (await usesIn(db, post)).map(({ image }) => image) : [],
    game:
      game && info
        ? { id: game.id, title: info.hosting.title, hidden: info.hidden !== undefined, needsHost: needsHost(info) }
        : null,
    post: post
      ? {
          author: post.author,
          number: isPrivate(report) ? null : post.number,
          removed: post.removed !== null,
          seated: isRunning && post.seat !== null,
        }
      : null,
    account: masked && type === 'post' && post?.kind !== 'announcement' ? null : await nameOf(db, report.account),
  };
}

export async function listReports(
  { store: { db } }: Context,
  moderator: Account,
): Promise<Checked<'GET /moderation/reports', 'response'>> {
  const { rows, total } = await openReports(db, await gamesWithheldFrom(db, moderator), PAGE);
  const reports: Report[] = [];
  for (const row of rows) reports.push(await describeReport(db, row));
  return { reports, total };
}

export async function readLog(
  { store: { db } }: Context,
  moderator: Account,
  before: string | undefined,
): Promise<Checked<'GET /moderation/log', 'response'>> {
  const place = before === undefined ? LAST_PLACE : ((await logEntry(db, before))?.place ?? 0);
  const rows = await logBefore(db, place, await gamesWithheldFrom(db, moderator), PAGE + 1);
  return {
    entries: rows.slice(0, PAGE).map((row) => ({ ...row, time: isoTime(row.time) })),
    earlier: rows.length > PAGE,
  };
}

function standingOf(row: AccountRow): Standing {
  const { name, admin, moderator = false, hosting = null, suspension = null } = accountOf(row);
  return { name, admin, moderator, hosting, suspension };
}

export async function readStanding({ store }: Context, name: string): Promise<Standing> {
  return standingOf(await rowNamed(store.db, name));
}

export async function listMeasures({ store }: Context): Promise<Checked<'GET /moderation/measures', 'response'>> {
  const games = await hiddenGames(store.db, MOST_MEASURES);
  return {
    accounts: (await accountsWithMeasures(store.db, MOST_MEASURES)).map(standingOf),
    hiddenGames: games.map(({ game, sheet }) => ({ id: game, title: (JSON.parse(sheet) as GameInfo).hosting.title })),
  };
}
