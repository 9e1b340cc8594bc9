import type { CommandOf } from '../../protocol/command.ts';
import { type Draft, tryCommand } from '../games/draft.ts';
import { closePhase } from '../games/phases.ts';
import { MOST_DECLARATIONS } from '../games/speech.ts';
import { type CopiedPost, flag } from './copy.ts';
import { amendRelay, amendWindow, relayOf } from './hosting.ts';
import { type Saying, Survey } from './survey.ts';
import { estimateOf, offsetShownBy } from './timing.ts';

/** Flags the votes in posts that the count has passed over. */
export function flagVotes(draft: Draft, posts: readonly CopiedPost[], survey: Survey, why: string): void {
  for (const post of posts) if (survey.sayingIn(post)) flag(post, draft.play.state.phase.number, why);
}

/** Sets where the open phase begins. */
export function openAt(draft: Draft, posts: readonly CopiedPost[], first: CopiedPost): void {
  const survey = new Survey(draft, posts);
  const before = posts.slice(survey.placeOf(relayOf(draft).through) + 1, posts.indexOf(first));
  flagVotes(draft, before, survey, `Posted before ${draft.play.state.phase.label} opened, so it does not count.`);
  amendWindow(draft, { first: first.serial });
}

function findDeathpost(draft: Draft, posts: readonly CopiedPost[]): void {
  const { deathpost } = new Survey(draft, posts);
  if (!deathpost) return;
  openAt(draft, posts, deathpost);
  const { outsiders, window } = relayOf(draft);
  amendRelay(draft, { through: deathpost.serial, outsiders: [...new Set([...outsiders, deathpost.author])] });
  amendWindow(draft, { offset: offsetShownBy(deathpost, window.opened) });
}

function hear(draft: Draft, post: CopiedPost, { seat, declarations }: Saying, writtenAt: number): void {
  const phase = draft.play.state.phase.number;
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
  const step = tryCommand(draft.context, draft, command);
  draft.run(command, step);
  post.heard = true;
  // Only a public ballot's receipts are shown: an order's would tell whether it was real.
  const receipts = step.notices.flatMap(({ notice }) => (notice.type === 'receipt' ? notice.receipt : []));
  for (const { act, counted, said, text } of receipts) {
    if (!draft.play.table.counts.some(({ ballot }) => ballot.id === act)) continue;
    if (counted) amendWindow(draft, { voted: { ...relayOf(draft).window.voted, [seat]: writtenAt } });
    else flag(post, phase, `“${said}” did not count. ${text}`);
  }
}

/** A post with no time is taken to be as early as it can be, so that it never undoes a PM that may be later. */
function readDue(draft: Draft, posts: readonly CopiedPost[]): void {
  const survey = new Survey(draft, posts);
  const { start, due } = survey;
  const { window } = relayOf(draft);
  const later = (time: number, post: CopiedPost): number => Math.max(time, estimateOf(post, window) ?? time);
  let writtenAt = posts.slice(survey.placeOf(window.first), start).reduce(later, window.opened);
  for (const [index, post] of due.entries()) {
    if (draft.play.state.decided || survey.questionsOn(post, posts[start + index - 1]).length > 0) return;
    writtenAt = later(writtenAt, post);
    const saying = survey.sayingIn(post);
    if (saying) hear(draft, post, saying, writtenAt);
    amendRelay(draft, { through: post.serial });
  }
}

function tallyActivity(draft: Draft, posts: readonly CopiedPost[]): void {
  const survey = new Survey(draft, posts);
  const { window } = relayOf(draft);
  for (const { account, seat } of draft.sheet.members) {
    const own = posts.filter((post) => survey.seatOf(post) === seat);
    const latest = own.at(-1);
    if (!latest || own.length === draft.counters.activity[account]?.posts) continue;
    draft.counters.activity[account] = { posts: own.length, last: estimateOf(latest, window) ?? latest.arrived };
  }
}

/**
 * Gives the engine every post that it can now have, strictly in the forum's order, and closes the phase once the
 * confirmed last post is reached. Unvotes and majorities depend on that order, so it stops at the first question.
 */
export async function countOn(draft: Draft, posts: readonly CopiedPost[]): Promise<void> {
  if (relayOf(draft).window.first === null) findDeathpost(draft, posts);
  if (relayOf(draft).window.first !== null) readDue(draft, posts);
  tallyActivity(draft, posts);
  const isConfirmed = draft.sheet.clock.halt === 'relay' && relayOf(draft).window.last !== null;
  if (isConfirmed && new Survey(draft, posts).due.length === 0) await closePhase(draft);
}
