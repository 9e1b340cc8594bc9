import type { CopiedPost } from './post.ts';
import type { IncomingPost } from './sources.ts';

/** Bounds the work of lining up a paste in which one line comes again and again. */
const MOST_LIKE_POSTS = 50;

const authorOf = ({ author }: IncomingPost): string => author.normalize().toLowerCase();

/** The same for a post however it was saved. Bold is part of it, since making a vote bold is an edit. */
export function gistOf({ words, bold }: IncomingPost): string {
  const squeezed = (text: string): string => text.replace(/\s+/g, '');
  return `${squeezed(words)}\n${squeezed(bold.map(([start, end]) => words.slice(start, end)).join(''))}`;
}

const printOf = (post: IncomingPost): string => `${authorOf(post)}\n${gistOf(post)}`;

/** Two times can be compared only if both have a zone, or neither has. */
export function isEarlier(a: IncomingPost, b: IncomingPost): boolean {
  if (!a.time || !b.time || a.zoneless !== b.zoneless) return false;
  const minute = (time: string): string => time.slice(0, 16);
  return minute(a.time) < minute(b.time);
}

function mayBeSame(a: IncomingPost, b: IncomingPost): boolean {
  return authorOf(a) === authorOf(b) && !isEarlier(a, b) && !isEarlier(b, a);
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** A post is known by its id, or else by its number and author. One that was pasted is known by its words. */
function matchNumbered(held: readonly CopiedPost[], arrivals: readonly IncomingPost[]): (CopiedPost | undefined)[] {
  const byId = new Map(held.map((post) => [post.id, post]));
  const slotOf = (post: IncomingPost): string => `${post.shown} ${authorOf(post)}`;
  const bySlot = new Map(held.filter(({ pasted }) => !pasted).map((post) => [slotOf(post), post]));
  const pasted = grouped(
    held.filter((post) => post.pasted),
    printOf,
  );
  return arrivals.map((arrival) => {
    const inSlot = bySlot.get(slotOf(arrival));
    const known = (arrival.id && byId.get(arrival.id)) || (arrival.id && inSlot?.id ? undefined : inSlot);
    if (known) return known;
    const alike = pasted.get(printOf(arrival));
    // Pasted posts were numbered on from the last one held, so none is truly earlier than its number.
    return alike?.[0] && alike[0].shown <= arrival.shown ? alike.shift() : undefined;
  });
}

/** Lines with no numbers are slid along the copy to where most of them agree with it. */
function matchPasted(held: readonly CopiedPost[], arrivals: readonly IncomingPost[]): (CopiedPost | undefined)[] {
  const places = grouped([...held.entries()], ([, post]) => printOf(post));
  const agreeing = new Map<number, number>();
  for (const [index, arrival] of arrivals.entries()) {
    for (const [place] of places.get(printOf(arrival))?.slice(-MOST_LIKE_POSTS) ?? []) {
      agreeing.set(place - index, (agreeing.get(place - index) ?? 0) + 1);
    }
  }
  const fits = ([shift, agree]: [number, number]): boolean => {
    const overlap = Math.min(arrivals.length, held.length - shift) - Math.max(0, -shift);
    const clashes = (arrival: IncomingPost, index: number): boolean =>
      !mayBeSame(arrival, held[shift + index] ?? arrival);
    return agree * 2 > overlap && !arrivals.some(clashes);
  };
  const [shift] = [...agreeing].sort((a, b) => b[1] - a[1] || b[0] - a[0]).find(fits) ?? [];
  return arrivals.map((_, index) => (shift === undefined ? undefined : held[shift + index]));
}

/** For each post that arrives, the copy that is held of it already, if any. */
export function matchArrivals(
  held: readonly CopiedPost[],
  arrivals: readonly IncomingPost[],
): (CopiedPost | undefined)[] {
  return arrivals[0]?.pasted ? matchPasted(held, arrivals) : matchNumbered(held, arrivals);
}
