import type { Limits, Person, PlatformName } from '../../protocol/carrying.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { GameChange } from '../games/state/change.ts';
import { type Game, type Member, memberOf } from '../games/state/game.ts';
import { newId } from '../tokens.ts';

const USUAL_PACE = 6 * 60;

/** Someone on the platform who has a part in the game. */
export type Known = Readonly<
  Person & {
    /** Their member's. Nobody can sign in as it, unless they are a host who also has the desk. */
    account: string;
    conversation: string | null;
    /** A letter did not reach them, so all go again once one does. */
    missed?: boolean;
    /** One that every player was sent did not. Only this is shown to hosts. */
    unreachable?: boolean;
    gone?: boolean;
    /** The code of the browser that may read their letters. */
    unlocked?: string;
    deskToken?: string;
  }
>;

/** A room as the outbox will leave it. One that could not be opened is tried again after the phase `failedIn`. */
export type RoomState = Readonly<{
  members: readonly string[];
  closed: boolean;
  conversation: string | null;
  failedIn?: number;
}>;

/** The list of sign-ups, or the running count. */
export type Board = Readonly<{
  /** When it was last posted, and a hash of what it said. */
  posted: number;
  digest: string;
  /** In a chat, the copy that is kept up to date: its phase, its hash and its posts. */
  kept?: Readonly<{ phase: number; digest: string; posts: readonly string[] }>;
  pinned?: string;
}>;

/** Which messages belong to the open phase. */
export type Window = Readonly<{
  began: number;
  /** The id of the post that opened the phase, and null until it is sent. */
  opener: string | null;
  /** When the phase was settled or ended early. */
  closed: number | null;
  /** Everything up to its close has been taken in. */
  isRead: boolean;
}>;

/** A bridge that has said where it is. `self` is its own account there, and `site` begins its links. */
export type Carrier = Readonly<{ courier: string; platform: PlatformName; limits: Limits; self: string; site: string }>;

/** Where a game is carried. */
export type Place = Carrier & Readonly<{ thread: string; url: string }>;

export type Bridge = Readonly<{
  /** Null for a game that was made on the site, until its host gives `code` to a bridge. */
  place: Place | null;
  code: string;
  pace: number;
  people: readonly Known[];
  rooms: Readonly<Record<string, RoomState>>;
  board: Board;
  locked: boolean;
  lastPost: number;
  /** By seat, the number of the first PM since the last deal. */
  firstLetters: readonly number[];
  window: Window | null;
}>;

declare module '../games/state/game.ts' {
  interface VenueState {
    bridge?: Bridge;
  }
}

export function newBridge(): Bridge {
  const board = { posted: 0, digest: '' };
  const blanks = { people: [], rooms: {}, locked: false, lastPost: 0, firstLetters: [], window: null };
  return { place: null, code: newId() + newId(), pace: USUAL_PACE, board, ...blanks };
}

export function bridgeOf({ info }: Game): Bridge {
  if (!info.bridge) throw new Refusal('conflict', 'No bridge carries this game.');
  return info.bridge;
}

export function placeOf(game: Game): Place {
  const { place } = bridgeOf(game);
  if (!place) throw new Refusal('conflict', 'This game has no thread yet. Give its code to the bridge.');
  return place;
}

/** A chat has commands that are answered at once, buttons, and posts that can be kept up to date. */
export function isChat({ platform }: Pick<Place, 'platform'>): boolean {
  return platform === 'discord';
}

/** Much of this moves on secret events, so it wakes nobody. */
export function amendBridge(change: GameChange, patch: Partial<Bridge>): void {
  change.amend({ bridge: { ...bridgeOf(change), ...patch } }, []);
}

export function amendWindow(change: GameChange, patch: Partial<Window>): void {
  const { window } = bridgeOf(change);
  if (window) amendBridge(change, { window: { ...window, ...patch } });
}

export function amendBoard(change: GameChange, patch: Partial<Board>): void {
  amendBridge(change, { board: { ...bridgeOf(change).board, ...patch } });
}

export function amendPerson(change: GameChange, { id }: Person, patch: Partial<Known>): void {
  const people = bridgeOf(change).people.map((known) => (known.id === id ? { ...known, ...patch } : known));
  amendBridge(change, { people });
}

export function amendRoom(change: GameChange, id: string, patch: Partial<RoomState>): void {
  const { rooms } = bridgeOf(change);
  const room = { members: [], closed: false, conversation: null, ...rooms[id], ...patch };
  amendBridge(change, { rooms: { ...rooms, [id]: room } });
}

export function knownAs(game: Game, { id }: Pick<Person, 'id'>): Known | undefined {
  return bridgeOf(game).people.find((known) => known.id === id);
}

export function personBehind(game: Game, { account }: Pick<Member, 'account'>): Known | undefined {
  return bridgeOf(game).people.find((known) => known.account === account);
}

export function memberFor(game: Game, person: Person): Member | undefined {
  const known = knownAs(game, person);
  return known && memberOf(game.info, { id: known.account });
}

/** The address of one of the game's pages, which opens without an account. */
export function linkTo(game: Game, page: string, query = ''): string {
  return `${placeOf(game).site}/games/${game.id}/${page}?invitation=${game.info.invitation}${query}`;
}
