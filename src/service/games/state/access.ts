import type { Account } from '../../../protocol/api/accounts.ts';
import type { Feed } from '../../../protocol/api/games.ts';
import type { Post } from '../../../protocol/api/posts.ts';
import { isModerator } from '../../../protocol/api/standing.ts';
import { GRAVEYARD, hostFeed, pmFeed, roomFeed, THREAD } from '../../../protocol/feeds.ts';
import type { Room } from '../../../protocol/notice.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { venueOf } from '../../../protocol/venue.ts';
import { type Game, type GameInfo, hostsForQuestions, isPlaying, type Member, memberOf } from './game.ts';

const SEAT_FEED = /^(?:pm|host)-(?:0|[1-9]\d?)$/;

/** Who asks, and with which link. */
export type Viewer = { account: Account | null; invitation?: string | undefined };

/** What one viewer has of a feed: the posts after the `sealed` first ones, up to `last`. */
export type FeedAccess = Pick<Feed, 'id' | 'kind' | 'name' | 'writable'> & { sealed: number; last: number };

/** Each viewer counts from the first post that they may read, so that no number tells how many came before. */
export function numberedFor({ sealed }: FeedAccess, post: Post): Post {
  return sealed === 0 ? post : { ...post, number: post.number - sealed };
}

export function noSuchGame(): Refusal {
  return new Refusal('not-found', 'There is no such game. If it is by invitation, sign in or use the full link.');
}

export function maySee(info: GameInfo, { account, invitation }: Viewer): boolean {
  if (memberOf(info, account)) return true;
  if (info.hidden !== undefined && !isModerator(account)) return false;
  if (info.hosting.visibility === 'public' || invitation === info.invitation) return true;
  return account !== null && info.invited.includes(account.id);
}

/** The viewer's membership, if any. A game that they may not see answers as one that does not exist. */
export function admit({ info }: Game, viewer: Viewer): Member | undefined {
  if (!maySee(info, viewer)) throw noSuchGame();
  return memberOf(info, viewer.account);
}

export function seesEverything({ info }: Game, member: Member | undefined): boolean {
  return info.stage === 'over' || member?.host === 'sighted' || member?.spoiled === true;
}

function mayPostInThread(game: Game, member: Member | undefined): boolean {
  const { info, play } = game;
  if (!member || (!venueOf(info).threadIsHere && info.stage !== 'over')) return false;
  if (info.stage === 'sign-ups' || info.stage === 'over') return true;
  if (member.seat === null) return member.host !== null;
  const voice = play.hands[member.seat]?.voice;
  return voice === 'last-words' || (voice !== 'silent' && play.table.threadOpen);
}

type Grant = Omit<FeedAccess, 'id' | 'sealed' | 'last'> & Partial<FeedAccess>;

function roomGrant(game: Game, member: Member | undefined, id: string): Grant | null {
  const isIt = (known: Room): boolean => roomFeed(known.id) === id;
  const seat = member?.seat ?? null;
  // A room gains members and closes, and each seat knows it as it was last told.
  const own = seat === null ? undefined : game.play.hands[seat]?.rooms.find(isIt);
  const room = own ?? game.play.hands.flatMap(({ rooms }) => rooms).find(isIt);
  if (!room) return null;
  const isInside = own !== undefined && isPlaying(game, member);
  const isMemberHeard = own !== undefined && ((isInside && !own.closed) || game.info.stage === 'over');
  const writable = isMemberHeard || member?.host === 'sighted';
  const grant = { kind: 'room', name: room.name, writable } as const;
  if (isInside || seesEverything(game, member)) return grant;
  return own && seat !== null ? { ...grant, last: game.info.roomExits[seat]?.[id] ?? 0 } : null;
}

function seatGrant(game: Game, member: Member | undefined, id: string): Grant | null {
  const seat = SEAT_FEED.test(id) ? Number(id.slice(id.indexOf('-') + 1)) : -1;
  const name = game.play.table.seats[seat]?.name;
  if (name === undefined) return null;
  const isOwn = member?.seat === seat;
  if (id.startsWith('pm-')) {
    if (isOwn) return { kind: 'pm', name: 'The organizer', writable: game.info.stage !== 'over' };
    return seesEverything(game, member) ? { kind: 'pm', name: `${name} and the organizer`, writable: false } : null;
  }
  if (game.info.kind === 'practice') return null;
  if (isOwn) return { kind: 'host', name: 'The host', writable: true, sealed: member.earlierQuestions };
  if (!member?.host || !hostsForQuestions(game.info).some(({ account }) => account === member.account)) return null;
  const sealed = member.host === 'sighted' ? 0 : (member.unheardQuestions?.[id] ?? 0);
  return { kind: 'host', name: `${name} and the host`, writable: true, sealed };
}

function grantOf(game: Game, member: Member | undefined, id: string): Grant | null {
  if (id === THREAD) return { kind: 'thread', name: 'The thread', writable: mayPostInThread(game, member) };
  if (id !== GRAVEYARD) return id.startsWith('room-') ? roomGrant(game, member, id) : seatGrant(game, member, id);
  const writable = member?.inGraveyard === true || member?.host === 'sighted';
  const isOpen = game.play.table.seats.length > 0 && (writable || seesEverything(game, member));
  return isOpen ? { kind: 'graveyard', name: 'The graveyard', writable } : null;
}

/** The one rule of who reads and writes where. Pages, searches, counts and live updates all go by it. */
export function accessTo(game: Game, member: Member | undefined, id: string): FeedAccess | null {
  const grant = grantOf(game, member, id);
  return grant && { id, sealed: 0, last: game.counters.feeds[id] ?? 0, ...grant };
}

export function requireFeed(game: Game, member: Member | undefined, id: string): FeedAccess {
  const access = accessTo(game, member, id);
  if (!access) throw new Refusal('not-found', 'This game has no such thread or room. Reload the page.');
  return access;
}

export function feedsOf(game: Game, member: Member | undefined): FeedAccess[] {
  const { hands } = game.play;
  // Sorted, because the order in which rooms are found follows the seats of members whom the viewer may not know.
  const rooms = [...new Set(hands.flatMap((hand) => hand.rooms.map(({ id }) => roomFeed(id))))].sort();
  const seats = [...hands.keys()];
  const ids = [THREAD, ...seats.map(pmFeed), ...rooms, GRAVEYARD, ...seats.map(hostFeed)];
  return ids.flatMap((id) => accessTo(game, member, id) ?? []);
}
