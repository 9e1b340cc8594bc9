import type { Marks } from '../../engine/facts.ts';
import { isAlive, livingSeats } from '../../engine/state.ts';
import type { Turn } from '../../engine/turn.ts';
import type { Room } from '../../protocol/notice.ts';
import type { SeatId } from '../../protocol/setup.ts';
import { listed } from '../../protocol/wording.ts';
import { awakeOf, has, hasKill, MARKS, mark } from './holdings.ts';
import { ABILITIES } from './roles/abilities.ts';
import { groupOf } from './roles/modifiers.ts';
import { sideOf } from './roles/sides.ts';
import { WORDS } from './wording.ts';

// A room's id is its team's side, its ability and group as in `mason-b`, or `neighborhood-` and its founder's seat.

const TOLD = 'room:';
const GUESTS = 'guests:';
const CLOSED = ' closed';
const NEIGHBORHOOD = 'neighborhood';

const seatsIn = (list: unknown): SeatId[] =>
  String(list ?? '')
    .match(/\d+/g)
    ?.map(Number) ?? [];

/** The living players who belong in each room by their roles. */
export function groupsOf(turn: Turn): Map<string, SeatId[]> {
  const groups = new Map<string, SeatId[]>();
  for (const seat of livingSeats(turn.state)) {
    const { side } = turn.role(seat);
    const own = awakeOf(turn, seat)
      .filter(({ ability }) => ability.room)
      .map((held) => [held.ability.id, groupOf(held).toLowerCase()].filter(Boolean).join('-'));
    if (sideOf(side).isTeam && hasKill(turn, seat)) own.unshift(side);
    for (const id of own) {
      const members = groups.get(id);
      if (!members) groups.set(id, [seat]);
      else if (members.at(-1) !== seat) members.push(seat);
    }
  }
  return groups;
}

/** The guests join once `updateRooms` has run. */
export function invite(turn: Turn, invitations: readonly { by: SeatId; target: SeatId }[]): void {
  const entries = invitations.map(({ by, target }) => [
    GUESTS + by,
    [...new Set([by, ...seatsIn(turn.state.marks[GUESTS + by]), target])].join(),
  ]);
  mark(turn, Object.fromEntries(entries));
}

function nameOf(turn: Turn, id: string): string {
  const [kind, detail = ''] = id.split('-');
  if (kind === NEIGHBORHOOD) return turn.words(WORDS.neighborhood, { name: turn.name(Number(detail)) });
  const group = ABILITIES.find((ability) => ability.id === kind)?.room;
  return group
    ? `${group} ${detail.toUpperCase()}`.trim()
    : (turn.ruleset.book.sides.find((side) => side.id === id)?.name ?? id);
}

function isOpen(turn: Turn, id: string, living: readonly SeatId[]): boolean {
  const { phase, marks } = turn.state;
  if (marks[MARKS.gone(id.split('-')[0] ?? id)] !== undefined) return false;
  return phase.kind === 'night' || turn.options.daytalk === true || living.some((seat) => has(turn, seat, 'encryptor'));
}

export function introduceMasons(turn: Turn, seat: SeatId, partners: readonly SeatId[]): void {
  const lines = partners.map((about) => {
    const { side } = turn.role(about);
    turn.tell(seat, { type: 'learned', round: 0, learned: { about, is: side, by: 'deal' } });
    return turn.words(WORDS.masons.partner, {
      name: turn.name(about),
      side: turn.ruleset.book.sides.find(({ id }) => id === side)?.name ?? side,
    });
  });
  if (lines.length > 0)
    turn.write(seat, WORDS.masons.title, turn.words(WORDS.masons.text, { partners: listed(lines) }));
}

/** Tells the living members of each room that has opened, grown, closed or reopened. */
export function updateRooms(turn: Turn): void {
  const { marks, phase } = turn.state;
  const groups = groupsOf(turn);
  for (const [key, value] of Object.entries(marks)) {
    if (key.startsWith(GUESTS)) groups.set(`${NEIGHBORHOOD}-${key.slice(GUESTS.length)}`, seatsIn(value));
    else if (key.startsWith(TOLD) && !groups.has(key.slice(TOLD.length))) groups.set(key.slice(TOLD.length), []);
  }
  const told: Marks = {};
  // Sorted, as the order in which rooms are found follows the seats of people whom a member may not know.
  for (const id of [...groups.keys()].sort()) {
    const before = new Set(seatsIn(marks[TOLD + id]));
    const members = [...new Set([...before, ...(groups.get(id) ?? [])])].sort((a, b) => a - b);
    const living = members.filter((seat) => isAlive(turn.state, seat));
    const room: Room = { id, name: nameOf(turn, id), members, ...(!isOpen(turn, id, living) && { closed: true }) };
    const state = members.join() + (room.closed ? CLOSED : '');
    if (state === marks[TOLD + id]) continue;
    told[TOLD + id] = state;
    for (const seat of living) {
      turn.tell(seat, { type: 'room-opened', room });
      if (!id.startsWith('mason') || phase.number === 1) continue;
      introduceMasons(
        turn,
        seat,
        living.filter((other) => other !== seat && !(before.has(seat) && before.has(other))),
      );
    }
  }
  mark(turn, told);
}
