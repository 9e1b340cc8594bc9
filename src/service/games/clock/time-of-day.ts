import type { Hosting } from '../../../protocol/api/games.ts';
import { Refusal } from '../../../protocol/refusal.ts';
import { DAY, HOUR, MINUTE } from '../../context.ts';

export type TimeOfDay = NonNullable<Hosting['deadlineClock']>;

function offsetsIn(zone: string): (time: number) => number {
  const format = new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' });
  return (time) => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(time)) ?? [];
    return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
  };
}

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
  return [-1, 0, 1, 2].map((days) => {
    const wall = today + days * DAY;
    const [before, after] = [wall - offsetAt(wall - DAY), wall - offsetAt(wall + DAY)];
    const shows = (moment: number): boolean => moment + offsetAt(moment) === wall;
    return shows(after) && !shows(before) ? after : before;
  });
}

export function nextAt(clock: TimeOfDay, earliest: number): number {
  return Math.min(...occurrences(clock, earliest).filter((moment) => moment >= earliest));
}

export function nearestAt(clock: TimeOfDay, target: number): number {
  const distance = (moment: number): number => Math.abs(moment - target);
  return occurrences(clock, target).reduce((best, moment) => (distance(moment) <= distance(best) ? moment : best));
}
