import type { SeatId } from '../../protocol/setup.ts';
import { Fit, keyOf, looseFit } from '../../reader/likeness.ts';
import type { KnownName, NameMatcher } from '../../reader/names.ts';
import { oncePerText } from '../../reader/once.ts';
import { tidy } from '../../reader/prose.ts';
import type { Thread, ThreadPost } from './types.ts';

export type Author =
  /** `guessed` when the player list seems to misspell the name that they post under. */
  | { kind: 'player'; seat: SeatId; guessed: boolean }
  | { kind: 'outsider' }
  /** A host, or a player who is out. */
  | { kind: 'voteless' };

/** Below this length, two names a slip apart are as likely to be two people. */
const SHORTEST_MISSPELT = 8;

const folded = (name: string): string => tidy(name).trim().toLowerCase();

/** Who each of the thread's authors is. Unlike a vote's target, an author is never known by part of a name. */
export function identifyAuthors({ hosts = [], posts }: Thread, matcher: NameMatcher): Map<string, Author> {
  const hostNames = new Set(hosts.map(folded));
  const authors = new Set<string>();
  for (const { author } of posts) authors.add(author);
  const posting = new Set([...authors].map(folded));
  // A listed name that nobody posts under may be the host's spelling of somebody who does.
  const unused = matcher.names.filter(({ lowered }) => !posting.has(lowered));

  function identify(author: string): Author {
    const name = folded(author);
    if (hostNames.has(name)) return { kind: 'voteless' };
    const listed = matcher.names.filter(({ lowered }) => lowered === name);
    if (listed.length > 0) return seated(listed.length > 1 ? likeliest(listed, author) : listed, false);
    const key = keyOf(name.slice(0, 100));
    const same = unused.filter((known) => key && known.key === key);
    if (same.length > 0) return seated(same, false);
    if (key.length < SHORTEST_MISSPELT) return { kind: 'outsider' };
    const isSlip = (known: KnownName): boolean =>
      Math.abs(known.key.length - key.length) <= 2 && looseFit(key, known) === Fit.misspelt;
    return seated(unused.filter(isSlip), true);
  }
  return new Map([...authors].map((author) => [author, identify(author)]));
}

/** Those of `posts` that a host made. With no host named, that is whoever opened the thread, unless they play. */
export function postsOfHosts({ hosts = [], players, posts: all }: Thread, posts: readonly ThreadPost[]): ThreadPost[] {
  const names = new Set(hosts.map(folded));
  const opener = names.size === 0 ? all.find(({ number }) => number <= 1)?.author : undefined;
  const plays = (author: string): boolean =>
    players.some(({ name, aliases = [] }) => [name, ...aliases].map(folded).includes(author));
  if (opener !== undefined && !plays(folded(opener))) names.add(folded(opener));
  const isHost = oncePerText((author) => names.has(folded(author)));
  return posts.filter(({ author }) => isHost(author));
}

/** Somebody who died and came back in another seat posts for the living one. */
function likeliest(names: KnownName[], author: string): KnownName[] {
  const rank = ({ text, out, isAlias }: KnownName): number =>
    (text === author.trim() ? 0 : 4) + (out ? 2 : 0) + (isAlias ? 1 : 0);
  return names.toSorted((a, b) => rank(a) - rank(b)).slice(0, 1);
}

function seated(names: readonly KnownName[], guessed: boolean): Author {
  const [first] = names;
  if (!first || names.some(({ seat }) => seat !== first.seat)) return { kind: 'outsider' };
  return first.out ? { kind: 'voteless' } : { kind: 'player', seat: first.seat, guessed };
}
