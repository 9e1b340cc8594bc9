import { randomUUID } from 'node:crypto';
import type { GameEvent } from '../../../protocol/api/posts.ts';
import { hostFeed, pmFeed, THREAD } from '../../../protocol/feeds.ts';
import {
  addMemberships,
  appendToJournal,
  removeMemberships,
  restampGame,
  updateGame,
  updateInfo,
} from '../../../store/games.ts';
import { insertPosts } from '../../../store/posts.ts';
import { notify } from '../../notify.ts';
import { alertToClearedVotes, alertToPmsForHost } from '../posts/alerts.ts';
import { queueFullBlocks } from '../posts/indexing.ts';
import { rowOfPost } from '../posts/post-rows.ts';
import { accessTo, numberedFor } from '../state/access.ts';
import type { GameChange } from '../state/change.ts';
import { leaveCheckpoint } from '../state/checkpoints.ts';
import { type Game, hostsForQuestions, isPublic } from '../state/game.ts';
import { type Dispatch, dispatch } from '../state/live.ts';
import { keepCopy } from '../state/loading.ts';
import { hooksOf } from '../state/venue.ts';

function addressed(game: Game, event: GameEvent): Dispatch[] {
  if (event.type === 'table' || event.type === 'refresh') return [{ to: 'all', event }];
  const feed = event.type === 'hand' ? pmFeed(event.seat) : event.feed;
  if (feed === THREAD || accessTo(game, undefined, feed)) return [{ to: 'all', event }];
  const together: string[] = [];
  const apart: Dispatch[] = [];
  for (const member of game.info.members) {
    const access = accessTo(game, member, feed);
    if (!access || (event.type === 'post' && event.post.number > access.last)) continue;
    if (event.type === 'hand' || access.sealed === 0) together.push(member.account);
    else apart.push({ to: [member.account], event: { ...event, post: numberedFor(access, event.post) } });
  }
  return [{ to: together, event }, ...apart];
}

function dispatchesOf(change: GameChange): Dispatch[] {
  const { events, stale, before, info } = change;
  const dispatches = events.flatMap((event) => addressed(change, event));
  if (stale === 'all' || stale.length > 0) dispatches.push({ to: stale, event: { type: 'refresh' } });
  // Whoever may still see the game connects again.
  const isClosing = (isPublic(before.info) && !isPublic(info)) || (info.hidden && !before.info.hidden);
  return isClosing ? [{ to: 'all', event: null }] : dispatches;
}

async function saveInfo({ id, tx, info, before }: GameChange): Promise<void> {
  const visibility = isPublic(info) ? 'public' : 'invite-only';
  await updateInfo(tx.db, id, { stage: info.stage, visibility, sheet: JSON.stringify(info) });
  const were = before.info.members.map(({ account }) => account);
  const are = info.members.map(({ account }) => account);
  const gone = were.filter((account) => !are.includes(account));
  const come = are.filter((account) => !were.includes(account));
  await addMemberships(tx.db, id, come);
  await removeMemberships(tx.db, id, gone);
  if (gone.length > 0 && !isPublic(info)) dispatch(tx, id, [{ to: gone, event: null }]);
}

/** What was asked of one host, and perhaps answered with sight, never passes to a blind one who comes after. */
function sealEarlierQuestions(change: GameChange): void {
  if (change.info.members === change.before.info.members) return;
  const were = hostsForQuestions(change.before.info).map(({ account }) => account);
  const feeds = [...change.play.hands.keys()].map(hostFeed);
  for (const host of hostsForQuestions(change.info).filter(({ account }) => !were.includes(account))) {
    const unheardQuestions = Object.fromEntries(feeds.map((feed) => [feed, change.counters.feeds[feed] ?? 0]));
    change.amendMember(host, { unheardQuestions }, []);
  }
}

function countDeadlineMove(change: GameChange): void {
  const { deadline, revision = 0 } = change.info.clock;
  if (deadline !== change.before.info.clock.deadline) change.amendClock({ revision: revision + 1 }, []);
}

/** Writes out all that a change holds. An undefined `due` leaves the game's due time as it is. */
export async function save(change: GameChange, due: number | null | undefined): Promise<void> {
  await hooksOf(change.context, change).beforeSave?.(change);
  alertToClearedVotes(change);
  alertToPmsForHost(change);
  sealEarlierQuestions(change);
  countDeadlineMove(change);
  const { id, seed, info, counters, play, tx, context } = change;
  const rows = change.posts.map((post) => rowOfPost(id, post));
  const stamp = randomUUID();
  // Together, since on PostgreSQL each wait is a round trip.
  await Promise.all([
    appendToJournal(tx.db, change.entries),
    insertPosts(tx.db, rows),
    restampGame(tx.db, { id, stamp, counters: JSON.stringify(counters) }),
  ]);
  await leaveCheckpoint(tx.db, id, change.before.play, play);
  await queueFullBlocks(tx.db, rows);
  if (info !== change.before.info) await saveInfo(change);
  for (const news of change.news) await notify(tx, { ...news, deadline: info.clock.deadline });
  if (due !== undefined) await updateGame(tx.db, id, { due });
  dispatch(tx, id, dispatchesOf(change));

  // On SQLite the next write sees this one before it commits. Should it roll back, the stamp will match no row.
  const keep = (): void => keepCopy(context.store, { stamp, game: { id, seed, info, counters, play } });
  if (tx.flavour === 'sqlite') keep();
  else tx.afterCommit(keep);
}
