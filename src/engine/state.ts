import type { RunningCount } from '../protocol/ballot.ts';
import type { Fate, Phase, Voice } from '../protocol/notice.ts';
import type { SeatId, Setup } from '../protocol/setup.ts';
import { withVote } from '../protocol/tally.ts';
import type { Fact, Marks, Order, Ruling, SecretVote } from './facts.ts';
import { FIRST_REVISION, REVISION } from './revision.ts';

export type Seat = Readonly<{
  name: string;
  aliases: string[];
  role: string;
  traits: readonly string[];
  fate: Fate | null;
  voice: Voice;
}>;

/** The whole truth about a game. It is never changed in place, so a decision can be tried and thrown away. */
export type State = Readonly<{
  stage: 'undealt' | 'dealt' | 'playing' | 'over';
  deals: number;
  /** A ruling that changed must still be given the old way to a game of an earlier revision. */
  revision: number;
  setup: Setup;
  seats: readonly Seat[];
  /** Number 0 until play begins; the last one played once the game is over. */
  phase: Phase;
  decided: boolean;
  threadOpen: boolean;
  counts: readonly RunningCount[];
  secretVotes: readonly SecretVote[];
  orders: readonly Order[];
  rulings: readonly Ruling[];
  marks: Readonly<Marks>;
  /** One entry for each ghost post of this phase. */
  haunts: readonly SeatId[];
  offices: Readonly<Record<string, SeatId | null>>;
  lastDeathRound: number;
  storiesUsed: Readonly<Record<string, readonly number[]>>;
  winner: string | null;
  winners: readonly SeatId[];
}>;

type Roster = readonly Readonly<{ name: string; aliases: string[]; out: boolean }>[];

/** The reader studies a roster's names once, so the same seats must give the same roster. */
const rosters = new WeakMap<State['seats'], Roster>();

export const undealt: State = {
  stage: 'undealt',
  deals: 0,
  revision: REVISION,
  setup: { rules: '', roles: null, options: {}, minutes: {} },
  seats: [],
  phase: { number: 0, kind: 'deal', round: 0, label: 'The deal' },
  decided: false,
  threadOpen: true,
  counts: [],
  secretVotes: [],
  orders: [],
  rulings: [],
  marks: {},
  haunts: [],
  offices: {},
  lastDeathRound: 0,
  storiesUsed: {},
  winner: null,
  winners: [],
};

export function evolve(state: State, fact: Fact): State {
  const next = copyOf(fact.type === 'dealt' ? undealt : state);
  switch (fact.type) {
    case 'dealt':
      next.stage = 'dealt';
      next.deals = state.deals + 1;
      next.revision = fact.revision ?? FIRST_REVISION;
      next.setup = fact.setup;
      next.seats = fact.seats.map(
        ({ name, aliases, role }): Seat => ({ name, aliases, role, traits: [], fate: null, voice: 'living' }),
      );
      break;
    case 'traits-dealt':
      next.seats = state.seats.map((seat, id) => changedSeat(seat, { traits: fact.traits[id] ?? [] }));
      break;
    case 'phase-opened':
      next.stage = 'playing';
      next.phase = fact.phase;
      next.threadOpen = fact.threadOpen;
      next.counts = fact.counts;
      next.decided = false;
      next.secretVotes = [];
      next.orders = [];
      next.rulings = [];
      next.haunts = [];
      break;
    case 'phase-decided':
      next.decided = true;
      break;
    case 'phase-undecided':
      next.decided = false;
      break;
    case 'vote-cast':
      next.counts = state.counts.map((count) =>
        count.ballot.id === fact.ballot
          ? { ballot: count.ballot, votes: withVote(count.votes, fact.voter, fact.vote) }
          : count,
      );
      break;
    case 'secret-vote-cast':
      next.secretVotes = [...withoutSecretVote(state, fact.secret), fact.secret];
      break;
    case 'secret-vote-dropped':
      next.secretVotes = withoutSecretVote(state, fact);
      break;
    case 'order-given':
      next.orders = [...withoutOrder(state, fact.order), fact.order];
      break;
    case 'order-dropped':
      next.orders = withoutOrder(state, fact);
      break;
    case 'ruled':
      next.rulings = [...state.rulings, fact.ruling];
      break;
    case 'rulings-withdrawn':
      next.rulings = state.rulings.filter(({ seat }) => seat !== fact.seat);
      break;
    case 'marked':
      next.marks = { ...state.marks, ...fact.marks };
      break;
    case 'eliminated':
      next.seats = withSeat(state, fact.seat, { fate: fact.how });
      next.lastDeathRound = state.phase.round;
      break;
    case 'voice-changed':
      next.seats = withSeat(state, fact.seat, { voice: fact.voice });
      break;
    case 'haunted':
      next.haunts = [...state.haunts, fact.seat];
      break;
    case 'office-filled':
      next.offices = { ...state.offices, [fact.office]: fact.seat };
      break;
    case 'story-used':
      next.storiesUsed = { ...state.storiesUsed, [fact.deck]: [...(state.storiesUsed[fact.deck] ?? []), fact.card] };
      break;
    case 'renamed':
      next.seats = withSeat(state, fact.seat, fact.player);
      break;
    case 'ended':
      next.stage = 'over';
      next.winner = fact.winner;
      next.winners = fact.winners ?? [];
      next.decided = false;
      next.counts = [];
      next.secretVotes = [];
      next.orders = [];
      break;
    default:
      fact satisfies never;
  }
  return next;
}

/** Field by field: spreading here took a seventh of a simulated game's time. */
function copyOf(state: State): { -readonly [Field in keyof State]: State[Field] } {
  return {
    stage: state.stage,
    deals: state.deals,
    revision: state.revision,
    setup: state.setup,
    seats: state.seats,
    phase: state.phase,
    decided: state.decided,
    threadOpen: state.threadOpen,
    counts: state.counts,
    secretVotes: state.secretVotes,
    orders: state.orders,
    rulings: state.rulings,
    marks: state.marks,
    haunts: state.haunts,
    offices: state.offices,
    lastDeathRound: state.lastDeathRound,
    storiesUsed: state.storiesUsed,
    winner: state.winner,
    winners: state.winners,
  };
}

function changedSeat(seat: Seat, change: Partial<Seat>): Seat {
  const {
    name = seat.name,
    aliases = seat.aliases,
    traits = seat.traits,
    fate = seat.fate,
    voice = seat.voice,
  } = change;
  return { name, aliases, role: seat.role, traits, fate, voice };
}

function withSeat({ seats }: State, which: SeatId, change: Partial<Seat>): State['seats'] {
  const seat = seats[which];
  return seat ? seats.with(which, changedSeat(seat, change)) : seats;
}

function withoutOrder(state: State, { by, act }: Pick<Order, 'by' | 'act'>): Order[] {
  return state.orders.filter((order) => order.by !== by || order.act !== act);
}

function withoutSecretVote(state: State, { ballot, voter }: { ballot: string; voter: SeatId }): SecretVote[] {
  return state.secretVotes.filter((secret) => secret.ballot !== ballot || secret.voter !== voter);
}

/** How long the open phase is set to last. */
export function phaseMinutes({ setup, phase }: State): number {
  return setup.minutes[phase.timedAs ?? phase.kind] ?? 0;
}

export function isAlive(state: State, seat: SeatId): boolean {
  return state.seats[seat]?.fate === null;
}

export function livingSeats(state: State): SeatId[] {
  const living: SeatId[] = [];
  for (let seat = 0; seat < state.seats.length; seat++) if (isAlive(state, seat)) living.push(seat);
  return living;
}

/** The players as the reader takes them, in seat order. */
export function rosterOf({ seats }: State): Roster {
  const roster = rosters.get(seats) ?? seats.map(({ name, aliases, fate }) => ({ name, aliases, out: fate !== null }));
  rosters.set(seats, roster);
  return roster;
}
