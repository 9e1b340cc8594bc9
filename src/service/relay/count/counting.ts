import type { CommandOf } from '../../../protocol/command.ts';
import { closePhase } from '../../games/play/phases.ts';
import { MOST_DECLARATIONS } from '../../games/posts/speech.ts';
import { type GameChange, tryCommand } from '../../games/state/change.ts';
import { type CopiedPost, flag } from '../copy/post.ts';
import { amendRelay, amendWindow, relayOf } from '../hosting.ts';
import { CountProgress, type Saying } from './progress.ts';
import { estimateOf, offsetShownBy } from './timing.ts';

/** Flags the votes in posts that the count has passed over. */
export function flagVotes(
  change: GameChange,
  posts: readonly CopiedPost[],
  progress: CountProgress,
  why: string,
): void {
  for (const post of posts) if (progress.sayingIn(post)) flag(post, change.play.state.phase.number, why);
}

/** Sets where the open phase begins. */
export function openAt(change: GameChange, posts: readonly CopiedPost[], first: CopiedPost): void {
  const progress = new CountProgress(change, posts);
  const before = posts.slice(progress.placeOf(relayOf(change).through) + 1, posts.indexOf(first));
  flagVotes(change, before, progress, `Posted before ${change.play.state.phase.label} opened, so it does not count.`);
  amendWindow(change, { first: first.serial });
}

function findDeathpost(change: GameChange, posts: readonly CopiedPost[]): void {
  const { deathpost } = new CountProgress(change, posts);
  if (!deathpost) return;
  openAt(change, posts, deathpost);
  const { outsiders, window } = relayOf(change);
  amendRelay(change, { through: deathpost.serial, outsiders: [...new Set([...outsiders, deathpost.author])] });
  amendWindow(change, { offset: offsetShownBy(deathpost, window.opened) });
}

function hear(change: GameChange, post: CopiedPost, { seat, declarations }: Saying, writtenAt: number): void {
  const phase = change.play.state.phase.number;
  if (declarations.length > MOST_DECLARATIONS) {
    flag(
      post,
      phase,
      `It holds over ${MOST_DECLARATIONS} votes and orders, so none counts. If one should, enter it by hand.`,
    );
    return;
  }
  const said = { post: post.number, length: post.words.length, writtenAt, declarations };
  const command: CommandOf<'say'> = { type: 'say', phase, seat, channel: 'thread', ...said };
  const step = tryCommand(change.context, change, command);
  change.run(command, step);
  post.heard = true;
  // Only a public ballot's receipts are shown: an order's would tell whether it was real.
  const receipts = step.notices.flatMap(({ notice }) => (notice.type === 'receipt' ? notice.receipt : []));
  for (const { act, counted, said, text } of receipts) {
    if (!change.play.table.counts.some(({ ballot }) => ballot.id === act)) continue;
    if (counted) amendWindow(change, { voted: { ...relayOf(change).window.voted, [seat]: writtenAt } });
    else flag(post, phase, `“${said}” did not count. ${text}`);
  }
}

/** A post with no time is taken to be as early as it can be, so that it never undoes a PM that may be later. */
function readDue(change: GameChange, posts: readonly CopiedPost[]): void {
  const progress = new CountProgress(change, posts);
  const { start, due } = progress;
  const { window } = relayOf(change);
  const later = (time: number, post: CopiedPost): number => Math.max(time, estimateOf(post, window) ?? time);
  let writtenAt = posts.slice(progress.placeOf(window.first), start).reduce(later, window.opened);
  for (const [index, post] of due.entries()) {
    if (change.play.state.decided || progress.questionsOn(post, posts[start + index - 1]).length > 0) return;
    writtenAt = later(writtenAt, post);
    const saying = progress.sayingIn(post);
    if (saying) hear(change, post, saying, writtenAt);
    amendRelay(change, { through: post.serial });
  }
}

function tallyActivity(change: GameChange, posts: readonly CopiedPost[]): void {
  const progress = new CountProgress(change, posts);
  const { window } = relayOf(change);
  for (const { account, seat } of change.info.members) {
    const own = posts.filter((post) => progress.seatOf(post) === seat);
    const latest = own.at(-1);
    if (!latest || own.length === change.counters.activity[account]?.posts) continue;
    change.counters.activity[account] = { posts: own.length, last: estimateOf(latest, window) ?? latest.arrived };
  }
}

/**
 * Gives the engine every post that it can now have, strictly in the forum's order, and closes the phase once the
 * confirmed last post is reached. Unvotes and majorities depend on that order, so it stops at the first question.
 */
export async function countOn(change: GameChange, posts: readonly CopiedPost[]): Promise<void> {
  if (relayOf(change).window.first === null) findDeathpost(change, posts);
  if (relayOf(change).window.first !== null) readDue(change, posts);
  tallyActivity(change, posts);
  const isConfirmed = change.info.clock.halt === 'relay' && relayOf(change).window.last !== null;
  if (isConfirmed && new CountProgress(change, posts).due.length === 0) await closePhase(change);
}
