import { expect, it } from 'vitest';
import { icalendar } from './icalendar.ts';

const TIME = Date.parse('2030-01-31T20:00:00.500Z');
const feedOf = (summary: string) =>
  icalendar('Deathpost', [{ id: 'g', revision: 0, time: TIME, summary, url: 'https://site.invalid/g' }], 0);

it('gives times in UTC, and keeps a title as text on its own line', () => {
  const lines = feedOf('Fog; rain, \\ sleet\r\nEND:VEVENT').split('\r\n');
  expect(lines).toContain('DTSTART:20300131T200000Z');
  expect(lines).toContain(String.raw`SUMMARY:Fog\; rain\, \\ sleet END:VEVENT`);
});

it('folds lines at 75 bytes, never inside a character', () => {
  const summary = 'né😀'.repeat(40);
  const feed = Buffer.from(feedOf(summary)).toString();
  expect(Math.max(...feed.split('\r\n').map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
  expect(feed.replaceAll('\r\n ', '')).toContain(`SUMMARY:${summary}\r\n`);
});
