import { expect, it } from 'vitest';
import { lookAlikeKey } from './look-alike.ts';

it.each([
  [
    'Ansel',
    '\u0410nsel',
    'AnseI',
    'Anse1',
    'Anse|',
    'ANSEL',
    '\u0391n\u0455\u0435l',
    'Ａｎｓｅｌ',
    '𝐀𝐧𝐬𝐞𝐥',
    'An\u200bsel',
    '[Ansel]!',
  ],
  ['Ivy', 'ivy', 'lvy', '\u0456vy', '\u0406vy', 'Iv\u3164y'],
  ['Tom', 'T0m', 'Torn', 'TOM', '\u0422\u041e\u041c'],
  ['Zoë', 'Zoe\u0308', 'Zo\u0451'],
])('%s has the key of its look-alikes', (name, ...others) => {
  expect(others.filter((other) => lookAlikeKey(other) !== lookAlikeKey(name))).toEqual([]);
});

it('keeps apart names that look different', () => {
  const names = ['Ansel', 'Anselm', 'Ansel2', 'Zoe', 'Zoë', 'Иван', 'Ivan', '美咲', '美香', '🙂', '🙃'];
  expect(new Set(names.map(lookAlikeKey)).size).toBe(names.length);
});
