import { momentShowing, offsetsIn } from '../../../src/protocol/zones.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** "2d 4h", "3h 05m", "4m 09s". */
export function timeLeft(ms: number): string {
  const part = (unit: number, within: number): number => Math.floor((ms % within) / unit);
  const padded = (value: number): string => String(value).padStart(2, '0');
  if (ms >= DAY) return `${Math.floor(ms / DAY)}d ${part(HOUR, DAY)}h`;
  if (ms >= HOUR) return `${part(HOUR, DAY)}h ${padded(part(MINUTE, HOUR))}m`;
  return `${part(MINUTE, HOUR)}m ${padded(part(1000, MINUTE))}s`;
}

/** "just now", "5 min ago", "3 h ago", "2 d ago". */
export function timeAgo(ms: number): string {
  if (ms < MINUTE) return 'just now';
  if (ms < HOUR) return `${Math.floor(ms / MINUTE)} min ago`;
  return ms < DAY ? `${Math.floor(ms / HOUR)} h ago` : `${Math.floor(ms / DAY)} d ago`;
}

/** A time as the value of a `datetime-local` input. */
export function toLocalInput(time: string | null, zone: string): string {
  if (!time) return '';
  const moment = Date.parse(time);
  return new Date(moment + offsetsIn(zone)(moment)).toISOString().slice(0, 16);
}

export function fromLocalInput(value: string, zone: string): string | null {
  const wall = Date.parse(`${value}Z`);
  return Number.isNaN(wall) ? null : new Date(momentShowing(wall, offsetsIn(zone))).toISOString();
}
