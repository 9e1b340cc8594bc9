import type { Post } from '../../../protocol/api/posts.ts';
import { pmFeed } from '../../../protocol/feeds.ts';
import { listed } from '../../../protocol/wording.ts';
import { proseOfMarkup } from '../../../reader/prose.ts';
import { accessTo, type FeedAccess } from '../state/access.ts';
import type { GameChange } from '../state/change.ts';
import { deathsThatClearedVotes } from '../state/ending.ts';
import { followersOf, type Member, nameInGame, sightedHostsOf } from '../state/game.ts';

const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/** Those named after an `@`, outside quotes. Where one name begins another, the longer is meant. */
function mentionedIn(change: GameChange, text: string, members: readonly Member[]): Member[] {
  if (!text.includes('@')) return [];
  const prose = proseOfMarkup(text).text.toLowerCase();
  const names = members.map((member) => ({ member, name: nameInGame(change, member).toLowerCase() }));
  names.sort((a, b) => b.name.length - a.name.length);
  const mentioned = [...prose.matchAll(/(?<![\p{L}\p{N}])@(?=\S)/gu)].flatMap(({ index }) => {
    const standsThere = ({ name }: { name: string }): boolean =>
      prose.startsWith(name, index + 1) && !WORD_CHARACTER.test(prose.charAt(index + 1 + name.length));
    const meant = names.find(standsThere)?.name;
    return names.filter(({ name }) => name === meant).map(({ member }) => member);
  });
  return [...new Set(mentioned)];
}

/** Tells those whom a post concerns. A mention in a private place reaches nobody outside it. */
export function alertReaders(change: GameChange, author: Member, { id, kind }: FeedAccess, post: Post): void {
  if (kind === 'pm') return;
  const others = change.info.members.filter(({ account }) => account !== author.account);
  if (kind === 'thread') {
    change.notify(
      mentionedIn(change, post.text, others),
      'mention',
      `${post.author} mentioned you.`,
      `#post-${post.number}`,
    );
    return;
  }
  const inside = others.filter((member) => accessTo(change, member, id)?.writable);
  if (kind === 'host') change.notify(inside, 'host', `${post.author} wrote to you in private.`, '/private');
  else {
    // A sighted host is in every room, and hears of one only when called.
    const called = mentionedIn(change, post.text, inside);
    const told = inside.filter((member) => kind !== 'room' || member.host !== 'sighted' || called.includes(member));
    change.notify(told, 'room', 'There is a new message in one of your rooms.', '/private');
  }
}

/** Players who have voted take their vote to stand, and may not look again before the deadline. */
export function alertToClearedVotes(change: GameChange): void {
  const dead = deathsThatClearedVotes(change);
  if (dead.length === 0) return;
  change.notify(followersOf(change.info), 'phase', `${listed(dead)} died, and every vote is cleared.`);
}

/** The PMs of a role of the host's own are theirs to rule on, from wherever they came. */
export function alertToPmsForHost(change: GameChange): void {
  const { info, play, posts } = change;
  for (const { feed, post } of info.setup.ownRoles ? posts : []) {
    const role = post.seat !== null && feed === pmFeed(post.seat) && play.hands[post.seat]?.role;
    if (!info.setup.ownRoles?.some(({ name }) => name === role)) continue;
    change.notify(sightedHostsOf(info), 'host', 'A PM waits for your ruling.', '/desk');
  }
}
