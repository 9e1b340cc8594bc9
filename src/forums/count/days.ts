import { bodyOf } from '../thread.ts';
import { linesOf } from './lines.ts';
import type { ThreadPost } from './types.ts';

/** The post that seems to open a day or round. */
export type DayStart = { day: number; label: string; post: number };

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const DAY = String.raw`(day|round) ?#?(\d{1,2}|${NUMBERS.join('|')})\b`;
const OPENINGS = [
  String.raw`\b${DAY}\W{0,3}(?:(?:has|is|now|officially) ){0,3}(?:begins|begun|starts?|started|opens?|dawns|dawned|commences|underway)\b(?! (?:in|on|at|when|once|after|tomorrow|soon)\b)`,
  String.raw`\b(?:it(?: is|['’]s)(?: now)?|welcome to|(?:start|dawn|beginning) of|begin) ${DAY}`,
  String.raw`^\W{0,9}${DAY}\W{0,9}$`,
].map((source) => new RegExp(source, 'gim'));

function daysOpenedIn(post: ThreadPost): DayStart[] {
  if (!/day|round/i.test(bodyOf(post))) return [];
  const text = linesOf(post).join('\n');
  return OPENINGS.flatMap((pattern) =>
    [...text.matchAll(pattern)].map(([, noun = '', number = '']) => {
      const day = NUMBERS.indexOf(number.toLowerCase()) + 1 || Number(number);
      return { day, label: `${/^d/i.test(noun) ? 'Day' : 'Round'} ${day}`, post: post.number };
    }),
  );
}

/** The first post in which a host opens each day. One that opens several is an index, and is passed over. */
export function findDays(hostsPosts: readonly ThreadPost[]): DayStart[] {
  const firsts = new Map<number, DayStart>();
  for (const post of hostsPosts) {
    const [start, ...others] = daysOpenedIn(post);
    if (start && others.every(({ day }) => day === start.day) && !firsts.has(start.day)) firsts.set(start.day, start);
  }
  // A host who edits the opening post to say "Day 4" has not opened Day 4 there.
  const days = [...firsts.values()];
  return days.filter(({ day }, index) => days.slice(index + 1).every((later) => later.day > day));
}
