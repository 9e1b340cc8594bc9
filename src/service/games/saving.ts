import { randomUUID } from 'node:crypto';
import type { GameEvent } from '../../protocol/api/posts.ts';
import { hostFeed, pmFeed, THREAD } from '../../protocol/feeds.ts';
import {
  addMemberships,
  appendToJournal,
  removeMemberships,
  restampGame,
  updateGame,
  updateSheet,
} from '../../store/games.ts';
import { insertPosts } from '../../store/posts.ts';
import { notify } from '../notify.ts';
import { accessTo, numberedFor } from './access.ts';
import { leaveCheckpoint } from './checkpoints.ts';
import type { Draft } from './draft.ts';
import { confidantsOf, type Game } from './game.ts';
import { type Dispatch, dispatch } from './live.ts';
import { keepCopy } from './loading.ts';
import { rowOfPost } from './post-rows.ts';
import { indexIfBlockIsFull } from './search.ts';

function addressed(game: Game, event: GameEvent): Dispatch[] {
  if (event.type === 'table' || event.type === 'refresh') return [{ to: 'all', event }];
  const feed = event.type === 'hand' ? pmFeed(event.seat) : event.feed;
  if (feed === THREAD || accessTo(game, undefined, feed)) return [{ to: 'all', event }];
  const together: string[] = [];
  const apart: Dispatch[] = [];
  for (const member of game.sheet.members) {
    const access = accessTo(game, member, feed);
    if (!access || (event.type === 'post' && event.post.number > access.last)) continue;
    if (event.type === 'hand' || access.sealed === 0) together.push(member.account);
    else apart.push({ to: [member.account], event: { ...event, post: numberedFor(access, event.post) } });
  }
  return [{ to: together, event }, ...apart];
}

function dispatchesOf(draft: Draft): Dispatch[] {
  const { events, stale, before, sheet } = draft;
  const dispatches = events.flatMap((event) => addressed(draft, event));
  if (stale === 'all' || stale.length > 0) dispatches.push({ to: stale, event: { type: 'refresh' } });
  // Whoever may still see the game connects again.
  const isClosing = before.sheet.hosting.visibility === 'public' && sheet.hosting.visibility !== 'public';
  return isClosing ? [{ to: 'all', event: null }] : dispatches;
}

async function saveSheet({ id, tx, sheet, before }: Draft): Promise<void> {
  const { stage, hosting } = sheet;
  await updateSheet(tx.db, id, { stage, visibility: hosting.visibility, sheet: JSON.stringify(sheet) });
  const were = before.sheet.members.map(({ account }) => account);
  const are = sheet.members.map(({ account }) => account);
  const gone = were.filter((account) => !are.includes(account));
  const come = are.filter((account) => !were.includes(account));
  await addMemberships(tx.db, id, come);
  await removeMemberships(tx.db, id, gone);
  if (gone.length > 0 && hosting.visibility !== 'public') dispatch(tx, id, [{ to: gone, event: null }]);
}

/** What was asked of one host, and perhaps answered with sight, never passes to a blind one who comes after. */
function sealEarlierQuestions(draft: Draft): void {
  if (draft.sheet.members === draft.before.sheet.members) return;
  const were = confidantsOf(draft.before.sheet).map(({ account }) => account);
  const feeds = [...draft.play.hands.keys()].map(hostFeed);
  for (const host of confidantsOf(draft.sheet).filter(({ account }) => !were.includes(account))) {
    const unheardQuestions = Object.fromEntries(feeds.map((feed) => [feed, draft.counters.feeds[feed] ?? 0]));
    draft.amendMember(host, { unheardQuestions }, []);
  }
}

/** Writes out all that a draft holds. An undefined `due` leaves the game's due time as it is. */
export async function save(draft: Draft, due: number | null | undefined): Promise<void> {
  sealEarlierQuestions(draft);
  const { id, seed, sheet, counters, play, tx, context } = draft;
  await appendToJournal(tx.db, draft.entries);
  await leaveCheckpoint(tx.db, id, draft.before.play, play);
  const rows = draft.posts.map((post) => rowOfPost(id, post));
  await insertPosts(tx.db, rows);
  for (const row of rows) await indexIfBlockIsFull(tx.db, row);
  if (sheet !== draft.before.sheet) await saveSheet(draft);
  for (const news of draft.news) await notify(tx, news);
  const stamp = randomUUID();
  await restampGame(tx.db, { id, stamp, counters: JSON.stringify(counters) });
  if (due !== undefined) await updateGame(tx.db, id, { due });
  dispatch(tx, id, dispatchesOf(draft));

  // On SQLite the next write sees this one before it commits. Should it roll back, the stamp will match no row.
  const keep = (): void => keepCopy(context.store, { stamp, game: { id, seed, sheet, counters, play } });
  if (tx.flavour === 'sqlite') keep();
  else tx.afterCommit(keep);
}
