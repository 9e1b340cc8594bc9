import type { PublicNotice } from '../protocol/notice.ts';
import type { PublicSeat, Table } from '../protocol/picture.ts';
import type { SeatId } from '../protocol/setup.ts';
import { withVote } from '../protocol/tally.ts';

export const emptyTable: Table = {
  cursor: 0,
  setup: null,
  entropy: [],
  seats: [],
  phase: null,
  threadOpen: true,
  counts: [],
  moves: [],
  offices: {},
  ending: null,
  winners: [],
};

export function foldTable(table: Table, notice: PublicNotice): Table {
  const next = copyOf(table);
  next.cursor++;
  switch (notice.type) {
    case 'dealt':
      next.setup = notice.setup;
      next.entropy = notice.entropy;
      next.seats = notice.players.map(({ name, aliases }) => ({
        name,
        aliases,
        traits: [],
        death: null,
        role: null,
        side: null,
      }));
      break;
    case 'traits':
      next.seats = table.seats.map((seat, id) => changed(seat, { traits: notice.traits[id] ?? [] }));
      break;
    case 'phase-opened':
      next.phase = notice.phase;
      next.threadOpen = notice.threadOpen;
      next.counts = notice.counts;
      next.moves = notice.moves;
      break;
    case 'voted':
      next.counts = table.counts.map((count) =>
        count.ballot.id === notice.ballot
          ? { ballot: count.ballot, votes: withVote(count.votes, notice.voter, notice.vote) }
          : count,
      );
      break;
    case 'eliminated':
      next.seats = withSeat(table, notice.seat, {
        death: { how: notice.how, phase: table.phase?.label ?? '' },
        role: notice.role,
        side: notice.side,
      });
      break;
    case 'side-shown':
      next.seats = withSeat(table, notice.seat, { side: notice.side });
      break;
    case 'office':
      next.offices = { ...table.offices, [notice.office]: notice.seat };
      break;
    case 'renamed':
      next.seats = withSeat(table, notice.seat, notice.player);
      break;
    case 'ended':
      next.seats = table.seats.map((seat, id) => changed(seat, notice.roles[id] ?? {}));
      next.setup = notice.setup ?? table.setup;
      next.ending = { winner: notice.winner };
      next.winners = notice.winners ?? winningSeats(next.seats, notice.winner);
      next.phase = null;
      next.threadOpen = true;
      next.counts = [];
      next.moves = [];
      next.offices = {};
      break;
  }
  return next;
}

/** Several times faster than a spread, which counts in a simulation. */
function copyOf(table: Table): Table {
  const { cursor, setup, entropy, seats, phase, threadOpen, counts, moves, offices, ending, winners } = table;
  return { cursor, setup, entropy, seats, phase, threadOpen, counts, moves, offices, ending, winners };
}

/** For an ending that does not list them. */
function winningSeats(seats: readonly PublicSeat[], winner: string | null): SeatId[] {
  return seats.flatMap(({ side, death }, seat) => (side === winner && death?.how !== 'modkilled' ? [seat] : []));
}

function changed(seat: PublicSeat, change: Partial<PublicSeat>): PublicSeat {
  const { name = seat.name, aliases = seat.aliases, traits = seat.traits } = change;
  const { death = seat.death, role = seat.role, side = seat.side } = change;
  return { name, aliases, traits, death, role, side };
}

function withSeat(table: Table, which: SeatId, change: Partial<PublicSeat>): PublicSeat[] {
  return table.seats.map((seat, id) => (id === which ? changed(seat, change) : seat));
}

export function livingAt(table: Table): SeatId[] {
  return table.seats.map((_, id) => id).filter((id) => !table.seats[id]?.death);
}
