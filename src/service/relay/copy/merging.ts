import type { Intake } from '../../../protocol/api/relay-desk.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { counted } from '../../../protocol/wording.ts';
import { MINUTE } from '../../context.ts';
import { HeldPosts, hasSameWords, isEarlier, type Matches } from './matching.ts';
import { amendPost, type CopiedPost, excerptOf, flag, pictureOf } from './post.ts';
import type { IncomingPost, SourceRead } from './sources.ts';

const MOST_POSTS = 30_000;
const MOST_LETTERS = 20_000_000;
/** A bot may bring the whole thread every minute. */
const MOST_IMPORTS_OF_A_POST = 8;
/** Pages brought in within this time of each other were most likely saved together. */
const ONE_SITTING = 10 * MINUTE;

export const DELETED = 'It is no longer on the forum. What it declared stands, unless you enter another vote.';

export type ImportStamp = { id: number; phase: number; now: number };
type Merged = Pick<Intake, 'added' | 'known' | 'edited' | 'remarks' | 'first' | 'last'>;

/** Ids rise with time on every forum, and unlike numbers they outlast a deletion. */
function precedes(held: IncomingPost, post: IncomingPost): boolean {
  if (post.pasted) return !isEarlier(post, held);
  const [a = '', b = ''] = [held.id, post.id];
  if (!/^\d+$/.test(a) || !/^\d+$/.test(b)) return held.shown <= post.shown;
  return a.length === b.length ? a < b : a.length < b.length;
}

/** A source is in order, so each of its posts goes somewhere after the one before, which is at `previous`. */
function placeFor(post: IncomingPost, posts: readonly CopiedPost[], previous: number | undefined): number {
  if (previous === undefined) return posts.findLastIndex((held) => precedes(held, post)) + 1;
  let place = previous + 1;
  for (let held = posts[place]; held && precedes(held, post); held = posts[place]) place++;
  return place;
}

const lettersIn = (posts: readonly IncomingPost[]): number => posts.reduce((sum, { words }) => sum + words.length, 0);

/** Puts the posts of one import's sources in their places in a copy. */
export class Merger {
  readonly #held: HeldPosts;
  readonly #pageHeads = new Set<CopiedPost>();
  readonly #sourceEnds = new Set<CopiedPost>();
  readonly #metAgain = new Set<CopiedPost>();
  #serial: number;
  #letters: number;

  constructor(
    private readonly posts: CopiedPost[],
    private readonly stamp: ImportStamp,
  ) {
    this.#held = new HeldPosts(posts, stamp.phase);
    this.#serial = posts.reduce((most, { serial }) => Math.max(most, serial), 0);
    this.#letters = lettersIn(posts);
  }

  /** Pasted lines that are `fresh` are new, whatever they look like. A refusal leaves the copy as it was. */
  merge(source: SourceRead, fresh: boolean): Merged {
    const incoming = source.posts;
    const matches = fresh && incoming[0]?.pasted ? [] : this.#held.match(incoming);
    const unknown = incoming.filter((_, index) => !matches[index]);
    this.#takeRoomFor(unknown);
    const remarks = [...source.remarks, ...(fresh ? [] : this.#remarksOnPaste(unknown, matches))];
    const edited = incoming.filter((post, index) => matches[index] && !this.#meetAgain(matches[index], post)).length;
    const placed = this.#place(incoming, matches);
    const added = placed.filter((_, index) => !matches[index]);
    const [head, end] = [placed[0], placed.at(-1)];
    if (head && !matches[0] && source.renumbers) this.#pageHeads.add(head);
    if (end) {
      this.#sourceEnds.add(end);
      amendPost(end, { seenAt: this.stamp.now, continues: source.continues || undefined });
    }
    if (added.length < placed.length && source.renumbers) this.#findDeleted(placed);
    for (const post of source.removed.flatMap((id) => this.#held.withId(id))) this.#markDeleted(post);
    const [first = null, last = null] = [added[0], added.at(-1)].map((post) => post && pictureOf(post));
    return { added: added.length, known: placed.length - added.length, edited, remarks, first, last };
  }

  /** Once every source is in. `isOnRecord` if the import can be undone. */
  finish(isOnRecord: boolean): void {
    const { id, now, phase } = this.stamp;
    // An earlier import that is undone leaves the posts that this one brought as well.
    for (const post of isOnRecord ? this.#metAgain : []) {
      const { imports = [], arrivedIn } = post;
      const isUndoable = arrivedIn === phase && imports.length > 0 && imports.length < MOST_IMPORTS_OF_A_POST;
      if (isUndoable && !imports.includes(id)) amendPost(post, { imports: [...imports, id] });
    }
    for (const [place, post] of this.posts.entries()) {
      const previous = this.posts[place - 1];
      if (!previous || previous.pasted) continue;
      if (post.joined || this.#sourceEnds.has(previous)) {
        if (post.seam) amendPost(post, { seam: undefined });
      } else if (this.#pageHeads.has(post)) {
        amendPost(post, { seam: now - (previous.seenAt ?? previous.arrived) < ONE_SITTING ? 'recent' : 'old' });
      }
    }
  }

  #takeRoomFor(added: readonly IncomingPost[]): void {
    const letters = this.#letters + lettersIn(added);
    if (this.posts.length + added.length > MOST_POSTS || letters > MOST_LETTERS) {
      const limits = `${MOST_POSTS.toLocaleString('en')} posts, and ${MOST_LETTERS / 1e6} million characters`;
      throw new Refusal('too-large', `A game keeps at most ${limits}. Add only the pages of the open phase.`);
    }
    this.#letters = letters;
  }

  /** Pasted lines are known only by their words, so the host is told of every guess. */
  #remarksOnPaste(unknown: readonly IncomingPost[], matches: Matches): string[] {
    const { phase } = this.stamp;
    const older = matches.filter((held) => held && held.arrivedIn < phase).length;
    const isRepeat = (post: IncomingPost): boolean =>
      post.pasted === true && this.#held.placesLike(post).some((place) => this.posts[place]?.arrivedIn === phase);
    const repeats = matches.length === 0 ? unknown.filter(isRepeat).length : 0;
    const above = unknown[0]?.pasted ? matches.findIndex(Boolean) : 0;
    const pasted = unknown[0]?.pasted || matches.some((held) => held?.pasted);
    return [
      pasted && older > 0 && `Taken for posts of an earlier phase, and not counted again: ${counted(older, 'line')}.`,
      above > 0 && `Older than every post here, and so put above them: ${counted(above, 'line')}.`,
      repeats > 0 && `The same as a post here, but out of its place, and so taken as new: ${counted(repeats, 'line')}.`,
    ].filter((remark) => typeof remark === 'string');
  }

  /** Takes what a later copy adds about a post, but never its words. False if those have changed. */
  #meetAgain(held: CopiedPost, post: IncomingPost): boolean {
    const isUnchanged = hasSameWords(held, post);
    const { id: by, phase } = this.stamp;
    if (isUnchanged) this.#metAgain.add(held);
    else
      flag(held, { phase, by, text: `Edited, and not counted again. Another copy reads: “${excerptOf(post.words)}”` });
    if (post.pasted || (!isUnchanged && held.id !== post.id)) return isUnchanged;
    const { time, zoneless, timeShown, shown } = post;
    amendPost(held, {
      shown: held.pasted ? shown : Math.min(held.shown, shown),
      pasted: undefined,
      deleted: undefined,
      id: held.id ?? post.id,
      url: held.url ?? post.url,
      joined: held.joined ?? post.joined,
    });
    if (!held.time || (held.zoneless && time && !zoneless)) amendPost(held, { time, zoneless, timeShown });
    this.#held.index(held);
    return isUnchanged;
  }

  /** Gives the copy's post for each of the source's. */
  #place(incoming: readonly IncomingPost[], matches: Matches): CopiedPost[] {
    const { id, phase, now } = this.stamp;
    const firstKnown = matches.findIndex(Boolean);
    let place: number | undefined;
    return incoming.map((post, index) => {
      if (matches[index]) return matches[index];
      // Pasted lines above those that are known are older than the whole copy.
      place = post.pasted && index < firstKnown ? index : placeFor(post, this.posts, place);
      const shown = post.pasted ? (this.posts[place - 1]?.shown ?? 0) + 1 : post.shown;
      const serial = ++this.#serial;
      const copied = { ...post, serial, number: shown, shown, arrived: now, arrivedIn: phase, imports: [id] };
      this.#held.insert(copied, place);
      return copied;
    });
  }

  #findDeleted(page: readonly CopiedPost[]): void {
    const shown = new Set(page);
    const [from, to] = [page[0], page.at(-1)].map((post) => (post ? this.posts.lastIndexOf(post) : 0));
    for (const post of this.posts.slice(from, to)) if (post.id && !shown.has(post)) this.#markDeleted(post);
  }

  #markDeleted(post: CopiedPost): void {
    amendPost(post, { deleted: true });
    if (post.heard) flag(post, { phase: this.stamp.phase, by: this.stamp.id, text: DELETED });
  }
}
