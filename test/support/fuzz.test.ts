import { expect, test } from 'vitest';
import { expectLinearWork, fuzz, soupOf } from './fuzz.ts';

const opened = (size) => '['.repeat(size);

test.each([
  ['a loop', (text) => [...text].map((_, at) => [...text].filter((_, other) => other < at))],
  ['a search', (text) => [...text].map((_, at) => text.indexOf(']', at))],
  ['a pattern', (text) => [...text].map((_, at) => /]/.test(text.slice(at)))],
])('a reader that is quadratic through %s is caught', (_, parse) => {
  expect(() => expectLinearWork(opened, parse, 200)).toThrow('growth of the work');
});

test('a linear reader passes', () => {
  expectLinearWork(opened, (text) => [...text.matchAll(/\[/g)].map(({ index }) => text.indexOf('[', index)));
});

test('fuzzing catches a crash, and output out of proportion', () => {
  expect(() => fuzz(soupOf(['{', '}']), JSON.parse)).toThrow('Property failed');
  expect(() => fuzz(soupOf(['ab']), (text) => text.repeat(text.length))).toThrow('Property failed');
});
