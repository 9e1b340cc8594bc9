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
  let { left, details, finalOrder }: Partial<Hand> = notice.type === 'role' ? {} : hand;
  switch (notice.type) {
    case 'role':
      next.role = notice.role;
      next.side = notice.side;
      break;
    case 'may':
      next.moves = notice.moves;
      left = notice.summary;
      next.standing = {};
      details = undefined;
      finalOrder = undefined;
      break;
    case 'standing':
      next.standing = { ...hand.standing, [notice.act]: notice.choice };
      if (notice.by !== undefined || notice.second !== undefined)
        details = {
          ...hand.details,
          [notice.act]: {
            ...(notice.by !== undefined && { by: notice.by }),
            ...(notice.second !== undefined && { second: notice.second }),
          },
        };
      break;
    case 'final-order':
      finalOrder = notice.target === null ? undefined : { act: notice.act, by: notice.by, target: notice.target };
      break;
    case 'learned':
      next.learned = [...hand.learned, { ...notice.learned, round: notice.round }];
      break;
    case 'saw':
      next.saw = [...hand.saw, { ...notice.saw, round: notice.round }];
      break;
    case 'office':
      next.offices = { ...hand.offices, [notice.office]: notice.seat };
      finalOrder = undefined;
      break;
    case 'room-opened':
      next.rooms = [...hand.rooms.filter(({ id }) => id !== notice.room.id), notice.room];
      break;
    case 'voice':
      next.voice = notice.voice;
      break;
  }
  // Left out when absent, so that a hand comes back from JSON as it went in.
  if (left) next.left = left;
  if (details) next.details = details;
  if (finalOrder) next.finalOrder = finalOrder;
  return next;
}

/** Several times faster than a spread, which counts in a simulation. */
function copyOf({ cursor, seat, role, side, voice, moves, standing, learned, saw, offices, rooms }: Hand): Hand {
  return { cursor, seat, role, side, voice, moves, standing, learned, saw, offices, rooms };
}
