import { Refusal } from '../../protocol/refusal.ts';
import { listed } from '../../protocol/wording.ts';
import { postsOfHosts } from '../count/authors.ts';
import { countVotes } from '../count/count.ts';
import { type DayStart, findDays } from '../count/days.ts';
import type { Count, CountOptions, ThreadPlayer } from '../count/types.ts';
import { namedByAccount } from '../people.ts';
import type { PlayerList } from '../players/list.ts';
import { findPlayer, MAX_PLAYERS, type Nickname, postersOf, requirePlayer, withNicknames } from '../players/roster.ts';
import type { ForumPost, ForumThread, ThreadSource } from '../thread.ts';

export type CountSettings = CountOptions & {
  list?: PlayerList;
  hosts?: readonly string[];
  out?: readonly string[];
  nicknames?: readonly Nickname[];
};

/** A count, with what it was made from and what the host should know before trusting it. */
export type Report = Count & {
  rules: CountOptions['rules'];
  firstPost: number;
  /** The posts that seem to open each day, in the whole thread. */
  days: DayStart[];
  players: ThreadPlayer[];
  playersFrom: 'list' | 'thread' | 'posters';
  source: ThreadSource;
  /** What was not read. A count that is posted says so too. */
  gaps: string[];
  remarks: string[];
};

/** Fewer missing numbers than this are deleted posts, not a missing page. */
const SMALLEST_PAGE = 5;
const MOST_NAMES_IN_A_REMARK = 8;

export function reportOn(thread: ForumThread, settings: CountSettings): Report {
  const { rules, majority, from, to, plainVotes, voteWords, notVotes, list } = settings;
  const hosts = [...(thread.hosts ?? []), ...(list?.hosts ?? []), ...(settings.hosts ?? [])];
  const players = withNicknames(playersOf(thread, settings), settings.nicknames ?? []);
  const whole = { players, hosts, posts: namedByAccount(thread.posts, players) };
  const posts = postsInRange(whole.posts, settings);
  const playersFrom = list ? 'list' : thread.players?.length ? 'thread' : 'posters';
  const teamLeader = settings.teamLeader && requirePlayer(players, settings.teamLeader).name;
  const count = countVotes(whole, { rules, majority, from, to, teamLeader, plainVotes, voteWords, notVotes });
  const outsiders = postersOf(posts, hosts).filter((author) => !findPlayer(players, author));
  const missing = [
    ...(thread.source === 'JSON' ? [] : gapsIn(thread, settings)),
    ...(isCutShort(thread, count, to) ? ['The thread has a later page, which was not read.'] : []),
  ];
  const unread = posts.filter((post) => post.unread).map(({ number }) => `Post #${number} could not be read.`);
  const remarks = [
    ...(thread.remarks ?? []),
    playersFrom === 'posters' && 'No player list was given, so the players are everyone who posted.',
    [...players.map(({ name }) => name), ...outsiders].some((name) => name.includes('\uFFFD')) &&
      'Some letters in the names could not be read. Save the list or log again as UTF-8.',
    list?.skipped.length && `Not taken as players: ${some(list.skipped.map((line) => `"${line}"`))}.`,
    outsiders.length > 0 && `Posted, but not listed as a player or host: ${some(outsiders)}.`,
    ...missing,
  ].filter((remark) => typeof remark === 'string');
  return {
    ...count,
    rules,
    firstPost: posts[0]?.number ?? 0,
    days: findDays(postsOfHosts(whole, whole.posts)),
    players,
    playersFrom,
    source: thread.source,
    gaps: [...missing, ...unread],
    remarks,
  };
}

/** The list if there is one, or else the thread's own, or else whoever posted. */
export function playersOf(thread: ForumThread, { list, hosts = [], out = [] }: CountSettings): ThreadPlayer[] {
  if (thread.posts.length === 0) throw new Refusal('invalid', 'This page holds no posts. Add the pages before it.');
  const given = list?.players ?? thread.players ?? [];
  const players: readonly ThreadPlayer[] =
    given.length > 0 ? given : postersOf(thread.posts, [...(thread.hosts ?? []), ...hosts]).map((name) => ({ name }));
  if (players.length === 0) throw new Refusal('invalid', 'Only hosts have posted. Give a player list, or more pages.');
  if (players.length > MAX_PLAYERS) {
    throw new Refusal('too-large', `A count takes ${MAX_PLAYERS} players at most. Give a list of those who play.`);
  }
  const gone = new Set(out.map((name) => requirePlayer(players, name)));
  return players.map((player) => (gone.has(player) ? { ...player, out: true } : player));
}

function postsInRange(posts: readonly ForumPost[], { from = 0, to = Infinity }: CountOptions): ForumPost[] {
  if (from > to) throw new Refusal('invalid', `The first post (${from}) comes after the last (${to}). Swap them.`);
  const inRange = posts.filter(({ number }) => number >= from && number <= to);
  if (inRange.length > 0) return inRange;
  const held = `The posts given run from #${posts[0]?.number} to #${posts.at(-1)?.number}`;
  throw new Refusal('invalid', `${held}, and none is in the range to count. Change its first or last post.`);
}

function gapsIn({ posts, vacant = [] }: ForumThread, { from = 1, to = Infinity }: CountOptions): string[] {
  const numbers = [...posts.map(({ number }) => number), ...vacant].sort((a, b) => a - b);
  return numbers.flatMap((number, index) => {
    const before = numbers[index - 1] ?? 0;
    const [start, end] = [Math.max(before + 1, from), Math.min(number - 1, to)];
    if (number - before <= SMALLEST_PAGE || start > end) return [];
    return [`${start === end ? `Post #${start} is` : `Posts #${start} to #${end} are`} missing.`];
  });
}

function isCutShort({ next, posts }: ForumThread, { tallies }: Count, to = Infinity): boolean {
  const ended = tallies.some(({ majorityPost }) => majorityPost !== null);
  return next !== undefined && !ended && to > (posts.at(-1)?.number ?? 0);
}

function some(names: readonly string[]): string {
  const more = names.length - MOST_NAMES_IN_A_REMARK;
  return listed(more > 1 ? [...names.slice(0, MOST_NAMES_IN_A_REMARK), `${more} more`] : names);
}
