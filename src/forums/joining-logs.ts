import { counted } from '../protocol/wording.ts';
import { bodyOf, type ForumPost } from './thread.ts';

export type JoinedLogs = { posts: ForumPost[]; remarks: string[] };

/** Players repeat a line or two word for word, as when a vote comes back. Without times, so few prove no repeat. */
const FEWEST_IN_A_REPEAT = 3;
const LONGEST_EXCERPT = 60;

/** Joins logs where they overlap. Without an overlap they go by their times, or else as given. */
export function joinLogs(logs: readonly ForumPost[][]): JoinedLogs {
  const joined: JoinedLogs = { posts: [], remarks: [] };
  const known = new Map<string, number>();
  const keys = new Map(
    logs.flat().map((post) => {
      const line = JSON.stringify([post.author, post.time ?? post.timeShown, bodyOf(post)]);
      if (!known.has(line)) known.set(line, known.size);
      return [post, known.get(line)];
    }),
  );
  for (const posts of logs.filter(({ length }) => length > 0)) {
    const [ours, theirs] = [joined.posts, posts].map((log) => log.map((post) => keys.get(post) ?? -1));
    joined.posts = join(joined, posts, matchIn(ours ?? [], theirs ?? []), matchIn(theirs ?? [], ours ?? []));
  }
  return joined;
}

function join({ posts: log, remarks }: JoinedLogs, posts: ForumPost[], after: Match, before: Match): ForumPost[] {
  const [ourStart, theirStart] = [log[0]?.time, posts[0]?.time];
  const isTimed = Boolean(theirStart ?? posts[0]?.timeShown);
  if (after.whole) {
    const isRepeat = isTimed || posts.length >= FEWEST_IN_A_REPEAT || after.overlap === posts.length;
    remarks.push(
      isRepeat
        ? `${described(posts)} came a second time, and counted only the first.`
        : `${described(posts)} came a second time, and counted again as new. Remove the second if it was a slip.`,
    );
    return isRepeat ? log : [...log, ...posts];
  }
  if (before.whole || log.length === 0) return posts;
  const overlapsStart = before.overlap > after.overlap && (isTimed || before.overlap > 1);
  const comesFirst = ourStart && theirStart && ourStart !== theirStart ? theirStart < ourStart : overlapsStart;
  const shared = comesFirst ? before.overlap : after.overlap;
  if (shared > 0 && !isTimed) {
    remarks.push(
      `${described(comesFirst ? log.slice(0, shared) : posts.slice(0, shared))} stood in two logs, which were joined there.`,
    );
  }
  return comesFirst ? [...posts, ...log.slice(shared)] : [...log, ...posts.slice(shared)];
}

function described(posts: readonly ForumPost[]): string {
  const line = posts.map((post) => `${post.author}: ${bodyOf(post)}`)[0]?.slice(0, LONGEST_EXCERPT);
  return posts.length > 1 ? `"${line}" and ${counted(posts.length - 1, 'more post')}` : `"${line}"`;
}

/** Whether one log stands whole in another, and how many of its first posts are the other's last. */
type Match = { whole: boolean; overlap: number };

/** Knuth, Morris and Pratt's table, which keeps this linear however alike the lines are. */
function matchIn(log: readonly number[], sought: readonly number[]): Match {
  const both = [...sought, -1, ...log];
  const borders = [0];
  let whole = false;
  for (let at = 1; at < both.length; at++) {
    let size = borders[at - 1] ?? 0;
    while (size > 0 && both[at] !== both[size]) size = borders[size - 1] ?? 0;
    if (both[at] === both[size]) size++;
    borders.push(size);
    whole ||= size === sought.length;
  }
  return { whole, overlap: borders.at(-1) ?? 0 };
}
