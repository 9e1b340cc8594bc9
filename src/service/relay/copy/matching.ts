import type { CopiedPost } from './post.ts';
import type { IncomingPost } from './sources.ts';

/** Bounds the work of lining up a paste in which one line comes again and again. */
const MOST_LIKE_POSTS = 50;
const MOST_ALIGNMENTS = 200;
/** Players repeat a short line or two word for word. This many in a row, or one long line, are no chance. */
const PROOF = 3;
const LONG_LINE = 120;
/** The share of a post that an edit must leave, for it to be known with no neighbour to go by. */
const KEPT_BY_AN_EDIT = 0.8;
const SHORTEST_EDITED = 40;

export type Matches = (CopiedPost | undefined)[];

const authorOf = ({ author }: IncomingPost): string => author.normalize().toLowerCase();
const slotOf = (post: IncomingPost): string => `${post.shown} ${authorOf(post)}`;
const fingerprints = new WeakMap<IncomingPost, string>();

/** The same for a post however it was saved. Bold is part of it, since making a vote bold is an edit. */
function wordsKey({ words, bold }: IncomingPost): string {
  const squeezed = (text: string): string => text.replace(/\s+/g, '');
  return `${squeezed(words)}\n${squeezed(bold.map(([start, end]) => words.slice(start, end)).join(''))}`;
}

function fingerprintOf(post: IncomingPost): string {
  const fingerprint = fingerprints.get(post) ?? `${authorOf(post)}\n${wordsKey(post)}`;
  fingerprints.set(post, fingerprint);
  return fingerprint;
}

export function hasSameWords(a: IncomingPost, b: IncomingPost): boolean {
  return wordsKey(a) === wordsKey(b);
}

function isAlike(a: IncomingPost | undefined, b: IncomingPost | undefined): boolean {
  return a !== undefined && b !== undefined && fingerprintOf(a) === fingerprintOf(b);
}

/** Two times can be compared only if both have a zone, or neither has. */
export function isEarlier(a: IncomingPost, b: IncomingPost): boolean {
  if (!a.time || !b.time || a.zoneless !== b.zoneless) return false;
  const minute = (time: string): string => time.slice(0, 16);
  return minute(a.time) < minute(b.time);
}

function mayBeSame(a: IncomingPost, b: IncomingPost): boolean {
  return authorOf(a) === authorOf(b) && !isEarlier(a, b) && !isEarlier(b, a);
}

function isSlightEdit({ words: a }: IncomingPost, { words: b }: IncomingPost): boolean {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return shorter >= SHORTEST_EDITED && head + tail >= KEPT_BY_AN_EDIT * shorter;
}

function addTo<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

/** The posts of a copy, indexed once for all the sources of an import. */
export class HeldPosts {
  readonly #byId = new Map<string, CopiedPost[]>();
  readonly #bySlot = new Map<string, CopiedPost>();
  /** Made when first needed, and again after a post has gone in above others. */
  #places: Map<string, number[]> | null = null;
  #hasPasted = false;

  constructor(
    readonly posts: CopiedPost[],
    private readonly phase: number,
  ) {
    for (const post of posts) this.index(post);
  }

  /** For a post that is new, or has learnt its id or number. */
  index(post: CopiedPost): void {
    if (post.id && !this.withId(post.id).includes(post)) addTo(this.#byId, post.id, post);
    if (post.pasted) this.#hasPasted = true;
    else this.#bySlot.set(slotOf(post), post);
  }

  insert(post: CopiedPost, place: number): void {
    if (place < this.posts.length) this.#places = null;
    if (this.#places) addTo(this.#places, fingerprintOf(post), place);
    this.posts.splice(place, 0, post);
    this.index(post);
  }

  withId(id: string): CopiedPost[] {
    return this.#byId.get(id) ?? [];
  }

  /** The places of the latest posts with the same author and words. */
  placesLike(post: IncomingPost): number[] {
    if (!this.#places) {
      this.#places = new Map();
      for (const [place, held] of this.posts.entries()) addTo(this.#places, fingerprintOf(held), place);
    }
    return this.#places.get(fingerprintOf(post))?.slice(-MOST_LIKE_POSTS) ?? [];
  }

  /** For each post that arrives, the copy that is held of it already, if any. */
  match(incoming: readonly IncomingPost[]): Matches {
    return incoming[0]?.pasted ? this.#matchPasted(incoming) : this.#matchNumbered(incoming);
  }

  /** A post is known by its id, or else by its number and author. One that was pasted is known by its words. */
  #matchNumbered(incoming: readonly IncomingPost[]): Matches {
    const taken = new Set<CopiedPost>();
    const wasPastedAt = (place: number, post: IncomingPost, index: number): boolean => {
      const held = this.posts[place];
      // Pasted posts were numbered on from the last one held, so none is truly earlier than its number.
      if (!held?.pasted || taken.has(held) || held.shown > post.shown || !mayBeSame(held, post)) return false;
      if (held.arrivedIn === this.phase || held.shown === post.shown || post.words.length >= LONG_LINE) return true;
      return [-1, 1].some((step) => isAlike(this.posts[place + step], incoming[index + step]));
    };
    return incoming.map((post, index) => {
      const known = this.#knownByIdOrSlot(post);
      if (known || !this.#hasPasted) return known;
      const pasted = this.posts[this.placesLike(post).find((place) => wasPastedAt(place, post, index)) ?? -1];
      if (pasted) taken.add(pasted);
      return pasted;
    });
  }

  #knownByIdOrSlot(post: IncomingPost): CopiedPost | undefined {
    // Another forum has the same ids, and an author may be renamed.
    const isSame = (held: CopiedPost): boolean => authorOf(held) === authorOf(post) || hasSameWords(held, post);
    const byId = post.id ? this.withId(post.id).find(isSame) : undefined;
    const inSlot = this.#bySlot.get(slotOf(post));
    return byId ?? ((post.id && inSlot?.id) || inSlot?.shown !== post.shown ? undefined : inSlot);
  }

  /** Lines with no numbers are slid along the copy to where most of them agree with it. */
  #matchPasted(incoming: readonly IncomingPost[]): Matches {
    const agreeing = new Map<number, number>();
    for (const [index, post] of incoming.entries()) {
      for (const place of this.placesLike(post)) agreeing.set(place - index, (agreeing.get(place - index) ?? 0) + 1);
    }
    const likeliest = [...agreeing].sort((a, b) => b[1] - a[1] || b[0] - a[0]).slice(0, MOST_ALIGNMENTS);
    const [shift] = likeliest.find(([shift]) => this.#linesUp(incoming, shift)) ?? [];
    if (shift !== undefined) return incoming.map((_, index) => this.posts[shift + index]);
    const [last, first] = [this.posts.at(-1), incoming[0]];
    return last?.arrivedIn === this.phase && first && mayBeSame(last, first) && isSlightEdit(last, first) ? [last] : [];
  }

  /** The authors must agree wherever the two overlap. A line whose words do not is an edit. */
  #linesUp(incoming: readonly IncomingPost[], shift: number): boolean {
    let [overlap, agree, evidence, isOfThisPhase] = [0, 0, 0, false];
    for (const [index, post] of incoming.entries()) {
      const held = this.posts[shift + index];
      if (!held) continue;
      if (!mayBeSame(held, post)) return false;
      overlap++;
      if (!isAlike(held, post)) continue;
      agree++;
      const isSameMoment = post.time !== undefined && post.time === held.time;
      evidence += isSameMoment || post.words.length >= LONG_LINE ? PROOF : 1;
      isOfThisPhase ||= held.arrivedIn === this.phase;
    }
    // With a shift below 0, the first lines would go above the whole copy, where they cannot count.
    const needed = !isOfThisPhase ? PROOF : shift < 0 ? 2 : 1;
    return evidence >= needed && agree * 3 >= overlap;
  }
}
