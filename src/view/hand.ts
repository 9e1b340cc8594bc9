import type { SeatNotice } from '../protocol/notice.ts';
import type { Hand } from '../protocol/picture.ts';
import type { SeatId } from '../protocol/setup.ts';

export function emptyHand(seat: SeatId): Hand {
  return {
    cursor: 0,
    seat,
    role: null,
    side: null,
    voice: 'living',
    moves: [],
    standing: {},
    learned: [],
    saw: [],
    offices: {},
    rooms: [],
  };
}

export function foldHand(hand: Hand, notice: SeatNotice): Hand {
  const next = notice.type === 'role' ? emptyHand(hand.seat) : copyOf(hand);
  next.cursor = hand.cursor + 1;
  switch (notice.type) {
    case 'role':
      next.role = notice.role;
      next.side = notice.side;
      break;
    case 'may':
      next.moves = notice.moves;
      next.left = notice.summary;
      next.standing = {};
      next.details = undefined;
      next.finalOrder = undefined;
      break;
    case 'standing':
      next.standing = { ...hand.standing, [notice.act]: notice.choice };
      if (notice.by !== undefined || notice.second !== undefined)
        next.details = { ...hand.details, [notice.act]: { by: notice.by, second: notice.second } };
      break;
    case 'final-order':
      next.finalOrder = notice.target === null ? undefined : { act: notice.act, by: notice.by, target: notice.target };
      break;
    case 'learned':
      next.learned = [...hand.learned, { ...notice.learned, round: notice.round }];
      break;
    case 'saw':
      next.saw = [...hand.saw, { ...notice.saw, round: notice.round }];
      break;
    case 'office':
      next.offices = { ...hand.offices, [notice.office]: notice.seat };
      next.finalOrder = undefined;
      break;
    case 'room-opened':
      next.rooms = [...hand.rooms.filter(({ id }) => id !== notice.room.id), notice.room];
      break;
    case 'voice':
      next.voice = notice.voice;
      break;
  }
  return next;
}

/** Several times faster than a spread, which counts in a simulation. */
function copyOf(hand: Hand): Hand {
  const { cursor, seat, role, side, voice, moves, left, standing, details, finalOrder, learned, saw, offices, rooms } =
    hand;
  return { cursor, seat, role, side, voice, moves, left, standing, details, finalOrder, learned, saw, offices, rooms };
}
