import type { Account } from '../../protocol/api/accounts.ts';
import { isModerator } from '../../protocol/api/standing.ts';
import { THREAD } from '../../protocol/feeds.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Db } from '../../store/database.ts';
import { gamesOf } from '../../store/games.ts';
import { findReport, type ReportRow, reportsShowing } from '../../store/moderation.ts';
import { memberOf, UNFINISHED } from '../games/state/game.ts';

export function isPrivate({ feed }: Pick<ReportRow, 'feed'>): boolean {
  return feed !== null && feed !== THREAD;
}

/** The running games that a moderator takes part in blind. They are not even told that a private message there was reported. */
export async function gamesWithheldFrom(db: Db, moderator: Pick<Account, 'id'>): Promise<string[]> {
  const listings = await gamesOf(db, moderator.id, UNFINISHED, Number.MAX_SAFE_INTEGER);
  return listings.flatMap(({ game, sheet }) => {
    const member = memberOf(JSON.parse(sheet), moderator);
    const onlyWatches = member?.standing === 'spectator' && !member.host;
    return onlyWatches || member?.host === 'sighted' ? [] : game;
  });
}

export async function isWithheld(db: Db, moderator: Pick<Account, 'id'>, report: ReportRow): Promise<boolean> {
  return isPrivate(report) && (await gamesWithheldFrom(db, moderator)).includes(report.game ?? '');
}

/** An image is part of the message that was reported, wherever that was posted. */
export async function isReportedTo(db: Db, account: Account | null, game: string, image: string): Promise<boolean> {
  if (!account || !isModerator(account)) return false;
  for (const report of await reportsShowing(db, image)) {
    if (report.game === game && report.text.includes(image) && !(await isWithheld(db, account, report))) return true;
  }
  return false;
}

export async function reportFor(db: Db, moderator: Account, id: string): Promise<ReportRow> {
  const report = await findReport(db, id);
  if (report && !(await isWithheld(db, moderator, report))) return report;
  throw new Refusal('not-found', 'There is no such report. Another moderator may have closed it.');
}
