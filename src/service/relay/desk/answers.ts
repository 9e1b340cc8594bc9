import { requirePlay } from '../../../engine/decide.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import type { GameChange } from '../../games/state/change.ts';
import { amendPost, type CopiedPost } from '../copy/post.ts';
import { flagAsEarly, openAt } from '../count/opening.ts';
import { PostJudge } from '../count/post-judge.ts';
import { CountProgress, whyNoPostCounts } from '../count/progress.ts';
import type { Readings } from '../count/readings.ts';
import { type Act, amendRelay, relayOf } from '../hosting.ts';

/** What an answer to one of the count's questions acts on. */
export type Answering = { change: GameChange; posts: readonly CopiedPost[]; readings: Readings };

export function unreadPost({ unread }: CountProgress, number: number): CopiedPost {
  const post = unread.find((each) => each.number === number);
  if (!post) throw new Refusal('conflict', `#${number} is not among the posts that wait to be counted.`);
  return post;
}

export function chooseOpening({ change, posts, readings }: Answering, { phase, first }: Act<'open-at'>): void {
  requirePlay(change.play.state, phase);
  const { label } = change.play.state.phase;
  if (relayOf(change).window.first !== null) throw new Refusal('conflict', `The count of ${label} has begun already.`);
  const progress = new CountProgress(change, posts);
  if (first === null) {
    const { start, possible } = progress;
    flagAsEarly(change, posts, readings, start + possible.length);
    amendRelay(change, { through: possible.at(-1)?.serial ?? relayOf(change).through });
    return;
  }
  const why = whyNoPostCounts(change);
  if (why) throw new Refusal('conflict', `${why} Choose the first post once a day is open.`);
  const post = unreadPost(progress, first);
  if (!progress.openings.includes(post))
    throw new Refusal('invalid', `By its time, #${first} is not part of ${label}.`);
  openAt(change, posts, readings, post);
  change.note('open-at', `The host counts ${label} from post #${first}.`);
}

export function skipGap({ change, posts }: Answering, { before }: Act<'skip-gap'>): void {
  const progress = new CountProgress(change, posts);
  const post = unreadPost(progress, before);
  const gap = progress.gapBefore(posts.indexOf(post));
  if (!gap) throw new Refusal('conflict', `No post is missing before #${before}.`);
  amendPost(post, { joined: true });
  const missing = gap.from === gap.to ? `post #${gap.from}` : `posts #${gap.from} to #${gap.to}`;
  const text = gap.unsure ? `takes it that no post is missing before #${before}` : `counts on without ${missing}`;
  change.note('skip-gap', `The host ${text}.`);
}

export function identify(change: GameChange, { author, seat }: Act<'identify'>): void {
  if (seat === null) amendRelay(change, { outsiders: [...relayOf(change).outsiders, author] });
  else change.run({ type: 'nickname', seat, nickname: author, reason: 'They post under that name.' });
}

export function interpret(
  { change, posts, readings }: Answering,
  { post: number, said, seat }: Act<'interpret'>,
): void {
  const post = unreadPost(new CountProgress(change, posts), number);
  const questions = new PostJudge(change, posts, readings).questionsOn(post);
  if (!questions.some((asked) => asked.type === 'name' && asked.said === said)) {
    throw new Refusal('conflict', `Those words in #${number} are not in doubt.`);
  }
  const meant = seat === null ? 'nobody, so it does not count' : change.play.table.seats[seat]?.name;
  if (meant === undefined) throw new Refusal('invalid', `There is no seat ${seat} in this game.`);
  amendPost(post, { rulings: [...(post.rulings ?? []), { said, seat }] });
  change.note('interpret', `The host takes the unclear name in ${post.author}'s post #${number} to mean ${meant}.`);
}

export function settleTiming(
  { change, posts, readings }: Answering,
  { post: number, made }: Act<'settle-timing'>,
): void {
  const post = unreadPost(new CountProgress(change, posts), number);
  const cutoff = new PostJudge(change, posts, readings).unsettledCutoff(post);
  if (!cutoff) throw new Refusal('conflict', `The time of #${number} is not in doubt.`);
  amendPost(post, made === 'before' ? { notAfter: cutoff.moment } : { notBefore: cutoff.moment + 1 });
  change.note('settle-timing', `The host takes ${post.author}'s post #${number} to be from ${made} ${cutoff.event}.`);
}
