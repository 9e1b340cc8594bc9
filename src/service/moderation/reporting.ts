import type { Account } from '../../protocol/api/accounts.ts';
import type { Reported } from '../../protocol/api/moderation.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { moderators, type ReportRow, reportsBy, saveReport } from '../../store/moderation.ts';
import { alreadyTold } from '../../store/notifications.ts';
import { type PostRow, postsNumbered } from '../../store/posts.ts';
import type { Tx } from '../../store/transaction.ts';
import { rowNamed } from '../accounts.ts';
import { type Context, DAY } from '../context.ts';
import { requireFeed } from '../games/state/access.ts';
import type { GameInfo } from '../games/state/game.ts';
import { visitGame } from '../games/state/loading.ts';
import { storable } from '../storable.ts';
import { newId } from '../tokens.ts';
import { isWithheld } from './discretion.ts';
import { tell } from './telling.ts';

const WAITING = 'A report waits for a moderator.';
/** Stands for the reporter of all who are signed out. */
const VISITORS = '';
const SUBJECT = ['type', 'game', 'feed', 'post', 'account'] as const;

type Evidence = Pick<ReportRow, (typeof SUBJECT)[number] | 'text'>;

/** A post that was sent keeps its sender. An announcement is signed with its host's own name. */
function writerOf({ members, imported }: GameInfo, { request, author, kind }: PostRow): string | null {
  if (imported) return imported.by;
  const host = kind === 'announcement' ? members.find(({ name }) => name === author) : undefined;
  return request?.split(' ')[0] ?? host?.account ?? null;
}

export function gameEvidence(game: string, { hosting, owner, imported }: GameInfo): Evidence {
  const text = `${hosting.title}\n\n${hosting.description}`.trim();
  return { type: 'game', game, feed: null, post: null, account: imported?.by ?? owner, text };
}

async function evidenceOf(context: Context, reporter: Account | null, about: Reported): Promise<Evidence> {
  const { db } = context.store;
  if (about.type === 'account') {
    const { id, name, pronouns } = await rowNamed(db, about.name);
    const text = pronouns ? `${name} (${pronouns})` : name;
    return { type: 'account', game: null, feed: null, post: null, account: id, text };
  }
  const { game, member } = await visitGame(context, about.game, { account: reporter, invitation: about.invitation });
  if (game.info.kind === 'practice') {
    throw new Refusal('invalid', 'Nobody but you can see a practice game, so there is nothing to report.');
  }
  if (about.type === 'game') return gameEvidence(game.id, game.info);
  const { id: feed, sealed, last } = requireFeed(game, member, about.feed);
  const post = sealed + about.post;
  const [row] = await postsNumbered(db, { game: game.id, feed }, post <= last ? [post] : [], 'asc');
  if (!row || row.kind === 'organizer') {
    throw new Refusal('invalid', `#${about.post} is not a post by a person. For a story, report the game.`);
  }
  if (row.removed !== null) throw new Refusal('conflict', 'That post has been removed already.');
  return { type: 'post', game: game.id, feed, post, account: writerOf(game.info, row), text: row.text };
}

/** Puts a report in the queue, and tells each moderator who may read it and has not been told lately. */
export async function queueReport(context: Context, tx: Tx, report: ReportRow): Promise<void> {
  await saveReport(tx.db, report);
  const readers: string[] = [];
  for (const moderator of await moderators(tx.db)) {
    if (!(await isWithheld(tx.db, moderator, report))) readers.push(moderator.id);
  }
  if (readers.length === 0) return;
  const told = await alreadyTold(tx.db, readers, { kind: 'host', game: '', text: WAITING }, report.time - DAY);
  const untold = readers.filter((id) => !told.includes(id));
  await tell(context, tx, untold, WAITING, '/moderation');
}

export async function fileReport(
  context: Context,
  account: Account | null,
  about: Reported,
  note: string,
): Promise<void> {
  const evidence = await evidenceOf(context, account, about);
  const { reportsPerAccount, reportsByVisitors } = context.settings.limits;
  const reporter = account?.id ?? VISITORS;
  const report = { ...evidence, time: context.clock.now(), reporter, note: storable(note) };
  // One visitor's note must not overwrite another's.
  const alike = account ? SUBJECT : ([...SUBJECT, 'note'] as const);
  await context.store.write(async (tx) => {
    await tx.lock(`reports of ${reporter}`);
    const open = await reportsBy(tx.db, reporter);
    const earlier = open.find((each) => alike.every((field) => each[field] === report[field]));
    if (!earlier && open.length >= (account ? reportsPerAccount : reportsByVisitors)) {
      const waiting = account
        ? `You have ${reportsPerAccount} reports`
        : `${reportsByVisitors} reports from visitors are`;
      throw new Refusal(
        'too-many',
        `${waiting} waiting, which is the limit. ${account ? 'Try later' : 'Sign in first'}.`,
      );
    }
    await queueReport(context, tx, { ...report, id: earlier?.id ?? newId() });
  });
}
