import { THREAD } from '../../protocol/feeds.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Db } from '../../store/database.ts';
import { deleteReport, isReported, type ReportRow, setHidden } from '../../store/moderation.ts';
import { accountNamed } from '../accounts.ts';
import { callForReplacement } from '../games/clock/prods.ts';
import { appoint } from '../games/hosting/hosts.ts';
import { removePost } from '../games/hosting/removing.ts';
import { maySee, noSuchGame } from '../games/state/access.ts';
import { GameChange } from '../games/state/change.ts';
import { hostsOf, isPlaying, nameInGame } from '../games/state/game.ts';
import { sharersOf } from '../games/state/hydras.ts';
import { readLocked } from '../games/state/loading.ts';
import { changeGame } from '../games/writing/change-game.ts';
import { save } from '../games/writing/saving.ts';
import { type Act, type Deed, log } from './deed.ts';
import { isPrivate, reportFor } from './discretion.ts';
import { describeReport, needsHost, reportedPost } from './queue.ts';
import { tell } from './telling.ts';

const titleOf = ({ info }: GameChange): string => `"${info.hosting.title}"`;

/** A game by invitation stays unknown to a moderator until somebody reports it. */
async function requireKnown({ moderator }: Deed, { id, info, tx }: GameChange): Promise<void> {
  if (maySee(info, { account: moderator }) || info.hidden !== undefined || (await isReported(tx.db, id))) return;
  throw noSuchGame();
}

async function subjectOf(db: Db, report: ReportRow): Promise<string> {
  const { game, post, text } = await describeReport(db, report);
  if (report.type === 'account') return `the account ${text}`;
  const title = game ? `"${game.title}"` : 'a game that is gone';
  if (report.type === 'game') return title;
  return post?.number ? `post #${post.number} of ${title}` : `a private message of ${title}`;
}

export function closeReport(deed: Deed, { report: id }: Act<'close-report'>): Promise<void> {
  const { context, moderator } = deed;
  return context.store.write(async (tx) => {
    await tx.lock(`report ${id}`);
    const report = await reportFor(tx.db, moderator, id);
    if (report.account === moderator.id && !moderator.admin) {
      throw new Refusal('forbidden', 'This report is about you, so another moderator must close it.');
    }
    await deleteReport(tx.db, id);
    const about = { post: 'a post', game: 'a game', account: 'an account' }[report.type];
    const reporters = report.reporter === null ? [] : [report.reporter];
    await tell(context, tx, reporters, `A moderator has dealt with your report of ${about}. Thank you.`, '/');
    await log(
      deed,
      tx,
      `Closed a report of ${await subjectOf(tx.db, report)}.`,
      isPrivate(report) ? report.game : null,
    );
  });
}

export function removeFromThread(deed: Deed, { game, post }: Act<'remove-post'>): Promise<void> {
  return changeGame(deed.context, game, async (change) => {
    if (!maySee(change.info, { account: deed.moderator })) throw noSuchGame();
    await removePost(change, post, deed.reason, { feed: THREAD, by: 'moderator' });
    await log(deed, change.tx, `Removed post #${post} of ${titleOf(change)}.`);
  });
}

type ReportedPost = { feed: string; number: number; seat: number | null; account: string | null };

async function withReportedPost(
  { context, moderator }: Deed,
  id: string,
  work: (change: GameChange, post: ReportedPost) => Promise<void>,
): Promise<void> {
  const report = await reportFor(context.store.db, moderator, id);
  const post = await reportedPost(context.store.db, report);
  if (!post) throw new Refusal('invalid', 'This report is not of a post, or the post is gone.');
  await changeGame(context, post.game, (change) => work(change, { ...post, account: report.account }));
}

export function removeReported(deed: Deed, { report }: Act<'remove-reported-post'>): Promise<void> {
  return withReportedPost(deed, report, async (change, { feed, number }) => {
    await removePost(change, number, deed.reason, { feed, by: 'moderator' });
    if (feed === THREAD) await log(deed, change.tx, `Removed post #${number} of ${titleOf(change)}.`);
    else await log(deed, change.tx, `Removed a private message of ${titleOf(change)}.`, change.id);
  });
}

/**
 * What can be done about an alias. To ban its account would show who it is, in that account's other games if nowhere
 * else. The thread is not told the reason, which may speak of a private room.
 */
export function unseat(deed: Deed, { report }: Act<'unseat'>): Promise<void> {
  return withReportedPost(deed, report, async (change, { feed, seat, account }) => {
    const member = change.info.members.find((each) => each.account === account && each.seat === seat);
    if (!isPlaying(change, member)) throw new Refusal('conflict', 'Its author is dead, or no longer holds the seat.');
    const sharers = sharersOf(change.info, member);
    change.amendMember(member, { muted: true });
    // Or else they could take the call back.
    change.amend({ barred: [...new Set([...change.info.barred, ...sharers.map((each) => each.account)])] });
    callForReplacement(change, member, 'leaving', 'A moderator has muted them.');
    change.notify(sharers, 'host', `A moderator has muted you, and called for your replacement: ${deed.reason}`);
    const text = `Muted ${nameInGame(change, member)} in ${titleOf(change)}, and called for a replacement.`;
    await log(deed, change.tx, text, feed === THREAD ? null : change.id);
  });
}

/** Not through `changeGame`, since an imported game can be hidden too. Neither play nor the journal is touched. */
export function setGameHidden(deed: Deed, { action, game: id }: Act<'hide-game' | 'show-game'>): Promise<void> {
  const { context, reason } = deed;
  const hide = action === 'hide-game';
  return context.store.write(async (tx) => {
    const change = new GameChange(context, tx, (await readLocked(context, tx, id)).game);
    await requireKnown(deed, change);
    if (hide === (change.info.hidden !== undefined)) {
      throw new Refusal('conflict', `This game is ${hide ? 'already' : 'not'} hidden.`);
    }
    change.amend({ hidden: hide ? reason : undefined });
    const news = hide ? 'A moderator has hidden this game from all but its members.' : 'This game is no longer hidden.';
    change.notify(hostsOf(change.info), 'host', news);
    await save(change, undefined);
    await setHidden(tx.db, id, hide);
    await log(deed, tx, `${hide ? 'Hid' : 'Stopped hiding'} ${titleOf(change)}.`);
  });
}

/** A host can take sight, so a moderator can neither unseat a host this way nor appoint themselves. */
export function appointHost(deed: Deed, { game, name }: Act<'appoint-host'>): Promise<void> {
  return changeGame(deed.context, game, async (change) => {
    await requireKnown(deed, change);
    if (!needsHost(change.info)) throw new Refusal('conflict', 'This game has a main host, or is over.');
    if ((await accountNamed(change.tx.db, name)).id === deed.moderator.id) {
      throw new Refusal('forbidden', 'A host can see roles, so name someone other than yourself.');
    }
    const heir = await appoint(change, name, 'A moderator has made you the host of this game.');
    change.amend({ owner: heir.account });
    change.note('hand-over', `A moderator handed the game over to ${heir.name}.`);
    await log(deed, change.tx, `Made ${heir.name} the host of ${titleOf(change)}.`);
  });
}
