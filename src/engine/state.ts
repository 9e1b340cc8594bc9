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
  switch (fact.type) {
    case 'dealt': {
      const seats = fact.seats.map(
        ({ name, aliases, role }): Seat => ({ name, aliases, role, traits: [], fate: null, voice: 'living' }),
      );
      const { setup, revision = FIRST_REVISION } = fact;
      return { ...undealt, stage: 'dealt', deals: state.deals + 1, revision, setup, seats };
    }
    case 'traits-dealt':
      return changed(state, { seats: state.seats.map((seat, id) => ({ ...seat, traits: fact.traits[id] ?? [] })) });
    case 'phase-opened': {
      const { phase, threadOpen, counts } = fact;
      return changed(state, {
        stage: 'playing',
        phase,
        threadOpen,
        counts,
        decided: false,
        secretVotes: [],
        orders: [],
        rulings: [],
        haunts: [],
      });
    }
    case 'phase-decided':
      return changed(state, { decided: true });
    case 'phase-undecided':
      return changed(state, { decided: false });
    case 'vote-cast': {
      const counts = state.counts.map((count) =>
        count.ballot.id === fact.ballot
          ? { ballot: count.ballot, votes: withVote(count.votes, fact.voter, fact.vote) }
          : count,
      );
      return changed(state, { counts });
    }
    case 'secret-vote-cast':
      return changed(state, { secretVotes: [...withoutSecretVote(state, fact.secret), fact.secret] });
    case 'secret-vote-dropped':
      return changed(state, { secretVotes: withoutSecretVote(state, fact) });
    case 'order-given':
      return changed(state, { orders: [...withoutOrder(state, fact.order), fact.order] });
    case 'order-dropped':
      return changed(state, { orders: withoutOrder(state, fact) });
    case 'ruled':
      return changed(state, { rulings: [...state.rulings, fact.ruling] });
    case 'rulings-withdrawn':
      return changed(state, { rulings: state.rulings.filter(({ seat }) => seat !== fact.seat) });
    case 'marked':
      return changed(state, { marks: { ...state.marks, ...fact.marks } });
    case 'eliminated':
      return changed(state, {
        seats: withSeat(state, fact.seat, { fate: fact.how }),
        lastDeathRound: state.phase.round,
      });
    case 'voice-changed':
      return changed(state, { seats: withSeat(state, fact.seat, { voice: fact.voice }) });
    case 'haunted':
      return changed(state, { haunts: [...state.haunts, fact.seat] });
    case 'office-filled':
      return changed(state, { offices: { ...state.offices, [fact.office]: fact.seat } });
    case 'story-used': {
      const used = [...(state.storiesUsed[fact.deck] ?? []), fact.card];
      return changed(state, { storiesUsed: { ...state.storiesUsed, [fact.deck]: used } });
    }
    case 'renamed':
      return changed(state, { seats: withSeat(state, fact.seat, fact.player) });
    case 'ended':
      return changed(state, {
        stage: 'over',
        winner: fact.winner,
        winners: fact.winners ?? [],
        decided: false,
        counts: [],
        secretVotes: [],
        orders: [],
      });
  }
}

/** `{ ...state, ...change }`, field by field: spreading here took a seventh of a simulated game's time. */
function changed(state: State, change: Partial<State>): State {
  const copy: State = {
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
  return Object.assign(copy, change);
}

function withSeat({ seats }: State, which: SeatId, change: Partial<Seat>): State['seats'] {
  const seat = seats[which];
  return seat ? seats.with(which, { ...seat, ...change }) : seats;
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
  return state.seats.map((_, id) => id).filter((id) => isAlive(state, id));
}

/** The players as the reader takes them, in seat order. */
export function rosterOf({ seats }: State): Roster {
  const roster = rosters.get(seats) ?? seats.map(({ name, aliases, fate }) => ({ name, aliases, out: fate !== null }));
  rosters.set(seats, roster);
  return roster;
}
