import { Refusal } from '../protocol/refusal.ts';
import { isOtherThread } from './identity.ts';
import { joinLogs } from './joining-logs.ts';
import { namedByAccount } from './people.ts';
import { bodyOf, compact, compareIds, type ForumPost, type ForumThread, orNone } from './thread.ts';

const LONGEST_TITLE = 100;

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
  const removed = stillRemoved(parts);
  const copies = distinctPosts(parts.filter(({ source }) => source !== 'log'));
  const paged = inOrder(copies.filter(({ id }) => !removed.has(id ?? '')));
  const vacant = [
    ...parts.flatMap((part) => part.vacant ?? []),
    ...copies.flatMap(({ id, number }) => (removed.has(id ?? '') ? [number] : [])),
  ];
  const logged = joinLogs(parts.filter(({ source }) => source === 'log').map(({ posts }) => posts));
  const last = paged.at(-1);
  const remarks = [...otherThreads(numbered), ...parts.flatMap((part) => part.remarks ?? []), ...logged.remarks];
  const following = logged.posts.map((post, index) => ({ ...post, number: (last?.number ?? 0) + index + 1 }));
  return compact({
    source: opening.source,
    title: opening.title,
    identity: opening.identity,
    players: parts.findLast(({ players }) => players?.length)?.players,
    hosts: parts.findLast(({ hosts }) => hosts?.length)?.hosts,
    posts: namedByAccount([...paged, ...following]),
    removed: orNone([...removed]),
    vacant: orNone(vacant),
    remarks: orNone([...new Set(remarks)]),
    next: closingPart(numbered, last)?.next,
  });
}

/** The part with the last post, unless a page of nothing but the forum's notices comes after it. */
function closingPart(parts: readonly ForumThread[], last: ForumPost | undefined): ForumThread | undefined {
  return parts.findLast(
    (part) =>
      part.posts.some((post) => last && isSamePost(post, last)) ||
      (part.posts.length === 0 && firstNumber(part) > (last?.number ?? 0)),
  );
}

/** A post may be deleted, or approved, between two saves. The part given later decides. */
function stillRemoved(parts: readonly ForumThread[]): Set<string> {
  const removed = new Set<string>();
  for (const part of parts) {
    for (const { id } of part.posts) removed.delete(id ?? '');
    for (const id of part.removed ?? []) removed.add(id);
  }
  return removed;
}

function otherThreads(parts: readonly ForumThread[]): string[] {
  const pages = parts.filter(({ source }) => source !== 'JSON');
  const ours = pages.find(({ identity }) => identity?.id) ?? pages[0];
  const other = ours && pages.find((part) => part.source !== ours.source || isOtherThread(ours, part));
  if (!ours || !other) return [];
  return [
    `These pages are of different threads: ${nameOf(ours)} and ${nameOf(other)}. All are counted, so remove any that is not of this game.`,
  ];
}

function nameOf({ title, source, identity }: ForumThread): string {
  const place = [identity?.site, identity?.id && `thread ${identity.id}`].filter(Boolean).join(', ');
  return `"${title?.slice(0, LONGEST_TITLE) ?? source}"${place && ` (${place})`}`;
}

function areThreads(parts: unknown): boolean {
  return Array.isArray(parts) && parts.every((part) => Array.isArray(part?.posts));
}

function firstNumber({ posts, vacant }: ForumThread): number {
  return posts[0]?.number ?? vacant?.[0] ?? 0;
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
      if (post.unread && posts[place]) continue;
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
  const sorted = posts.toSorted((a, b) => (byId ? compareIds(a.id, b.id) : a.number - b.number));
  let number = -1;
  return sorted.map((post) => {
    number = Math.max(post.number, number + 1);
    return { ...post, number };
  });
}
