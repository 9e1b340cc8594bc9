import type { Question } from '../../../protocol/api/relay-desk.ts';
import type { Game } from '../../games/state/game.ts';
import { type CopiedPost, pictureOf, placeOf } from '../copy/post.ts';
import { relayOf } from '../hosting.ts';
import { isSurelyAfter, isSurelyBefore } from './timing.ts';

type Gap = Extract<Question, { type: 'gap' }>;

/** Why nothing in the thread can count now, or null if something can. */
export function whyNoPostCounts({ info, play }: Game): string | null {
  const { label } = play.state.phase;
  if (info.stage !== 'playing') return 'The game is not in play, so no post counts.';
  if (play.table.moves.length === 0) return `It is ${label}, in which no post counts.`;
  if (play.state.decided) return `The vote of ${label} has ended, so no later post counts.`;
  const isHeld = info.clock.halt === 'review' || info.clock.halt === 'broken';
  return isHeld ? `${label} has closed and its result is held, so no post counts.` : null;
}

/** How far a game's copy of its thread is counted at one moment, and which of the rest belong to the open phase. */
export class CountProgress {
  /** The place of the first post that is neither read nor known to be older than the open phase. */
  readonly start: number;
  /** Whether anything in the thread can still count in this phase. At night nothing can. */
  readonly isListening: boolean;
  readonly unread: readonly CopiedPost[];
  readonly #window;

  constructor(
    game: Game,
    private readonly posts: readonly CopiedPost[],
  ) {
    const { play } = game;
    const { through, window } = relayOf(game);
    const isOlder = ({ arrivedIn }: CopiedPost): boolean => arrivedIn < play.state.phase.number;
    const opening = window.first === null ? posts.findLastIndex(isOlder) + 1 : placeOf(posts, window.first);
    this.start = Math.max(placeOf(posts, through) + 1, opening);
    this.isListening = whyNoPostCounts(game) === null;
    this.unread = this.isListening ? posts.slice(this.start) : [];
    this.#window = window;
  }

  /** The unread posts that were made before the deadline, as far as times or the host's word tell. */
  get due(): readonly CopiedPost[] {
    const { closed, last } = this.#window;
    if (closed === null) return this.unread;
    const isDue = (post: CopiedPost): boolean => post.serial === last || isSurelyBefore(post, closed);
    return this.unread.slice(0, this.unread.findLastIndex(isDue) + 1);
  }

  /** The unread posts that may have been made before the deadline. */
  get possible(): readonly CopiedPost[] {
    const { closed } = this.#window;
    if (closed === null) return this.unread;
    const due = this.due.length;
    const late = this.unread.findIndex((post, index) => index >= due && isSurelyAfter(post, closed));
    return late < 0 ? this.unread : this.unread.slice(0, late);
  }

  /** The unread posts that may have been made since the phase opened. */
  get openings(): readonly CopiedPost[] {
    const { possible } = this;
    return possible.slice(possible.findLastIndex((post) => isSurelyBefore(post, this.#window.opened)) + 1);
  }

  gapBefore(place: number): Gap | undefined {
    const [previous, post] = [this.posts[place - 1], this.posts[place]];
    if (!post || !previous || post.joined || post.serial === this.#window.first) return undefined;
    const [from, to] = [previous.shown + 1, post.shown - 1];
    if (from <= to) return { type: 'gap', post: pictureOf(post), from, to };
    return post.seam === 'old' && to > 0
      ? { type: 'gap', post: pictureOf(post), from: to, to, unsure: true }
      : undefined;
  }
}
