import type { Post } from '../../../protocol/api/posts.ts';
import { hostFeed } from '../../../protocol/feeds.ts';
import type { FeedAccess } from './access.ts';
import { type Game, type GameInfo, type Member, nameInGame } from './game.ts';

/** Signs whatever is posted before the deal. */
const UNSIGNED = 'Anonymous';

/** Whether the game hides the accounts behind its names. */
export function isMasked({ stage, hosting }: GameInfo): boolean {
  return hosting.anonymous === true && stage !== 'over';
}

export function knowsWhoIsWho(info: GameInfo, viewer: Member | undefined): boolean {
  return !isMasked(info) || viewer?.host === 'sighted';
}

/** What everybody may be told that a member is called. */
export function publicName(game: Game, member: Member): string {
  if (!isMasked(game.info)) return member.name;
  return member.seat === null ? `Sign-up ${member.signUp ?? 0}` : nameInGame(game, member);
}

/** A host who also has a seat is never signed with its alias where only a host could have written. */
export function signatureOf(game: Game, member: Member, { id, kind }: FeedAccess): Pick<Post, 'author' | 'seat'> {
  const { name, seat, host } = member;
  if (!isMasked(game.info)) return { author: nameInGame(game, member), seat };
  const isAsHost = kind === 'host' ? seat === null || id !== hostFeed(seat) : kind === 'room' && host === 'sighted';
  if (isAsHost) return { author: name, seat: null };
  return { author: seat === null && !host ? UNSIGNED : nameInGame(game, member), seat };
}
