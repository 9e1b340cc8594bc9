import type { Addressed } from './notice.ts';
import type { SeatId } from './setup.ts';

export const THREAD = 'thread';
export const GRAVEYARD = 'graveyard';

export const pmFeed = (seat: SeatId): string => `pm-${seat}`;
export const hostFeed = (seat: SeatId): string => `host-${seat}`;
export const roomFeed = (room: string): string => `room-${room}`;

const IN_THREAD = ['story', 'counted', 'host-acted'];
const BY_PM = ['letter', 'receipt', 'host-acted'];

/** The feed in which the organizer posts a notice, if it is of a kind that people read. Archives are held to this. */
export function feedOfNotice({ to, notice }: Addressed): string | null {
  if (to === 'backstage') return null;
  if (to === 'all') return IN_THREAD.includes(notice.type) ? THREAD : null;
  return BY_PM.includes(notice.type) ? pmFeed(to) : null;
}
