import { Refusal } from '../protocol/refusal.ts';
import { bodyOf, compact, type ForumPost, type ForumThread } from './thread.ts';

/**
 * One thread from parts that come in any order, overlap or repeat. Of two copies of a post, the one given later
 * is kept. Logs have no post numbers of their own, so they follow the pages.
 */
export function mergeThreads(parts: readonly ForumThread[]): ForumThread {
  if (!areThreads(parts)) {
    throw new Refusal('invalid', 'Give a list of threads, each as readThread returns it.');
  }
  const numbered = parts.filter(({ source }) => source !== 'log').sort((a, b) => firstNumber(a) - firstNumber(b));
  const opening = numbered[0] ?? parts[0];
  if (!opening) throw new Refusal('invalid', 'There is nothing to read. Give at least one page or file.');
  const paged = inOrder(distinctPosts(parts.filter(({ source }) => source !== 'log')));
  const logged = parts.filter(({ source }) => source === 'log').reduce<ForumPost[]>(joinLogs, []);
  const last = paged.at(-1);
  const closing = numbered.filter(({ posts }) => posts.some((post) => last && isSamePost(post, last))).at(-1);
  return compact({
    source: opening.source,
    title: opening.title,
    players: parts.findLast(({ players }) => players?.length)?.players,
    hosts: parts.findLast(({ hosts }) => hosts?.length)?.hosts,
    posts: [...paged, ...logged.map((post, index) => ({ ...post, number: (last?.number ?? 0) + index + 1 }))],
    next: closing?.next,
  });
}

function areThreads(parts: unknown): boolean {
  return Array.isArray(parts) && parts.every((part) => Array.isArray(part?.posts));
}

function firstNumber({ posts }: ForumThread): number {
  return posts[0]?.number ?? 0;
}

function isSamePost(a: ForumPost, b: ForumPost): boolean {
  return a.id && b.id ? a.id === b.id : a.number === b.number && a.author === b.author;
}

function distinctPosts(parts: readonly ForumThread[]): ForumPost[] {
  const posts: ForumPost[] = [];
  const places = new Map<string, number>();
  for (const part of parts) {
    const earlier = posts.length;
    for (const post of part.posts) {
      const keys = [...(post.id ? [`id ${post.id}`] : []), `post ${post.number} ${post.author}`];
      const place =
        keys
          .map((key) => places.get(key))
          .find((found) => found !== undefined && isCopy(post, posts[found], found < earlier)) ?? posts.length;
      posts[place] = { ...post, number: Math.max(post.number, posts[place]?.number ?? 0) };
      for (const key of keys) places.set(key, place);
    }
  }
  return posts;
}

/** Within one part, posts that share a number but not their words are both kept. */
function isCopy(post: ForumPost, other: ForumPost | undefined, fromEarlierPart: boolean): boolean {
  return other !== undefined && isSamePost(post, other) && (fromEarlierPart || bodyOf(post) === bodyOf(other));
}

/**
 * Numbers clash when each part counts from 1, or a post was deleted between two saves. Then ids, which rise
 * with time on every forum, give the order, and numbers are pushed up to fit.
 */
function inOrder(posts: readonly ForumPost[]): ForumPost[] {
  const clash = new Set(posts.map(({ number }) => number)).size < posts.length;
  const byId = clash && posts.every(({ id }) => /^\d+$/.test(id ?? ''));
  const sorted = posts.toSorted((a, b) => (byId ? Number(BigInt(a.id ?? 0) - BigInt(b.id ?? 0)) : a.number - b.number));
  let number = -1;
  return sorted.map((post) => {
    number = Math.max(post.number, number + 1);
    return { ...post, number };
  });
}

/** Joins two logs where they overlap. Without an overlap they go by their times, or else as given. */
function joinLogs(log: ForumPost[], { posts }: ForumThread): ForumPost[] {
  const [ours, theirs] = [log.map(lineOf).join(''), posts.map(lineOf).join('')];
  if (ours.includes(theirs)) return log;
  if (theirs.includes(ours)) return posts;
  const [after, before] = [overlap(log, posts), overlap(posts, log)];
  const [ourStart, theirStart] = [log[0]?.time, posts[0]?.time];
  const comesFirst = ourStart && theirStart && ourStart !== theirStart ? theirStart < ourStart : before > after;
  return comesFirst ? [...posts, ...log.slice(before)] : [...log, ...posts.slice(after)];
}

function lineOf(post: ForumPost): string {
  return `\n${JSON.stringify([post.author, post.time ?? post.timeShown, bodyOf(post)])}`;
}

/** How many posts end the first log and also open the second. */
function overlap(first: readonly ForumPost[], second: readonly ForumPost[]): number {
  const [ending, opening] = [first.map(lineOf), second.map(lineOf)];
  for (let size = Math.min(ending.length, opening.length); size > 0; size--) {
    const start = ending.length - size;
    let same = 0;
    while (same < size && ending[start + same] === opening[same]) same++;
    if (same === size) return size;
  }
  return 0;
}
