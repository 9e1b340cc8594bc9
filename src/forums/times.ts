import type { PostTime } from './thread.ts';

type DayOrder = 'day-first' | 'month-first';
type Day = { year: number; month: number; day: number };

const LONGEST_TIME = 120;
const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt', 'sv'];
const CLOCK =
  /(?<!\d)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?(?:\s*([ap])\.?\s?m\b\.?)?(?:\s*(?:(z|utc|gmt)(?![a-z]))?(?:([+-])(\d\d?):?(\d\d)?(?![\d/.-]))?)/i;
const YEAR_FIRST = /(?<!\d)(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/;
const YEAR_LAST = /(?<!\d)(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)/;

let monthNames: string[][] | undefined;

/**
 * Reads the times of one page or file together, since they share a format: a single 25/03 settles that
 * 04/03 is in March. A date that stays ambiguous is handed back as it was shown.
 */
export function readTimes(shown: readonly (string | undefined)[]): PostTime[] {
  const texts = shown.map((text) => text?.replace(/\s+/g, ' ').trim().slice(0, LONGEST_TIME) ?? '');
  const order = dayOrderOf(texts);
  return texts.map((text) => (text ? (readTime(text, order) ?? { timeShown: text }) : {}));
}

/** The instant, if the text fixes one. */
export function instantOf(shown: string | null | undefined): string | undefined {
  const [{ time, zoneless } = {}] = shown ? readTimes([shown]) : [];
  return zoneless ? undefined : time;
}

/** A Unix time, given in units of `milliseconds`, as ISO text. */
export function fromEpoch(digits: string | undefined, milliseconds: number): string | undefined {
  const date = new Date(Number(digits) * milliseconds);
  return date.getTime() > 0 ? date.toISOString() : undefined;
}

function dayOrderOf(texts: readonly string[]): DayOrder | undefined {
  const orders = new Set<DayOrder>();
  for (const text of texts) {
    const [, first, separator, second] = YEAR_LAST.exec(text) ?? [];
    if (Number(first) > 12 || (separator === '.' && Number(second) <= 12)) orders.add('day-first');
    if (Number(second) > 12) orders.add('month-first');
  }
  return orders.size === 1 ? [...orders][0] : undefined;
}

function readTime(text: string, order: DayOrder | undefined): PostTime | undefined {
  const clock = CLOCK.exec(text);
  const date = clock && readDay(text.replace(clock[0], ' '), order);
  if (!clock || !date) return undefined;
  const [, hours, minutes, seconds = '0', half, utc, sign, zoneHours, zoneMinutes = '0'] = clock;
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  const wall = new Date(Date.UTC(date.year, date.month - 1, date.day, hour, Number(minutes), Number(seconds)));
  const exists =
    wall.getUTCMonth() === date.month - 1 && wall.getUTCDate() === date.day && wall.getUTCMinutes() === Number(minutes);
  if (!exists) return undefined;
  if (!utc && !sign) return { time: wall.toISOString().slice(0, 19), zoneless: true };
  const offset = sign ? Number(`${sign}1`) * (Number(zoneHours) * 60 + Number(zoneMinutes)) : 0;
  return { time: `${new Date(wall.getTime() - offset * 60_000).toISOString().slice(0, 19)}Z` };
}

function readDay(text: string, order: DayOrder | undefined): Day | undefined {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return { year: Number(iso[1]), month: Number(iso[2]), day: Number(iso[3]) };
  const numeric = YEAR_LAST.exec(text);
  if (!numeric) return readWordedDay(text);
  const [first, second, year] = [Number(numeric[1]), Number(numeric[3]), Number(numeric[4])];
  if (!order && first !== second) return undefined;
  const [day, month] = order === 'day-first' ? [first, second] : [second, first];
  return { year: year < 100 ? year + 2000 : year, month, day };
}

function readWordedDay(text: string): Day | undefined {
  const year = /(?<!\d)\d{4}(?!\d)/.exec(text)?.[0];
  const day = /(?<!\d)\d\d?(?!\d)/.exec(text)?.[0];
  // The last word that fits: "mar." before the day is a French or Spanish Tuesday.
  const month = (text.toLowerCase().match(/\p{L}{3,}/gu) ?? []).map(monthOf).findLast(Boolean);
  return year && day && month ? { year: Number(year), month, day: Number(day) } : undefined;
}

function monthOf(word: string): number | undefined {
  monthNames ??= Array.from({ length: 12 }, (_, month) =>
    LANGUAGES.map((language) =>
      new Date(Date.UTC(2000, month)).toLocaleString(language, { month: 'long', timeZone: 'UTC' }).toLowerCase(),
    ),
  );
  const months = monthNames.flatMap((names, index) => (names.some((name) => name.startsWith(word)) ? [index + 1] : []));
  return months.length === 1 ? months[0] : undefined;
}
