import type { Archive } from '../../../archive/format.ts';
import type { State } from '../../../engine/state.ts';
import type { Account } from '../../../protocol/api/accounts.ts';
import type { GameSummary, Hosting, Member as PublicMember, Stage } from '../../../protocol/api/games.ts';
import type { Hand, Table } from '../../../protocol/picture.ts';
import type { SeatId, Setup } from '../../../protocol/setup.ts';
import type { Verification } from '../../../protocol/verification.ts';

/** The way in for a player who did not sign up here. */
export type SeatLink = Readonly<{
  token: string;
  claimed: boolean;
  claims: number;
  /** Every account that has held the seat, and so may never hold another. */
  holders: readonly string[];
  /** The nicknames that the player list gave, until the deal. */
  aliases: readonly string[];
}>;

export type Member = Readonly<
  Pick<PublicMember, 'name' | 'seat' | 'standing' | 'host' | 'bot' | 'confirmed' | 'muted' | 'prods'> & {
    account: string;
    entropy: string | null;
    /** Silence counts from here: the deal, the start of play, the replacement or the end of a mute. */
    seatedAt: number;
    proddedAt: number;
    awayUntil: number;
    /** Why the seat needs a replacement. A player who was only `missed` keeps it by posting. */
    vacancy: 'missed' | 'leaving' | null;
    /** Has held a seat or had sight, and so may never replace in. */
    knowsSecrets: boolean;
    inGraveyard: boolean;
    spoiled: boolean;
    /** How many of the seat's messages with the host belong to those who held it before. */
    earlierQuestions: number;
    /** The number of their sign-up, which stands for their name in an anonymous game until they have a seat. */
    signUp?: number;
    /** How often their seat has changed hands, which an alias does not show. */
    replacements?: number;
    /** For one who has left a seat: its name then, and how often it had changed hands. */
    former?: Readonly<{ name: string; replacements: number }>;
    /** In a hydra: the account whose place they share. */
    partnerOf?: string | undefined;
    /** Whom they have asked to share their place. */
    invitee?: Readonly<{ account: string; name: string }> | undefined;
    /** Until it is claimed, `account` is nobody's. */
    link?: SeatLink;
    /** For a host: how long each feed of questions was when it came to them. */
    unheardQuestions?: Readonly<Record<string, number>>;
  }
>;

export type PhaseClock = Readonly<{
  deadline: number | null;
  halt: GameSummary['clock']['halt'];
  /** While paused, the time that the phase has left. */
  left: number;
  /** When the host paused the game. It outlasts a wait for review or for the thread, and only resuming ends it. */
  pausedAt?: number;
  /** The host has ended the phase early. */
  ended: boolean;
  /** Outages up to this time are already made good. */
  reckoned: number;
  /** Null once the phase's reminder has gone out. */
  remindAt: number | null;
  /** How often the deadline has changed, for calendars. */
  revision?: number;
  /** Since when the game has run, and its thread been open, without a break. */
  listeningSince: number;
  /** The phase has had its time, and its last posts are on their way. A pause or a new deadline ends the wait. */
  awaitsPosts?: boolean;
  /** Where posts come late: the time up to which all are in, and so up to which anyone is known to be silent. */
  heardTo?: number;
}>;

/** Who brought an archive here, how it fared, and the parts of it that have no other place in a game. */
export type Imported = Readonly<{
  by: string;
  digest: string;
  head: Omit<Archive, 'commitment' | 'seed' | 'journal' | 'feeds'>;
  verification: Verification;
}>;

/** What a venue keeps about its games. Each adds a field of its own, from its own folder. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface VenueState {}

/** All that the rules do not care about: who takes part, how the game is run, and its clock. */
export type GameInfo = Readonly<
  VenueState & {
    kind: GameSummary['kind'];
    created: number;
    hosting: Hosting;
    setup: Setup;
    commitment: string;
    invitation: string;
    /** The host whom no other can remove. */
    owner: string | null;
    members: readonly Member[];
    /** How many have ever signed up. */
    signUps?: number;
    /** Accounts that need no invitation, and those that the host has turned away. */
    invited: readonly string[];
    barred: readonly string[];
    clock: PhaseClock;
    /** For each dead seat, how long each of its rooms was when it died. */
    roomExits: Readonly<Record<SeatId, Readonly<Record<string, number>>>>;
    /** The latest requests to the desk, so that a retry acts once. */
    deskKeys: readonly string[];
    rematch: string | null;
    imported?: Imported;
    /** Why a moderator has hidden it from all but its members. */
    hidden?: string;
    /** Its only host was banned, so a moderator may name another. */
    lostHost?: true;
    /** Copied from the table, so that a list of games reads no journal. */
    stage: Stage;
    phase: string | null;
    winner: string | null;
    /** In the words of its theme, which a list of games does not have. */
    outcome?: string;
  }
>;

export type Counters = {
  /** Of the latest post in the thread. The game's time never runs back past it. */
  time: number;
  feeds: Record<string, number>;
  /** By account, and in the thread alone. */
  activity: Record<string, Readonly<{ posts: number; last: number }>>;
  /** The open phase's posts in the thread, for the cap and the minimum, and when it opened. */
  phase?: Readonly<{ since?: number; posts: Readonly<Record<string, number>> }>;
};

/** The journal, folded. */
export type Play = Readonly<{ entries: number; head: string; state: State; table: Table; hands: readonly Hand[] }>;

/** A game at one moment. Requests share it, so it is never changed in place. */
export type Game = Readonly<{ id: string; seed: string; info: GameInfo; counters: Readonly<Counters>; play: Play }>;

export const UNFINISHED: readonly Stage[] = ['sign-ups', 'confirming', 'playing'];

export const STOPPED_CLOCK: PhaseClock = {
  deadline: null,
  halt: null,
  left: 0,
  ended: false,
  reckoned: 0,
  remindAt: null,
  listeningSince: 0,
};

export function newMember({ id, name }: Pick<Account, 'id' | 'name'>, traits: Partial<Member> = {}): Member {
  return {
    account: id,
    name,
    seat: null,
    standing: 'spectator',
    host: null,
    bot: false,
    entropy: null,
    confirmed: false,
    muted: false,
    prods: 0,
    seatedAt: 0,
    proddedAt: 0,
    awayUntil: 0,
    vacancy: null,
    knowsSecrets: false,
    inGraveyard: false,
    spoiled: false,
    earlierQuestions: 0,
    ...traits,
  };
}

export function memberOf({ members }: GameInfo, account: Pick<Account, 'id'> | null): Member | undefined {
  return members.find((member) => member.account === account?.id);
}

export function isPublic({ hosting, hidden }: GameInfo): boolean {
  return hosting.visibility === 'public' && hidden === undefined;
}

export function followersOf({ members }: GameInfo): Member[] {
  return members.filter(({ standing, host }) => standing !== 'replaced' || host);
}

/** In an anonymous game by name, as their order among the members would tell who has signed up. */
export function hostsOf({ members, hosting }: GameInfo): Member[] {
  const hosts = members.filter(({ host }) => host !== null);
  return hosting.anonymous ? hosts.sort((a, b) => (a.name < b.name ? -1 : 1)) : hosts;
}

/** The hosts whom players' questions reach: the sighted, or else those without a seat, or else those who play. */
export function hostsForQuestions(info: GameInfo): Member[] {
  const hosts = hostsOf(info);
  const circles = [hosts.filter(({ host }) => host === 'sighted'), hosts.filter(({ seat }) => seat === null)];
  return circles.find((circle) => circle.length > 0) ?? hosts;
}

export function sightedHostsOf({ members }: GameInfo): Member[] {
  return members.filter(({ host }) => host === 'sighted');
}

export function hasSightedHost(info: GameInfo): boolean {
  return sightedHostsOf(info).length > 0;
}

/** Whether a member holds a living seat in a game that is not over. */
export function isPlaying({ play }: Game, member: Member | undefined): member is Member & { seat: SeatId } {
  const seat = member?.seat ?? null;
  return seat !== null && !play.table.ending && play.table.seats[seat]?.death === null;
}

/** What the thread calls a member: their seat's name, which need not be their account's. */
export function nameInGame({ play }: Game, { seat, name }: Member): string {
  return (seat !== null && play.table.seats[seat]?.name) || name;
}

/** What is remembered of a seat by one who leaves it. */
export function formerPlace(game: Game, member: Member): Member['former'] {
  return member.seat === null ? undefined : { name: nameInGame(game, member), replacements: member.replacements ?? 0 };
}
