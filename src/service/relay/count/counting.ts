import type { CommandOf } from '../../../protocol/command.ts';
import type { Declaration } from '../../../protocol/declaration.ts';
import { DOUBT_WORDS } from '../../../protocol/doubt-words.ts';
import type { ReasonCode } from '../../../protocol/reasons.ts';
import type { SeatId } from '../../../protocol/setup.ts';
import type { Context } from '../../context.ts';
import { closePhase } from '../../games/play/phases.ts';
import { MOST_DECLARATIONS } from '../../games/posts/speech.ts';
import { type GameChange, tryCommand } from '../../games/state/change.ts';
import { noteDeaths } from '../../games/state/ending.ts';
import type { Game } from '../../games/state/game.ts';
import { readGame } from '../../games/state/loading.ts';
import { type Edit, editCopy } from '../copy/editing.ts';
import { DELETED } from '../copy/merging.ts';
import { amendPost, type CopiedPost, flag } from '../copy/post.ts';
import { amendRelay, amendWindow, relayOf } from '../hosting.ts';
import { findDeathpost, openAtDeathpost, passedOver } from './opening.ts';
import { batchesOf, PostJudge, readingsFor, type Saying } from './post-judge.ts';
import { CountProgress } from './progress.ts';
import type { Readings } from './readings.ts';
import { spanOf } from './timing.ts';

/** Each is journaled, answered and sent to everyone who is watching, so a write takes only so many. */
const DECLARATIONS_IN_A_WRITE = 60;
const EARLIER_TIMES = 100;
/** The faults of form that a host may overlook. */
const OVERRULABLE: readonly (ReasonCode | undefined)[] = ['not-bold', 'talk', 'broken-quote', 'other-word'];
const FLOOD = `It holds over ${MOST_DECLARATIONS} votes and orders, so none counts. If one should, enter it by hand.`;

/** A trial leaves orders out, or a blind host could try one off the record and see whether it takes effect. */
type Scope = 'all' | 'votes';

function cautionsOn({ edited, caution, deleted }: CopiedPost): string[] {
  const edit = 'It was edited before it was brought here, and is read as it then stood.';
  return [edited && edit, caution, deleted && DELETED].filter((text) => text !== undefined);
}

function hear(change: GameChange, post: CopiedPost, { seat, declarations, voided }: Saying, writtenAt: number): void {
  const phase = change.play.state.phase.number;
  for (const { event, countsIf } of voided) {
    flag(post, { phase, text: `Posted ${countsIf === 'before' ? 'after' : 'before'} ${event}, so it does not count.` });
  }
  if (declarations.length > MOST_DECLARATIONS) flag(post, { phase, text: FLOOD });
  if (declarations.length === 0 || declarations.length > MOST_DECLARATIONS) return;
  const said = { post: post.number, length: post.words.length, writtenAt, declarations };
  const command: CommandOf<'say'> = { type: 'say', phase, seat, channel: 'thread', ...said };
  const step = tryCommand(change.context, change, command);
  change.run(command, step);
  if (step.facts.some(({ type }) => type === 'eliminated')) noteDeaths(change);
  amendPost(post, { heard: true });
  for (const text of cautionsOn(post)) flag(post, { phase, text });
  const isVote = (act: string | null): boolean => change.play.table.counts.some(({ ballot }) => ballot.id === act);
  const flagUncounted = (said: string, why: string, code: ReasonCode | undefined): void =>
    flag(post, { phase, text: `“${said}” did not count. ${why}`, ...(OVERRULABLE.includes(code) && { said }) });
  // Only a public ballot's receipts are shown: an order's would tell whether it was real.
  const receipts = step.notices.flatMap(({ notice }) => (notice.type === 'receipt' ? notice.receipt : []));
  for (const { counted, said, text, code } of receipts.filter(({ act }) => isVote(act))) {
    if (counted) amendWindow(change, { voted: { ...relayOf(change).window.voted, [seat]: writtenAt } });
    else flagUncounted(said, text, code);
  }
  for (const { act, said, doubt } of declarations)
    if (doubt && !isVote(act)) flagUncounted(said, DOUBT_WORDS[doubt], doubt);
}

function votesOf({ play }: Game, saying: Saying): Saying {
  const isVote = ({ act, doubt }: Declaration): boolean =>
    Boolean(doubt) || play.table.counts.some(({ ballot }) => ballot.id === act);
  return { ...saying, declarations: saying.declarations.filter(isVote) };
}

/** Counts the next few posts, and says whether more can follow. */
function readDue(change: GameChange, posts: readonly CopiedPost[], readings: Readings, scope: Scope): boolean {
  const { seats } = change.play.table;
  const progress = new CountProgress(change, posts);
  const judge = new PostJudge(change, posts, readings);
  const { start, due } = progress;
  // A post with no time is taken to be as early as it can be, so that it never undoes a PM that may be later.
  const later = (time: number, post: CopiedPost): number => Math.max(time, judge.spanOf(post).earliest);
  let writtenAt = posts.slice(Math.max(0, start - EARLIER_TIMES), start).reduce(later, 0);
  let [read, heard, isBlocked] = [0, 0, false];
  for (const post of batchesOf(due)[0] ?? []) {
    isBlocked = change.play.state.decided || Boolean(progress.gapBefore(start + read) ?? judge.questionsOn(post)[0]);
    // After a death, the posts that follow are read afresh.
    if (isBlocked || heard >= DECLARATIONS_IN_A_WRITE || change.play.table.seats !== seats) break;
    writtenAt = later(writtenAt, post);
    judge.flagMisplaced(post);
    const saying = judge.sayingIn(post);
    if (saying) hear(change, post, scope === 'all' ? saying : votesOf(change, saying), writtenAt);
    heard += saying?.declarations.length ?? 0;
    read++;
  }
  const through = due[read - 1]?.serial;
  if (through !== undefined) amendRelay(change, { through });
  return !isBlocked && read < due.length;
}

function tallyActivity(change: GameChange, posts: readonly CopiedPost[], readings: Readings): void {
  const { offsets } = new PostJudge(change, posts, readings);
  const tallies = new Map<SeatId | null, { posts: number; latest: CopiedPost }>();
  for (const latest of posts) {
    const seat = readings.seatOf(latest);
    if (seat !== null) tallies.set(seat, { posts: (tallies.get(seat)?.posts ?? 0) + 1, latest });
  }
  const { activity } = change.counters;
  for (const { account, seat } of change.info.members) {
    if (seat === null || change.play.table.seats[seat]?.death) continue;
    const tally = tallies.get(seat);
    if (!tally) delete activity[account];
    else if (tally.posts !== activity[account]?.posts)
      activity[account] = {
        posts: tally.posts,
        last: Math.min(spanOf(tally.latest, offsets).latest, tally.latest.arrived),
      };
  }
}

/**
 * Reads ahead for one short step of the count, which says whether more can follow. Posts go to the engine strictly in
 * the forum's order. Unvotes and majorities depend on that order, so the count stops at the first question.
 */
export async function planCountStep(
  game: Game,
  posts: readonly CopiedPost[],
  scope: Scope,
): Promise<(change: GameChange) => boolean> {
  const readings = await readingsFor(game, posts);
  if (relayOf(game).window.first !== null) {
    await readings.readAhead(batchesOf(new CountProgress(game, posts).due)[0] ?? []);
    return (change) => readDue(change, posts, readings, scope);
  }
  const deathpost = await findDeathpost(game, posts, readings);
  if (!deathpost) return () => false;
  await readings.readAhead(passedOver(game, posts, posts.indexOf(deathpost)));
  return (change) => {
    openAtDeathpost(change, posts, readings, deathpost);
    return true;
  };
}

/** Counts every post that can now be counted, and closes the phase once the confirmed last post is reached. */
export async function countOn(edit: Edit): Promise<void> {
  for (let more = true; more; ) {
    more = await edit(async (game, { posts }) => {
      const step = await planCountStep(game, posts, 'all');
      const readings = await readingsFor(game, posts);
      return async (change) => {
        if (change.info.stage === 'over') return false;
        if (step(change)) return true;
        tallyActivity(change, posts, readings);
        const isConfirmed = change.info.clock.halt === 'relay' && relayOf(change).window.last !== null;
        if (isConfirmed && new CountProgress(change, posts).due.length === 0) await closePhase(change);
        return false;
      };
    });
  }
}

/** For the ordinary desk, where a nickname, a replacement or a modkill may have settled what the count waited for. */
export async function countAgain(context: Context, id: string): Promise<void> {
  if ((await readGame(context, id)).info.stage === 'playing') await editCopy(context, id, countOn);
}
