import fc from 'fast-check';
import { test } from 'vitest';
import { FRAGMENTS } from '../../../test/support/fragments.ts';
import { countVotes } from './count.ts';

const players = ['Pip', 'Ann', 'Ann Marie', 'May'].map((name) => ({ name }));

/** A lead and a repeated unit that are quadratic in the obvious way of reading them. */
const KNOWN_TRAPS: [string, string][] = [
  ['', '\u0301\u0316'],
  ['', '<b>'],
  ['', '[code]'],
  ['', '[a]('],
  ['', ' '],
];

const SHORT = 3000;
const TIMES = 32;
/** Linear work costs the same in one long post as in many short ones, and quadratic work `TIMES` as much. */
const MOST_GROWTH = 8;

/** Processor time, which unlike the clock does not run while other programs do. */
function costOf(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** Noise only ever adds to a cost, so one try within the bound settles it. A quadratic reader fails every try. */
function growsLinearly(read: (text: string) => void, lead: string, unit: string): boolean {
  const short = unit.repeat(Math.ceil(SHORT / unit.length));
  const cost = (length: number, posts: number): number =>
    costOf(() => {
      for (let post = 0; post < posts; post++) read(`${lead}${short.repeat(length)} vote`);
    });
  return Array.from({ length: 6 }).some(() => cost(TIMES, 1) < MOST_GROWTH * cost(1, TIMES) + 5000);
}

test.each([
  ['html', 'classic'],
  ['html', 'deathmatch'],
  ['text', 'classic'],
  ['text', 'deathmatch'],
] as const)('no pattern of %s takes more than linear time under %s rules', (form, rules) => {
  const read = (body: string): void => {
    const post = { number: 1, author: 'Pip', ...(form === 'html' ? { html: body } : { text: body }) };
    countVotes({ players, posts: [post] }, { rules });
  };
  const pieces = (minLength: number) =>
    fc.array(fc.constantFrom(...FRAGMENTS), { minLength, maxLength: 3 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(pieces(0), pieces(1), (lead, unit) => growsLinearly(read, `vote: ${lead}`, unit)),
    { seed: 3, numRuns: 25, endOnFailure: true, examples: KNOWN_TRAPS },
  );
});
