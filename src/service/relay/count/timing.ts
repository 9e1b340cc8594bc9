import { HOUR, MINUTE } from '../../context.ts';
import type { CopiedPost } from '../copy/post.ts';
import type { Relay } from '../state.ts';

/** Every time zone is a whole number of these from UTC. */
const ZONE_STEP = 15 * MINUTE;
const ANY_ZONE = { least: -12 * HOUR, most: 14 * HOUR };
/** Between them, these change their clocks on the days that nearly everyone does. */
const SUMMER_TIMES = ['Europe/London', 'America/New_York', 'Australia/Sydney', 'Pacific/Auckland'];
const POSTS_TO_GO_BY = 2000;

/** How far the clock on zoneless pages is ahead of UTC. `disputed` if their times do not fit the zone that the host gave. */
export type Offsets = { least: number; most: number; disputed?: true };
/** A post was made at or after `earliest`, and before `latest`. */
export type Span = { earliest: number; latest: number };

const wallClock = ({ time, zoneless }: CopiedPost): number | null => (time && zoneless ? Date.parse(`${time}Z`) : null);
const exactTime = ({ time, zoneless }: CopiedPost): number | null => (time && !zoneless ? Date.parse(time) : null);

/** Times are cut to the second or, on a forum that shows no seconds, to the minute. */
const slack = (time: number): number => (time % MINUTE === 0 ? MINUTE : 1000);

export function isSurelyBefore(post: CopiedPost, moment: number): boolean {
  if (post.arrived < moment) return true;
  const time = exactTime(post);
  return time !== null && time + slack(time) <= moment;
}

export function isSurelyAfter(post: CopiedPost, moment: number): boolean {
  return post.arrived >= moment && (exactTime(post) ?? -Infinity) >= moment;
}

/** The deathpost went up after its phase opened, so its page's clock is no further ahead than this. */
export function offsetShownBy(deathpost: CopiedPost, opened: number): number | null {
  const wall = wallClock(deathpost);
  return wall === null ? null : Math.floor((wall + MINUTE - opened) / ZONE_STEP) * ZONE_STEP;
}

const zoneNames = new Map<string, Intl.DateTimeFormat>();

function offsetOf(timeZone: string, moment: number): number {
  const format = zoneNames.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  zoneNames.set(timeZone, format);
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(format.format(moment)) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

/** What is certain of the pages' clock at some moment of the open phase. */
export function offsetsAt({ window, zone }: Relay, posts: readonly CopiedPost[], moment: number): Offsets {
  // No post was made after it was brought here.
  const ahead = posts.slice(-POSTS_TO_GO_BY).map((post) => (wallClock(post) ?? -Infinity) - post.arrived);
  const shown = Math.ceil((Math.max(...ahead) - MINUTE) / ZONE_STEP) * ZONE_STEP;
  if (shown === -Infinity && window.offset === null) return ANY_ZONE;
  const [from, to] = [window.opened, Math.max(moment, posts.at(-1)?.arrived ?? 0)];
  const leeway = SUMMER_TIMES.some((each) => offsetOf(each, from) !== offsetOf(each, to)) ? HOUR : 0;
  const least = Math.max(ANY_ZONE.least, shown - leeway);
  const most = Math.min(ANY_ZONE.most, (window.offset ?? Infinity) + leeway);
  const given = zone ? offsetOf(zone, moment) : null;
  if (given !== null && least <= given && given <= most) return { least: given, most: given };
  // Bounds that cross mean pages saved in different zones.
  return { ...(least <= most ? { least, most } : ANY_ZONE), ...(given !== null && { disputed: true }) };
}

export function spanOf(post: CopiedPost, { least, most }: Offsets): Span {
  const [wall, exact] = [wallClock(post), exactTime(post)];
  const [earliest, latest] =
    wall !== null
      ? [wall - most, wall - least + slack(wall)]
      : exact !== null
        ? [exact, exact + slack(exact)]
        : [-Infinity, Infinity];
  return { earliest: Math.min(earliest, post.arrived), latest: Math.min(latest, post.arrived + 1) };
}

/** As a zoneless post's time is shown. */
export function onForumClock(moment: number, offset: number): string {
  return new Date(moment + offset).toISOString().slice(0, 16).replace('T', ' ');
}
