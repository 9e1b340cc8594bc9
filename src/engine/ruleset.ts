import type { Ballot } from '../protocol/ballot.ts';
import type { Phrase } from '../protocol/declaration.ts';
import type { Fate, Room } from '../protocol/notice.ts';
import type { RoleCard, Rulebook, RulesSection } from '../protocol/rulebook.ts';
import type { Options, RoleCounts, SeatId, Setup } from '../protocol/setup.ts';
import type { State } from './state.ts';

/** A power that is used by naming a player. */
export type Power = {
  act: string;
  label: string;
  words: string;
  /** Whether it also works from the thread, where anyone may then bluff it. */
  inThread: boolean;
  excludesSelf: boolean;
};

export type Role = RoleCard & { powers: readonly Power[] };

export type PhaseRules<Turn> = {
  label(round: number): string;
  ballots(state: State): Ballot[];
  powers: readonly Power[];
  threadOpen(options: Options): boolean;
  /** Said to whoever declares something that belongs to another phase. */
  outOfPhase: string;
  /** Resolves the phase, then opens the next or ends the game. */
  close(turn: Turn): void;
};

/** Generic in its turn only so that this file and the Turn class need not import each other. */
export type RulesetOf<Turn> = {
  book: Rulebook & { roles: Role[] };
  grammar: readonly Phrase[];
  phases: Readonly<Record<string, PhaseRules<Turn>>>;
  defaultRoles(players: number): RoleCounts;
  rulesPage(setup: Setup): RulesSection[];
  /** Why these options cannot go together, if so. */
  faultIn?(options: Options): string | null;
  /** Those who know each other from the deal, and share a room. */
  teams(turn: Turn): Room[];
  afterDeal?(turn: Turn): void;
  /** Tells the opening story and opens the first phase. */
  begin(turn: Turn): void;
  reveals(options: Options, how: Fate): 'role' | 'side' | 'nothing';
  afterlife(options: Options, how: Fate): { lastWords: boolean; haunts: boolean };
  afterDeath?(turn: Turn, seat: SeatId): void;
  /** The side that has won, given the side of each living player. */
  winner(living: readonly string[], options: Options): string | null;
  /** The closing story for a side, or for `draw`. */
  epilogue(turn: Turn, winner: string): { title: string; text: string };
};
