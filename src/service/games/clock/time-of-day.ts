import type { Hosting } from '../../../protocol/api/games.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { momentShowing, offsetsIn } from '../../../protocol/zones.ts';
import { DAY } from '../../context.ts';

export type TimeOfDay = NonNullable<Hosting['deadlineClock']>;

export function checkZone(zone: string): void {
  try {
    offsetsIn(zone);
  } catch {
    throw new Refusal('invalid', `"${zone}" is not a time zone. Name one such as Europe/London or America/New_York.`);
  }
}

/** The moments around `near` at which the zone's clocks show that time. One that they skip comes an hour on. */
function occurrences({ time, zone }: TimeOfDay, near: number): number[] {
  const offsetAt = offsetsIn(zone);
  const today = Math.floor((near + offsetAt(near)) / DAY) * DAY + Date.parse(`1970-01-01T${time}Z`);
  return [-1, 0, 1, 2].map((days) => momentShowing(today + days * DAY, offsetAt));
}

export function nextAt(clock: TimeOfDay, earliest: number): number {
  return Math.min(...occurrences(clock, earliest).filter((moment) => moment >= earliest));
}

export function nearestAt(clock: TimeOfDay, target: number): number {
  const distance = (moment: number): number => Math.abs(moment - target);
  return occurrences(clock, target).reduce((best, moment) => (distance(moment) <= distance(best) ? moment : best));
}
