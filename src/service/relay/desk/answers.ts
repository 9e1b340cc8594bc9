import { requirePlay } from '../../../engine/decide.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { MINUTE } from '../../context.ts';
import { resume } from '../../games/clock/clock.ts';
import { closePhase } from '../../games/play/phases.ts';
import type { GameChange } from '../../games/state/change.ts';
import type { CopiedPost } from '../copy/post.ts';
import { flagVotes, openAt } from '../count/counting.ts';
import { CountProgress } from '../count/progress.ts';
import { type Act, amendRelay, amendWindow, relayOf } from '../hosting.ts';

function unreadPost({ unread }: CountProgress, number: number): CopiedPost {
  const post = unread.find((each) => each.number === number);
  if (!post) throw new Refusal('conflict', `#${number} is not among the posts that wait to be counted.`);
  return post;
}

export function chooseOpening(change: GameChange, posts: CopiedPost[], { phase, first }: Act<'open-at'>): void {
  requirePlay(change.play.state, phase);
  const { label } = change.play.state.phase;
  if (relayOf(change).window.first !== null) throw new Refusal('conflict', `The count of ${label} has begun already.`);
  const progress = new CountProgress(change, posts);
  if (first === null) {
    const { possible } = progress;
    flagVotes(change, possible, progress, `Posted before ${label} opened, so it does not count.`);
    amendRelay(change, { through: possible.at(-1)?.serial ?? relayOf(change).through });
    return;
  }
  const post = unreadPost(progress, first);
  if (!progress.openings.includes(post))
    throw new Refusal('invalid', `By its time, #${first} is not part of ${label}.`);
  openAt(change, posts, post);
  change.note('open-at', `The host counts ${label} from post #${first}.`);
}

export function skipGap(change: GameChange, posts: CopiedPost[], { before }: Act<'skip-gap'>): void {
  const progress = new CountProgress(change, posts);
  const post = unreadPost(progress, before);
  const gap = progress.gapBefore(post, posts[posts.indexOf(post) - 1]);
  if (!gap) throw new Refusal('conflict', `No post is missing before #${before}.`);
  post.joined = true;
  const missing = gap.from === gap.to ? `post #${gap.from}` : `posts #${gap.from} to #${gap.to}`;
  change.note('skip-gap', `The host counts on without ${missing}.`);
}

export function identify(change: GameChange, { author, seat }: Act<'identify'>): void {
  if (seat === null) amendRelay(change, { outsiders: [...relayOf(change).outsiders, author] });
  else change.run({ type: 'nickname', seat, nickname: author, reason: 'They post under that name.' });
}

export function interpret(
  change: GameChange,
  posts: CopiedPost[],
  { post: number, said, seat }: Act<'interpret'>,
): void {
  const progress = new CountProgress(change, posts);
  const post = unreadPost(progress, number);
  if (!progress.questionsOn(post, undefined).some((asked) => asked.type === 'name' && asked.said === said)) {
    throw new Refusal('conflict', `Those words in #${number} are not in doubt.`);
  }
  const meant = seat === null ? 'nobody, so it does not count' : change.play.table.seats[seat]?.name;
  if (meant === undefined) throw new Refusal('invalid', `There is no seat ${seat} in this game.`);
  post.rulings = [...(post.rulings ?? []), { said, seat }];
  change.note('interpret', `The host takes the unclear name in ${post.author}'s post #${number} to mean ${meant}.`);
}

/** For a page of the wrong thread. What has been counted stays. */
export function discardUnread(change: GameChange, posts: CopiedPost[]): void {
  const progress = new CountProgress(change, posts);
  const { through, window } = relayOf(change);
  posts.splice(progress.placeOf(through) + 1);
  amendWindow(change, { first: progress.placeOf(window.first) < 0 ? null : window.first, last: null });
}

/** Gives a phase more time after its deadline, as when the forum or this server was down. */
export function reopen(change: GameChange, { phase, minutes, reason }: Act<'reopen'>): void {
  requirePlay(change.play.state, phase);
  const { decided, phase: open } = change.play.state;
  if (change.info.clock.halt !== 'relay' || decided) {
    throw new Refusal('conflict', 'A phase can be reopened only while it waits for the thread, and has no majority.');
  }
  amendWindow(change, { closed: null, last: null });
  change.amendClock({ halt: 'paused', left: minutes * MINUTE, ended: false });
  change.note('reopen', `The host reopened ${open.label}. All that was posted since its deadline counts.`, reason);
  resume(change, '');
}

function lastToCount(
  progress: CountProgress,
  posts: readonly CopiedPost[],
  last: number | null,
): CopiedPost | undefined {
  const isRead = last === null || last === posts[progress.start - 1]?.number;
  const post = isRead ? undefined : unreadPost(progress, last);
  const inTime = progress.due.at(-1);
  if (inTime && inTime.number > (post?.number ?? -1)) {
    throw new Refusal(
      'invalid',
      `#${inTime.number} was posted before the deadline, so it counts. Confirm it, or a later one.`,
    );
  }
  if (post && !progress.possible.includes(post)) {
    throw new Refusal('invalid', `#${last} was posted after the deadline, so it cannot count. Confirm an earlier one.`);
  }
  const place = post ? posts.indexOf(post) : progress.start - 1;
  const gap = progress.gapBefore(posts[place + 1], posts[place]);
  if (gap) {
    throw new Refusal(
      'conflict',
      `#${gap.from} is missing, and may have been in time. Add its page, or count on without it.`,
    );
  }
  return post;
}

/** With a question still open before the last post, the phase closes as soon as that is settled. */
export async function confirm(change: GameChange, posts: CopiedPost[], { phase, last }: Act<'confirm'>): Promise<void> {
  requirePlay(change.play.state, phase);
  const { label } = change.play.state.phase;
  if (change.info.clock.halt !== 'relay') {
    throw new Refusal('conflict', `${label} is not waiting for the thread. To close it early, end it first.`);
  }
  amendWindow(change, { last: null });
  const progress = new CountProgress(change, posts);
  const isUnopened = relayOf(change).window.first === null;
  if (isUnopened && progress.openings.length > 0) {
    throw new Refusal('conflict', `First say which post opened ${label}, or add the page with its deathpost.`);
  }
  const post = progress.isListening && !isUnopened ? lastToCount(progress, posts, last) : undefined;
  const number = (post ?? posts[progress.placeOf(relayOf(change).through)])?.number;
  if (!isUnopened && number !== undefined)
    change.note('confirm', `The last post that counts in ${label} is #${number}.`);
  if (post) amendWindow(change, { last: post.serial });
  else await closePhase(change);
}
