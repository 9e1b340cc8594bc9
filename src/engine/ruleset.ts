import type { Ballot } from '../protocol/ballot.ts';
import type { Phrase } from '../protocol/declaration.ts';
import type { Fate, Mend, Room } from '../protocol/notice.ts';
import type { AbilityCard, Purpose, RoleCard, Rulebook, RulesSection } from '../protocol/rulebook.ts';
import type { Options, RoleCounts, SeatId, Setup, SetupDraft } from '../protocol/setup.ts';
import type { LynchWords } from '../protocol/theme.ts';
import type { State } from './state.ts';

/** An ability that is used by giving an order. */
export type Power = {
  act: string;
  label: string;
  /** As a button writes it. */
  words: string;
  /** The words that take it back, where naming nobody does not. */
  withdrawal?: string;
  /** Every way of writing it that the reader takes. */
  phrases: readonly Phrase[];
  /** One, unless this says otherwise. An order with none is stored as naming its giver. */
  targets?: 0 | 2;
  /** Whether it also works from the thread, where anyone may then bluff it. */
  inThread: boolean;
  excludesSelf: boolean;
  /** What it does, for cards and the rules page. */
  text: string;
  /** A hint for bots. */
  purpose?: Purpose;
  /** Orders in one slot replace each other. Without one, each kind of order stands by itself. */
  slot?: string;
  /** An office whose holder's order overrules everyone else's of this kind. */
  decidedBy?: string;
  /** Another way of giving the first order of its slot, which a bare name therefore never means. */
  isVariant?: boolean;
};

export type Visit = { by: SeatId; power: Power; target: SeatId; second?: SeatId | undefined };

export type Role = RoleCard & {
  powers: readonly Power[];
  /** The orders that it may come to give, where `powers` cannot list them. */
  acts?: readonly string[];
  /** The opening of the card, which a theme may replace. */
  flavour?: string;
};

export type PhaseRules<Turn> = {
  label(round: number): string;
  /** The kind of phase whose length this one shares. */
  timedAs?: string;
  ballots(state: State): Ballot[];
  powers: readonly Power[];
  /** Those that a seat can use now, where that is not simply all that its role has while it lives. */
  powersOf?(turn: Turn, seat: SeatId): Power[];
  /** Why a seat cannot use a power. It may depend only on what the seat knows. */
  whyNot?(turn: Turn, seat: SeatId, power: Power, target: SeatId | null): { text: string; mends: Mend[] };
  /** For an order that a team gives as one: its living members, and the room in which it may be given too. */
  teamFor?(turn: Turn, seat: SeatId, power: Power): Pick<Room, 'id' | 'members'> | null;
  /** Carries an order out as it is given, where orders do not wait for the close. */
  actAtOnce?(turn: Turn, visit: Visit): void;
  /** Whether `close` heeds a host's blocks, protections and kills. */
  takesRulings?: boolean;
  /** Whether a win must wait for the close. */
  holdsWin?: boolean;
  threadOpen(options: Options): boolean;
  /** Said to whoever declares something that belongs to another phase. */
  outOfPhase: string;
  /** Resolves the phase, then opens the next or ends the game. */
  close(turn: Turn): void;
};

/** Generic in its turn only so that this file and the Turn class need not import each other. */
export type RulesetOf<Turn> = {
  book: Omit<Rulebook, 'roles'> & { roles: Role[] };
  grammar: readonly Phrase[];
  phases: Readonly<Record<string, PhaseRules<Turn>>>;
  /** The book's own words for voting somebody out, which a theme may replace. */
  lynchWords?: Partial<LynchWords>;
  /** What a setup changes about the book, such as its roles and their cards. */
  compose?(setup: Setup): Partial<Pick<RulesetOf<Turn>, 'book' | 'defaultRoles'>>;
  /** For a book whose roles a host composes: the id of a role as it was written, or a refusal. */
  roleId?(written: string): string;
  /** For such a book: writes a draft's roles as their ids, and its preset out. */
  prepare?(draft: Omit<SetupDraft, 'rules'>): Omit<SetupDraft, 'rules'>;
  /** An old game's deal is replayed with the counts of its own revision. */
  defaultRoles(players: number, revision?: number): RoleCounts;
  /** Given the public part of a setup, until the game is over. */
  rulesPage(setup: Setup): RulesSection[];
  /** Why these options cannot go together, if so. */
  faultIn?(options: Options): string | null;
  faultInRoles?(roles: RoleCounts, setup: Setup): string | null;
  /** Options that would tell of a closed setup's roles. */
  secretOptions?: readonly string[];
  /** Those who know each other's roles from the deal, and share a room. */
  teams(turn: Turn): Room[];
  afterDeal?(turn: Turn): void;
  /** Tells the opening story and opens the first phase. */
  begin(turn: Turn): void;
  /** Runs once a phase is announced, before the seats are told what they may do in it. */
  afterOpening?(turn: Turn): void;
  /** What is left of a seat's abilities, a line for each. */
  abilitiesLeft?(turn: Turn, seat: SeatId): string[];
  /** For a weight that stays secret until the vote is cast. */
  voteWeight?(turn: Turn, seat: SeatId): number;
  reveals(options: Options, how: Fate): Shown;
  afterlife(options: Options, how: Fate): { lastWords: boolean; haunts: boolean };
  afterDeath?(turn: Turn, seat: SeatId): void;
  /** Runs once a modkill is announced, before the win is checked. */
  afterModkill?(turn: Turn, seat: SeatId): void;
  /** The side that has won, or `draw`, given the side of each living player. */
  winner(living: readonly string[], options: Options): string | null;
  /** Who has won, where that is not simply the winning side. Never asked about the modkilled. */
  hasWon?(turn: Turn, seat: SeatId, winner: string): boolean;
  /** The closing story for a side, or for `draw`. */
  epilogue(turn: Turn, winner: string): { title: string; text: string };
};

/** How much of a role a death shows. */
export type Shown = 'role' | 'side' | 'nothing';

const NOBODY = ['nobody', 'no one', 'no-one'];

type Labelled = Pick<Power, 'act' | 'label' | 'text' | 'purpose' | 'decidedBy' | 'slot' | 'isVariant'> & {
  /** Other labels that mean the same, and looser words that count where their meaning is plain. */
  labels?: readonly string[];
  also?: readonly string[];
  targets?: 2;
  excludesSelf?: boolean;
};

/** A power that is used by a PM such as `Track: Ann`. */
export function labelledPower({ labels = [], also, excludesSelf = true, ...power }: Labelled): Power {
  const { act, label, targets } = power;
  return {
    ...power,
    words: targets === 2 ? `${label}: {target} and {second}` : `${label}: {target}`,
    phrases: [{ form: 'labelled', act, labels: [label.toLowerCase(), ...labels], nobody: NOBODY, also, targets }],
    inThread: false,
    excludesSelf,
  };
}

/** What the public is told of a power. */
export function cardOfPower({ act, label, words, text, purpose }: Power): AbilityCard {
  return { id: act, name: label, text, order: { act, words, ...(purpose && { purpose }) } };
}

/** A role whose card is its flavour, and then what it really does. */
export function withCard<Parts extends { flavour: string; duties: string }>({
  duties,
  ...role
}: Parts): Omit<Parts, 'duties'> & { card: string } {
  return { ...role, card: `${role.flavour} ${duties}` };
}
