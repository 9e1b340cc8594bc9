import { requirePlay } from '../../../engine/decide.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { counted, listed } from '../../../protocol/wording.ts';
import type { Db } from '../../../store/database.ts';
import type { Game } from '../../games/state/game.ts';
import type { Step } from '../copy/editing.ts';
import { amendPost, type CopiedPost, placeOf, renumber, unflag } from '../copy/post.ts';
import type { ThreadCopy } from '../copy/thread-copy.ts';
import { openingPattern } from '../count/opening.ts';
import { planRewind } from '../count/rewinding.ts';
import { type Act, amendRelay, amendWindow, relayOf } from '../hosting.ts';

/** What a correction is planned on. Its plan may change the copy. */
export type Planning = { db: Db; game: Game; copy: ThreadCopy };

/** Whether the open phase's count can still change. */
export function isCorrectable({ info }: Game): boolean {
  return info.stage !== 'over' && info.clock.halt !== 'review' && info.clock.halt !== 'broken';
}

function requireCorrectable(game: Game): void {
  if (isCorrectable(game)) return;
  throw new Refusal('conflict', `The count of ${game.play.state.phase.label} is closed. Enter votes by hand instead.`);
}

/** The place of the first post after the phase's deathpost, or of the post that the host said it begins with. */
function firstCounted(game: Game, posts: readonly CopiedPost[]): number {
  const { first } = relayOf(game).window;
  const place = placeOf(posts, first);
  if (place < 0) return posts.length;
  return openingPattern(game).test(posts[place]?.words ?? '') ? place + 1 : place;
}

/** Closes the ranks where posts were taken out. */
function without(posts: readonly CopiedPost[], removed: ReadonlySet<CopiedPost>): CopiedPost[] {
  const kept: CopiedPost[] = [];
  for (const [place, post] of posts.entries()) {
    if (removed.has(post)) continue;
    const previous = posts[place - 1];
    const shown = (kept.at(-1)?.shown ?? 0) + 1;
    if (post.pasted && place > kept.length) amendPost(post, { shown });
    else if (previous && removed.has(previous)) amendPost(post, { joined: undefined, seam: undefined });
    kept.push(post);
  }
  return kept;
}

/** Takes out the posts that only this import brought, and counts the rest as if it had never been made. */
export async function planUndo(
  { db, game, copy }: Planning,
  { import: id, reason }: Act<'undo-import'>,
): Promise<Step<void>> {
  const { window, through } = relayOf(game);
  if (!window.imports?.some((each) => each.id === id)) {
    throw new Refusal('conflict', 'That import is undone already, or its phase has closed. Reload the desk.');
  }
  const { posts } = copy;
  const removed = new Set<CopiedPost>();
  for (const post of posts) {
    unflag(post, ({ by }) => by === id);
    if (!post.imports?.includes(id)) continue;
    amendPost(post, { imports: post.imports.filter((each) => each !== id) });
    if (post.imports.length === 0) removed.add(post);
  }
  const opening = posts[placeOf(posts, window.first)];
  const losesOpening = opening !== undefined && removed.has(opening);
  const phaseStart = window.before ? placeOf(posts, window.before.through) + 1 : placeOf(posts, window.first);
  const earliest = losesOpening ? phaseStart : firstCounted(game, posts);
  const found = losesOpening ? earliest : posts.findIndex((post, place) => place >= earliest && removed.has(post));
  let place = found < 0 ? posts.length : found;
  // Posts that came later, and belong just above, were passed over only because of these.
  while (found >= 0 && place > earliest && (posts[place - 1]?.imports?.[0] ?? 0) > id) place--;
  const text = `The host took back ${counted(removed.size, 'post')} that had been brought in by mistake.`;
  const rewind = await planRewind(db, game, posts, place, { action: 'undo-import', text, reason });
  const lastRead = posts.slice(0, Math.min(place, placeOf(posts, through) + 1)).findLast((post) => !removed.has(post));
  copy.posts = without(posts, removed);
  renumber(copy.posts, placeOf(copy.posts, lastRead?.serial ?? null) + 1);
  return async (change) => {
    requireCorrectable(change);
    await rewind(change);
    const { threads, window: now } = relayOf(change);
    amendRelay(change, { through: lastRead?.serial ?? null, threads: threads?.filter(({ by }) => by !== id) });
    amendWindow(change, { last: null, imports: now.imports?.filter((each) => each.id !== id) });
    if (losesOpening) amendWindow(change, { first: null, offset: null });
  };
}

/** Counts a flagged vote in its place, and so counts all that followed it again. */
export async function planCountAnyway(
  { db, game, copy }: Planning,
  { phase, post: number, said }: Act<'count-anyway'>,
): Promise<Step<void>> {
  requirePlay(game.play.state, phase);
  const { posts } = copy;
  const isFlagged = (post: CopiedPost): boolean =>
    post.flags?.some((flag) => flag.phase === phase && (said === undefined ? flag.missed : flag.said === said)) ??
    false;
  const place = posts.findIndex((post) => post.number === number && isFlagged(post));
  const post = posts[place];
  if (!post) throw new Refusal('conflict', `#${number} has no such vote that waits to be counted. Reload the desk.`);
  if (said !== undefined) amendPost(post, { accepted: [...(post.accepted ?? []), said] });
  const text = `The host counts ${post.author}'s post #${number} after all.`;
  const rewind = await planRewind(db, game, posts, place, { action: 'count-anyway', text, reason: '' });
  renumber(posts, place);
  return (change) => {
    requireCorrectable(change);
    return rewind(change);
  };
}

/** The open phase is counted again from its start, so that all its posts are read in one way. */
export async function planVoteSettings({ db, game, copy }: Planning, asked: Act<'set-votes'>): Promise<Step<void>> {
  const old = relayOf(game).voteSettings ?? {};
  const { plainVotes = old.plainVotes ?? false, voteWords = old.voteWords ?? [] } = asked;
  if (plainVotes === (old.plainVotes ?? false) && voteWords.join('\n') === (old.voteWords ?? []).join('\n'))
    return () => {};
  const words = voteWords.length > 0 ? ` These words mean "vote" too: ${listed(voteWords)}.` : '';
  const text = `The host changed how votes are read. They ${plainVotes ? 'need no bold' : 'follow the rules on bold'}.${words}`;
  const place = firstCounted(game, copy.posts);
  const rewind = await planRewind(db, game, copy.posts, place, { action: 'set-votes', text, reason: '' });
  renumber(copy.posts, place);
  return (change) => {
    requireCorrectable(change);
    amendRelay(change, { voteSettings: { plainVotes, voteWords } });
    return rewind(change);
  };
}

/** Forgets every post that waits to be counted. */
export function planDiscard({ game, copy }: Planning): Step<void> {
  const posts = copy.posts.slice(0, placeOf(copy.posts, relayOf(game).through) + 1);
  copy.posts = posts;
  const left = new Set(posts.flatMap(({ imports = [] }) => imports));
  return (change) => {
    const { first, imports } = relayOf(change).window;
    amendWindow(change, {
      first: placeOf(posts, first) < 0 ? null : first,
      last: null,
      imports: imports?.filter(({ id }) => left.has(id)),
    });
  };
}
