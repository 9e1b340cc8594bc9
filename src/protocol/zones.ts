const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** How far a zone's clocks are ahead of UTC at a time. Throws if there is no such zone. */
export function offsetsIn(zone: string): (time: number) => number {
  const format = new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' });
  return (time) => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(time)) ?? [];
    return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
  };
}

/** The first moment at which a zone's clocks show `wall`, a reading taken as if it were UTC. One that they skip comes an hour on. */
export function momentShowing(wall: number, offsetAt: (time: number) => number): number {
  const [before, after] = [wall - offsetAt(wall - DAY), wall - offsetAt(wall + DAY)];
  const shows = (moment: number): boolean => moment + offsetAt(moment) === wall;
  return shows(after) && !shows(before) ? after : before;
}
