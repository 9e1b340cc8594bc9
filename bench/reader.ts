import assert from 'node:assert/strict';
import fc from 'fast-check';
import { countVotes } from '../src/forums/count/count.ts';
import { FRAGMENTS } from '../test/support/fragments.ts';
import { interleaved, median, type Row, range, timed, times } from './figures.ts';

type Pattern = [lead: string, unit: string];
type Form = 'html' | 'text';

const BOOKS = ['classic', 'deathmatch'] as const;
const players = ['Pip', 'Ann', 'Ann Marie', 'May'].map((name) => ({ name }));

/** These are quadratic in the obvious way of reading them. */
const KNOWN_TRAPS: Pattern[] = [
  ['', '\u0301\u0316'],
  ['', '<b>'],
  ['', '[code]'],
  ['', '[a]('],
  ['', ' '],
];

const SHORT = 3000;
const POSTS = 32;
const ROUNDS = 3;
/** Linear work costs the same in one long post as in many short ones, and quadratic work `POSTS` times as much. */
const MOST_GROWTH = 8;

function pieces(minLength: number): fc.Arbitrary<string> {
  return fc.array(fc.constantFrom(...FRAGMENTS), { minLength, maxLength: 3 }).map((parts) => parts.join(''));
}

async function growthOf([lead, unit]: Pattern, form: Form, rules: (typeof BOOKS)[number]): Promise<number> {
  const short = unit.repeat(Math.ceil(SHORT / unit.length));
  const read = async (posts: number): Promise<void> => {
    const body = `vote: ${lead}${short.repeat(POSTS / posts)} vote`;
    const post = { number: 1, author: 'Pip', ...(form === 'html' ? { html: body } : { text: body }) };
    for (const _ of range(posts)) countVotes({ players, posts: [post] }, { rules });
  };
  const series = await interleaved([1, POSTS], ROUNDS, (posts) => timed(() => read(posts)));
  const [inOne = Number.NaN, inMany = Number.NaN] = series.map(median);
  return inOne / inMany;
}

export async function measureReader(): Promise<Row[]> {
  const patterns = fc.sample(fc.tuple(pieces(0), pieces(1)), { seed: 3, numRuns: 25, examples: KNOWN_TRAPS });
  const taken: { pattern: Pattern; ratio: number }[] = [];
  for (const form of ['html', 'text'] as const) {
    for (const rules of BOOKS) {
      for (const pattern of patterns) taken.push({ pattern, ratio: await growthOf(pattern, form, rules) });
    }
  }
  const { pattern, ratio } = taken.toSorted((a, b) => b.ratio - a.ratio)[0] ?? assert.fail();
  const met = ratio <= MOST_GROWTH;
  return [
    {
      measure: `Reading one long post against the same text in ${POSTS}, at worst`,
      result: met ? times(ratio) : `${times(ratio)}, for ${JSON.stringify(pattern)}`,
      target: { text: `at most ${MOST_GROWTH}×`, met },
    },
  ];
}
