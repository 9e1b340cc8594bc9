import { requirePlay } from '../../../engine/decide.ts';
import type { RelayDesk } from '../../../protocol/api/relay-desk.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { duration } from '../../../protocol/wording.ts';
import { isoTime, MINUTE } from '../../context.ts';
import { resume } from '../../games/clock/clock.ts';
import { closePhase } from '../../games/play/phases.ts';
import type { GameChange } from '../../games/state/change.ts';
import type { Game } from '../../games/state/game.ts';
import { type CopiedPost, pictureOf, placeOf } from '../copy/post.ts';
import { CountProgress } from '../count/progress.ts';
import { type Offsets, onForumClock, spanOf } from '../count/timing.ts';
import { type Act, amendWindow, relayOf } from '../hosting.ts';
import { unreadPost } from './answers.ts';

export const MOST_CHOICES = 2000;
const CHOICES_BEFORE_THE_LIKELIEST = 100;

const linksOn = ({ number }: CopiedPost): string =>
  `The page that ends with #${number} links to a later page, which is not here.`;

/** Only a post from after the deadline proves that none before it is still to come. */
function whyIncomplete(latest: CopiedPost | undefined, closed: number, offsets: Offsets): string | null {
  if (!latest) return 'No post has been brought in.';
  if (spanOf(latest, offsets).earliest >= closed) return null;
  if (latest.continues) return linksOn(latest);
  const age = closed - (latest.seenAt ?? latest.arrived);
  if (age <= 0) return null;
  const before = duration(Math.ceil(age / MINUTE));
  return `The end of the thread was last brought in ${before} before the deadline. Any post after #${latest.number} is missing.`;
}

export function closingOf(game: Game, posts: readonly CopiedPost[], offsets: Offsets): RelayDesk['closing'] {
  const { closed, first, last } = relayOf(game).window;
  if (game.info.clock.halt !== 'relay' || closed === null) return null;
  const { start, due, possible, unread, isListening } = new CountProgress(game, posts);
  const missing = isListening ? whyIncomplete(posts.at(-1), closed, offsets) : null;
  const plain = {
    deadline: isoTime(closed),
    choices: [],
    suggested: null,
    firstLate: null,
    deadlineShown: null,
    missing,
  };
  if (first === null || !isListening) return plain;
  const choices = posts.slice(Math.max(start + due.length - 1, placeOf(posts, first)), start + possible.length);
  const inTime = Math.max(
    0,
    choices.findLastIndex((post) => spanOf(post, offsets).latest <= closed),
  );
  const next = choices[inTime + 1];
  const isCertain = !next || spanOf(next, offsets).earliest >= closed;
  const from =
    last === null ? Math.max(0, Math.min(inTime - CHOICES_BEFORE_THE_LIKELIEST, choices.length - MOST_CHOICES)) : 0;
  const firstLate = unread[possible.length];
  return {
    ...plain,
    choices: choices.slice(from, from + MOST_CHOICES).map(pictureOf),
    suggested: (last !== null ? choices[0] : isCertain ? choices[inTime] : undefined)?.number ?? null,
    firstLate: firstLate ? pictureOf(firstLate) : null,
    deadlineShown: choices.some(({ zoneless }) => zoneless)
      ? { earliest: onForumClock(closed, offsets.least), latest: onForumClock(closed, offsets.most) }
      : null,
  };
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
  { last, anyway }: Act<'confirm'>,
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
  const gap = progress.gapBefore(place + 1);
  if (gap) {
    const missing = gap.unsure ? `A post may be missing after #${gap.from}` : `#${gap.from} is missing`;
    throw new Refusal('conflict', `${missing}, and may have been in time. Add its page, or count on without it.`);
  }
  const latest = posts.at(-1);
  if (latest?.continues && place === posts.length - 1 && anyway === false) {
    throw new Refusal('conflict', `${linksOn(latest)} Add it, or confirm anyway.`);
  }
  return post;
}

/** With a question still open before the last post, the phase closes as soon as that is settled. */
export async function confirm(change: GameChange, posts: readonly CopiedPost[], act: Act<'confirm'>): Promise<void> {
  requirePlay(change.play.state, act.phase);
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
  const post = progress.isListening && !isUnopened ? lastToCount(progress, posts, act) : undefined;
  const number = (post ?? posts[placeOf(posts, relayOf(change).through)])?.number;
  if (!isUnopened && number !== undefined)
    change.note('confirm', `The last post that counts in ${label} is #${number}.`);
  if (post) amendWindow(change, { last: post.serial });
  else await closePhase(change);
}
