import { expect, it } from 'vitest';
import { fromLocalInput, timeAgo, timeLeft, toLocalInput } from './clock.ts';

it.each([
  [0, '0m 00s'],
  [3_599_999, '59m 59s'],
  [3_900_000, '1h 05m'],
  [76 * 3_600_000, '3d 4h'],
])('counts down %i ms as %s, never rounding up', (ms, shown) => expect(timeLeft(ms)).toBe(shown));

it.each([
  [-5000, 'just now'],
  [300_000, '5 min ago'],
  [86_399_000, '23 h ago'],
  [86_400_000, '1 d ago'],
])('tells %i ms past as %s', (ms, shown) => expect(timeAgo(ms)).toBe(shown));

it.each([
  ['2031-07-01T18:30:00.000Z', 'America/New_York', '2031-07-01T14:30'],
  ['2031-01-01T18:30:00.000Z', 'Asia/Kathmandu', '2031-01-02T00:15'],
  ['2031-03-30T01:30:00.000Z', 'Europe/London', '2031-03-30T02:30'],
  [null, 'UTC', ''],
])('carries %s through an input in %s, as "%s"', (time, zone, typed) => {
  expect(toLocalInput(time, zone)).toBe(typed);
  expect(fromLocalInput(typed, zone)).toBe(time);
});
