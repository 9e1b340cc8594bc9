import { expect, test } from 'vitest';
import * as z from 'zod';
import { checkEarly } from './checking.ts';
import { jsonExcess } from './json.ts';

const Item = z.discriminatedUnion('type', [
  z.object({ type: z.literal('list'), seats: z.array(z.int().min(0)).min(1).default([7]) }),
  z.object({ type: z.literal('map'), names: z.record(z.string(), z.string().trim()).optional() }),
]);
const Items = z.object({ items: z.array(Item).max(3) });

test.each([
  { items: [{ type: 'list' }, { type: 'map', names: { a: ' Ann ' }, stray: 1 }, { type: 'map' }] },
  { items: [{ type: 'list', seats: [] }] },
  { items: [{ type: 'list', seats: [1, -1] }, { type: 'other' }] },
  { items: [{ type: 'map', names: { a: 1 } }] },
  { items: Array(4).fill({ type: 'map' }) },
  { items: 'none' },
  {},
])('gives what Zod gives for %j', (value) => {
  const [early, full] = [checkEarly(Items, value), Items.safeParse(value, { reportInput: true })];
  expect([early.data, early.error?.issues]).toEqual([full.data, full.error?.issues]);
});

test.each(
  [
    Array(10_000).fill(0),
    [{ type: 'list', seats: Array(10_000).fill(-1) }],
    [{ type: 'map', names: { ...Array(10_000).fill(0) } }],
  ].map((items) => ({ items })),
)('stops at the third fault (%#)', (value) => {
  expect(checkEarly(Items, value).error?.issues).toHaveLength(3);
});

test('JSON is refused for its shape, and never for what its strings hold', () => {
  expect(jsonExcess('['.repeat(101))).toMatch('nested');
  expect(jsonExcess(`[${'{},'.repeat(200_000)}0]`)).toMatch('tiny values');
  expect(jsonExcess(JSON.stringify({ ...Array(10_001).fill([]) }))).toMatch('fields');
  expect(jsonExcess(JSON.stringify(Array(20_000).fill({ text: `\\"${'['.repeat(101)}\\` })))).toBeNull();
});
